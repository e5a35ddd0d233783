#pragma once

#include <cstdint>
#include <optional>

#include "oddsmith/scenario/input_table.hpp"

/// The kinds of input that any game may use.
namespace oddsmith::kinds {

/// 0 or more, with no upper bound: more than can matter changes nothing.
Kind count();
Kind count(std::int64_t most);
Kind atLeast(std::int64_t least);
Kind integer(std::int64_t least, std::int64_t most);
Kind decimal(double least, double most);

/// In points, with or without the sign. One between 0 and 1 must have it.
Kind percent(double least = 0, double most = 100);

Kind flag();
Kind choice(Words choices);

/// Also takes these words, which the rules read with `Inputs::text`.
Kind orWords(Kind kind, const Words& words);

/// Names separated by commas. True is one unnamed entry, and false is none.
Kind names();

Kind path();
Kind group(InputTable members);
Kind groups(InputTable members, std::size_t most);

/// Text that `canonical` reads and spells afresh, throwing an `InputError` if it cannot.
Kind notation(std::string placeholder, std::string allowed,
              std::function<std::string(std::string_view)> canonical);

/// Also takes a dash, as no value.
Kind orDash(Kind kind);

/// For a modifier, of which -1 is an ordinary value and never means "one less".
Kind withSign(Kind kind);

/// Leaves an input out of the ranking of what things are worth: a setting, not a choice in play.
Kind unranked(Kind kind);

/// An input that is a flag, off by default.
Input flagInput(std::string name, std::string help);

std::optional<bool> readTruth(std::string_view text);

}  // namespace oddsmith::kinds
