#pragma once

#include "oddsmith/model/pasted.hpp"

/// Reads a creature's whole stat block, in the layout of 2014 or of 2024.
namespace oddsmith::dice {

/// Facts about the inputs of a creature in an encounter. Each part of the block that gives none is
/// `unused`, by its name. Line ends do not matter, since a PDF has them anywhere and a form has
/// none.
Pasted readStatBlock(std::string_view text);

/// On one line, and without the marks of Markdown's headings, quotes and tables.
std::string flattenedBlock(std::string_view text);

/// Whether it has an armor class and hit points as a block prints them.
bool looksLikeStatBlock(std::string_view text);

}  // namespace oddsmith::dice
