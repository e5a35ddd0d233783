#pragma once

#include "oddsmith/report/sheet.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// With a backslash before whatever could start markup, so that text stays text.
std::string markdownText(std::string_view text);

void writeMarkdown(Output& out, const Sheet& sheet);

}  // namespace oddsmith
