#pragma once

#include <optional>
#include <vector>

#include "oddsmith/check/baseline.hpp"

namespace oddsmith {

/// How one scenario stands against the baseline.
struct Drift {
  enum class Status : std::uint8_t { Same, Moved, TooCoarse, New, Gone };

  struct Move {
    Figure before;
    Figure after;
  };
  struct InputChange {
    std::string key, before, after;
  };

  std::string title;
  Status status = Status::Same;
  std::vector<Move>
      moves;         ///< The headline, the game's own figures, and the first measure that moved.
  Strings measures;  ///< All that moved.
  std::vector<InputChange> changes;  ///< In the inputs, and in the files that they name.
  Strings lostMeasures{};            ///< Gone from a user's game, or without one of their words.
  bool rulesChanged = false;         ///< In a user's game.
  bool mayBeInFile = false;          ///< The baseline does not say what such a file held.
};

/// One for each scenario of either baseline.
std::vector<Drift> driftBetween(const Baseline& before, const Baseline& after, double tolerance);

/// How a measure has changed by more than the tolerance and the luck of its trials allow.
struct Shift {
  bool inMean = false;
  std::optional<Statistic> chance;  ///< Of the chances that changed, the one that changed most.

  explicit operator bool() const { return inMean || chance; }
};

/// Compares the chance of each value, the chance of at least each value, and the mean. Either side
/// may be exact or simulated. Chernoff's bounds, which hold for any counts, keep false alarms to
/// about one in ten million.
Shift findShift(const MeasureSpec& measure, const Distribution& before, const Distribution& after,
                double tolerance);

}  // namespace oddsmith
