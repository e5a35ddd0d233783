#pragma once

#include "oddsmith/scenarios/log.hpp"
#include "oddsmith/study/answer.hpp"

namespace oddsmith {

/// How a real game's log stands against the odds. Each count gets an exact binomial test, and the
/// chance of a false alarm is shared equally among those (Bonferroni).
struct LogVerdict {
  static constexpr double usualFalseAlarm = 0.001;

  /// How often a measure had one value, or one of a range of them.
  struct Count {
    enum class Verdict : std::uint8_t { Fits, TooFew, TooMany, Impossible };

    std::string inputs;  ///< Of some rows of the log; empty for all of it.
    std::string measure, value;
    std::int64_t trials = 0;
    std::int64_t observed = 0;
    Estimate expected{};
    Range plausible{};
    std::string impossibleAt{};  ///< The place of the first such row.

    Verdict verdict() const;
  };

  /// `answers` has one for each group of the log, with the distributions of its measures.
  static LogVerdict of(const Scenario& scenario, const Log& log, const std::vector<Answer>& answers,
                       double falseAlarm);

  bool passed() const;

  Scenario scenario;
  std::string name;
  std::int64_t trials;
  double falseAlarm;
  Strings notes;
  std::vector<Count> counts{};
  double mayMiss = 0;  ///< An error in the chance of one value that is smaller may well pass.
};

}  // namespace oddsmith
