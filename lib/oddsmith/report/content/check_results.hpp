#pragma once

#include "oddsmith/check/check.hpp"
#include "oddsmith/report/content/changes.hpp"

namespace oddsmith {

/// One result of a check, in words.
struct CheckResult {
  enum class Verdict : std::uint8_t { Passed, Undecided, Failed, Updated };

  std::string scenario;
  std::string family;
  std::string origin;
  std::size_t order = 0;                   ///< Of its scenario in the files.
  std::optional<std::string> expectation;  ///< None for a comparison with the baseline.
  Verdict verdict;
  Strings edits;                    ///< Since the baseline.
  std::vector<Movement> movements;  ///< An expectation's one statistic, or those that moved.
  std::optional<double> lowest, highest;
  std::string claim;      ///< What was expected of the statistic.
  std::string inNumbers;  ///< What that came to, if it does not say: "; the band is 45% to 55%".
  Strings remarks;
  Strings measures;  ///< All that moved.
  std::uint64_t trials = 0;
  bool isOfRoster = false;
  bool hasCaveat = false;  ///< Its remarks matter even if it passed.

  Table::Row cellsOf(const Movement& movement) const;

  /// All of that, in sentences.
  Strings details() const;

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
