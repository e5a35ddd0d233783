#pragma once

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// A game's file, parsed and checked. What can still go wrong depends on the values of its inputs,
/// and shows when it is recorded.
struct Game {
  /// Throws for syntax errors, and adds any others to `problems`.
  Game(std::string name, std::string_view bytes, Problems& problems);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() = default;

  Source source;
  Tree tree;
  std::string fingerprint;
  Strings warnings;  ///< On lines that are valid and probably not meant.
};

}  // namespace oddsmith::language
