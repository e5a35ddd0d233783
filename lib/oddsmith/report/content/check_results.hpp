#pragma once

#include "oddsmith/check/check.hpp"

namespace oddsmith {

/// One result of a check, in words.
struct CheckResult {
  enum class Verdict : std::uint8_t { Passed, Undecided, Failed, Updated };

  std::string scenario;
  std::string origin;
  std::optional<std::string> expectation;  ///< None for a comparison with the baseline.
  Verdict verdict;
  Strings details;
  std::optional<double> value;  ///< Of an expectation's statistic.
  bool hasCaveat = false;       ///< Its details matter even if it passed.

  bool isFailure() const { return verdict == Verdict::Failed || verdict == Verdict::Undecided; }
  bool isNews() const { return verdict != Verdict::Passed || hasCaveat; }
  std::string subject() const { return expectation.value_or("baseline"); }
  std::string verdictName() const;
};

using CheckResults = std::vector<CheckResult>;

/// Failures first.
CheckResults resultsOf(const Check& check);

/// "2 of 31 checks failed".
std::string verdictOf(const CheckResults& results);

}  // namespace oddsmith
