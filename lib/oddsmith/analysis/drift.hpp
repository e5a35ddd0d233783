#pragma once

#include <string>
#include <vector>

#include "oddsmith/analysis/baseline.hpp"

namespace oddsmith {

/// How one scenario stands against the baseline.
struct Drift {
  enum class Kind : std::uint8_t { Same, Moved, TooCoarse, New, Gone };

  struct Move {
    Figure before;
    Figure after;
  };
  struct InputChange {
    std::string key, before, after;
  };

  std::string title;
  Kind kind = Kind::Same;
  std::vector<Move>
      moves;       ///< The headline, the game's own figures, and the first measure that moved.
  Words measures;  ///< All that moved.
  std::vector<InputChange> changes;  ///< In the inputs, and in the files that they name.
  bool mayBeInFile = false;          ///< The baseline does not say what such a file held.
};

/// One for each scenario of either baseline.
std::vector<Drift> driftBetween(const Baseline& before, const Baseline& after, double tolerance);

}  // namespace oddsmith
