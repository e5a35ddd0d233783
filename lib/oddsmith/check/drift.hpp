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
    bool isKey = true;  ///< The headline, or one of the game's own figures.
  };

  /// An expectation whose figure has moved, or that is not met, or was not.
  struct ExpectedMove {
    std::string expectation;
    std::optional<Figure> before;  ///< If the older side can tell.
    Figure after;
    bool isMet;
  };

  struct InputChange {
    std::string key, before, after;
    std::string row{};  ///< Of a roster, if the key is one of its columns.
  };

  std::string title;
  Status status = Status::Same;
  std::vector<Move>
      moves;         ///< The headline, the game's own figures, and the first measure that moved.
  Strings measures;  ///< All that moved.
  std::vector<ExpectedMove> expected;
  Strings expectationsAdded, expectationsRemoved;
  std::vector<InputChange> changes;  ///< In the inputs, and in the files that they name.
  Strings lostMeasures{};            ///< Gone from a user's game, or without one of their words.
  Strings gained{};                  ///< New in a user's game: measures, and a joint headline.
  Strings unguarded{};        ///< Measures and statistics that the baseline has no record of.
  bool rulesChanged = false;  ///< In a user's game.
  bool mayBeInFile = false;   ///< The baseline does not say what such a file held.
};

/// A statistic as a baseline's entry has it, if that can tell.
std::optional<Figure> recordedFigure(const Baseline::Entry& entry, const std::string& statistic);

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
