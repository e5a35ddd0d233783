#pragma once

#include <optional>

#include "oddsmith/check/drift.hpp"
#include "oddsmith/study/judge.hpp"

namespace oddsmith {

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
  Baseline recorded;
  Baseline current;  ///< Of the scenarios that were answered, if there is one to compare with.
  Strings notes;

  bool passed() const;
};

/// A simulation that leaves an expectation undecided grows to this many times its first length.
inline constexpr std::uint64_t maxTrialGrowth = 64;

/// Answers the scenarios of a request's files, exactly where that fits, and judges them.
Check check(Request request, const CheckOptions& options, Workspace& workspace,
            const JobControl& control = {});

}  // namespace oddsmith
