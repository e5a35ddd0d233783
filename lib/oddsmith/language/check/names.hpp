#pragma once

#include <array>

#include "oddsmith/language/check/warnings.hpp"
#include "oddsmith/model/model.hpp"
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
inline constexpr std::array<Signature, 26> builtIns{{
    {"d", 1, 1, "d(sides)"},
    {"explode", 1, 1, "explode(d6)"},
    {"count", 1, 1, "count(pool where it >= 5)"},
    {"sum", 1, 1, "sum(pool)"},
    {"highest", 1, 2, "highest(pool), or highest(pool, 3)"},
    {"lowest", 1, 2, "lowest(pool), or lowest(pool, 3)"},
    {"reroll", 2, 2, "reroll(pool, pool where it = 1)"},
    {"beats", 2, 2, "beats(mine, yours)"},
    {"draw", 2, 2, "draw(cards, 7)"},
    {"first", 2, 2, "first(pool where it.blank, 2)"},
    {"turn", 3, 3, "turn(pool, pool where it.surge, hit)"},
    {"face", 2, 2, "face(d6, 6), or face(red, hit)"},
    {"roll", 1, 1, "roll(draw(bag, 3))"},
    {"largest_set", 1, 1, "largest_set(pool)"},
    {"longest_run", 1, 1, "longest_run(pool)"},
    {"distinct", 1, 1, "distinct(pool)"},
    {"dice", 1, 1, "dice(2d6 + 1)"},
    {"pick", 1, 2, "pick(foes where it.hp > 0), or pick(foes where it.hp > 0, lowest it.hp)"},
    {"chance", 1, 1, "chance(12.5%), or chance(1 / 3)"},
    {"min", 2, 100, "min(a, b); for the lowest of a pool or a list, lowest(pool)"},
    {"max", 2, 100, "max(a, b); for the highest of a pool or a list, highest(pool)"},
    {"abs", 1, 1, "abs(a - b)"},
    {"clamp", 3, 3, "clamp(x, low, high)"},
    {"floor", 1, 1, "floor(damage * 0.35)"},
    {"ceil", 1, 1, "ceil(health / damage)"},
    {"round", 1, 1, "round(damage * 1.5)"},
}};

/// Name resolution: binds each name to what it stands for, gives each variable a slot, and collects
/// the words. A name that cannot be resolved is reported, and keeps the meaning `Unknown`. `models`
/// has the built-in ones that a game may call.
void resolveNames(Tree& tree, const Catalog& models, Problems& problems, Warnings& warnings);

}  // namespace oddsmith::language
