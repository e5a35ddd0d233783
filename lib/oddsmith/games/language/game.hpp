#pragma once

#include <array>

#include "oddsmith/games/language/syntax.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::language {

/// A game's file, parsed and with every name resolved. What is left to go wrong depends on kinds
/// and values, and shows when it is played.
struct Game {
  Game(std::string name, std::string_view bytes);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() = default;

  /// The children of the root with this syntax.
  std::vector<const Node*> declared(Syntax syntax) const;

  std::int64_t valueOf(const std::string& word) const;

  Source source;
  Node root;
  std::string fingerprint;  ///< Changes with its tokens, and not with its comments or layout.
  Strings words;            ///< Of its choices and measures. A word's value is its place here.
};

/// The texts of a node's children with this syntax.
Strings textsIn(const Node& node, Syntax syntax);

/// The words of a choice or a measure, and none for any other declaration.
Strings wordsOf(const Node& declaration);

/// The numbers before and after the d of a `Dice` node.
std::pair<std::int64_t, std::int64_t> countAndSides(const Node& dice);

bool isComparison(const Node& node);

/// Notes on lines that are valid and probably not meant, each after its file and line.
Strings warningsOn(const Game& game);

/// Ties each name to what it stands for, numbers the variables, and collects the words.
void resolveNames(Game& game);

/// A function that the language has, and how many arguments it takes.
struct BuiltIn {
  std::string_view name;
  std::size_t fewest;
  std::size_t most;
  std::string_view example;
};

inline constexpr std::array<BuiltIn, 11> builtIns{{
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

}  // namespace oddsmith::language
