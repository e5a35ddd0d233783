#pragma once

#include <optional>

#include "oddsmith/model/input_table.hpp"

/// The kinds of input that any game may use.
namespace oddsmith::types {

/// 0 or more, with no upper bound: more than can matter changes nothing.
InputType count();
InputType count(std::int64_t most);
InputType atLeast(std::int64_t least);
InputType integer(std::int64_t least, std::int64_t most);
InputType decimal(double least, double most);

/// In points, with or without the sign. One between 0 and 1 must have it.
InputType percent(double least = 0, double most = 100);

InputType flag();
InputType choice(Strings choices);

/// Some of these words, separated by commas.
InputType anyOf(const Strings& choices);

/// Also takes these words, which the rules read with `Inputs::text`.
InputType orWords(InputType type, const Strings& words);

/// Names separated by commas. True is one unnamed entry, and false is none.
InputType names();

InputType path();
InputType group(InputTable members);
InputType groups(InputTable members, std::size_t most);

/// Text that `canonical` reads and spells afresh, throwing an `InputError` if it cannot.
InputType notation(std::string placeholder, std::string allowed,
                   std::function<std::string(std::string_view)> canonical);

/// Also takes a dash, as no value.
InputType orDash(InputType type);

/// For a modifier, of which -1 is an ordinary value and never means "one less".
InputType withSign(InputType type);

/// Leaves an input out of the ranking of what things are worth: a setting, not a choice in play.
InputType unranked(InputType type);

/// An input that is a flag, off by default.
Input flagInput(std::string name, std::string help);

std::optional<bool> readTruth(std::string_view text);

/// What people write in a list to say that it is empty: "straight", "no advantage", "NA".
bool meansNone(const std::string& name);

}  // namespace oddsmith::types
