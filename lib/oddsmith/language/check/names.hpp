#pragma once

#include <array>

#include "oddsmith/language/check/warnings.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// A function that the language has, and how many arguments it takes.
struct Signature {
  std::string_view name;
  std::size_t fewest;
  std::size_t most;
  std::string_view example;
};

/// In the order of `BuiltIn`.
inline constexpr std::array<Signature, 11> builtIns{{
    {"d", 1, 1, "d(sides)"},
    {"explode", 1, 1, "explode(d6)"},
    {"count", 1, 1, "count(pool where it >= 5)"},
    {"sum", 1, 1, "sum(pool)"},
    {"highest", 1, 2, "highest(pool), or highest(pool, 3)"},
    {"lowest", 1, 2, "lowest(pool), or lowest(pool, 3)"},
    {"reroll", 2, 2, "reroll(pool, pool where it = 1)"},
    {"beats", 2, 2, "beats(mine, yours)"},
    {"draw", 2, 2, "draw(cards, 7)"},
    {"min", 2, 100, "min(a, b); for a pool's lowest die, lowest(pool)"},
    {"max", 2, 100, "max(a, b); for a pool's highest die, highest(pool)"},
}};

/// Name resolution: binds each name to what it stands for, gives each variable a slot, and collects
/// the words. A name that cannot be resolved is reported, and keeps the meaning `Unknown`.
void resolveNames(Tree& tree, Problems& problems, Warnings& warnings);

}  // namespace oddsmith::language
