#pragma once

#include <string>
#include <vector>

#include "oddsmith/analysis/baseline.hpp"

namespace oddsmith {

/// Standard deviations that a simulated number may stray in a check: once in 1.7 million.
inline constexpr double zCheck = 5;

/// How one scenario stands against the baseline.
struct Drift {
  enum class Kind : std::uint8_t { Same, Moved, New, Gone };

  struct Move {
    Figure before;
    Figure after;
  };
  struct InputChange {
    std::string key, before, after;
  };

  std::string title;
  Kind kind = Kind::Same;
  std::vector<Move> moves;  ///< The headline, and the largest move in the first measure that moved.
  Words measures;           ///< All that moved.
  std::vector<InputChange> changes;
};

/// One for each scenario of either baseline.
std::vector<Drift> driftBetween(const Baseline& before, const Baseline& after, double tolerance);

}  // namespace oddsmith
