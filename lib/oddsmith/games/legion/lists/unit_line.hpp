#pragma once

#include "oddsmith/games/legion/lists/written_list.hpp"

/// One line of a list as people post them. Names can hold commas and brackets, so the cards decide
/// where one ends.
namespace oddsmith::legion {

/// The unit or counterpart that the line starts with, after any count. It is empty if there is
/// none.
std::string unitNameIn(const Cards& all, std::string_view line);

/// A unit with its count, costs and upgrades, in any builder's notation. Throws an `InputError` if
/// a part of the line is none of those.
WrittenList::Entry readUnitLine(const Cards& all, std::string_view line);

/// Names with or without their costs, separated by commas or plus signs.
std::vector<WrittenList::Name> readUpgrades(const Cards& all, std::string_view text);

/// A number of points: "42", "42 pts".
std::optional<int> pointsIn(std::string_view text);

}  // namespace oddsmith::legion
