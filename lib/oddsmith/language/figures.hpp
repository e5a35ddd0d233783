#pragma once

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/model/model.hpp"

/// A game's `figure`. Its statistics are read as those of any question are. The largest parts of it
/// that have none are *fixed parts*: the rules work them out, and report them by name.
namespace oddsmith::language {

std::string fixedPartName(const Declaration& figure, const Expression& part);

/// The model has its measures, its inputs and the earlier figures.
Statistic statisticOf(const Declaration& figure, const Model& model);

}  // namespace oddsmith::language
