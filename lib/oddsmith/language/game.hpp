#pragma once

#include <deque>

#include "oddsmith/language/game_inputs.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

/// A game's files, parsed and checked. What can still go wrong depends on the values of its inputs,
/// and shows when it is recorded.
struct Game {
  /// Throws for syntax errors, and adds any others to `problems`. `models` has the built-in ones.
  Game(const std::string& path, Files& files, const Catalog& models, Problems& problems);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() = default;

  std::deque<Source> sources;                        ///< Its own file first.
  std::vector<std::shared_ptr<const Model>> called;  ///< The tree points to them.
  Tree tree;
  GameInputs inputs;
  std::string fingerprint;
  Strings warnings;  ///< On lines that are valid and probably not meant.
};

}  // namespace oddsmith::language
