#pragma once

#include <optional>

#include "oddsmith/check/drift.hpp"

namespace oddsmith {

/// Standard deviations that a simulated number may stray in a check: once in 1.7 million.
inline constexpr double zCheck = 5;

/// How one expectation fared in one scenario.
struct Judgement {
  enum class Verdict : std::uint8_t { Passed, Undecided, Failed };

  std::string title;
  std::string origin;
  std::string expectation;
  Verdict verdict = Verdict::Passed;
  Figure figure;  ///< With its five-sigma interval.
  std::vector<Figure>
      others;                ///< Of the scenarios that it is compared with, named by their titles.
  std::uint64_t trials = 0;  ///< The most that either side took; 0 if both are exact.
  std::vector<Figure> unfinished;  ///< Chances that show trials which stopped before their end.
};

/// What a check does besides judging expectations.
struct CheckOptions {
  std::optional<Baseline> baseline;  ///< Empty, if it is about to be recorded for the first time.
  double tolerance = 1e-9;
  bool update = false;
};

/// All that a check found.
struct Check {
  Study study;
  std::vector<Judgement> judgements;
  std::vector<Drift> drifts;  ///< Empty without a baseline.
  bool updated = false;       ///< The baseline takes on the drifts, so they are no failures.
  Baseline current;           ///< If there is one to compare with.
  Strings notes;

  bool passed() const;
};

/// A simulation that leaves an expectation undecided is made four times as long, up to this many
/// times its first length.
inline constexpr std::uint64_t maxTrialGrowth = 64;

/// Answers the scenarios of a request's files, exactly where that fits, and judges them.
Check check(Request request, const CheckOptions& options, Workspace& workspace,
            const JobControl& control = {});

}  // namespace oddsmith
