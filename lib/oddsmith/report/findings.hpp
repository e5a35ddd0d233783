#pragma once

#include <string>
#include <vector>

#include "oddsmith/analysis/check.hpp"
#include "oddsmith/report/sheet.hpp"

namespace oddsmith {

/// One result of a check, in words.
struct Finding {
  std::string scenario;
  std::string origin;
  std::string subject;  ///< An expectation, or "baseline".
  std::string result;   ///< passed, updated, failed or undecided.
  Words details;
  std::optional<double> value;  ///< Of an expectation's statistic.
  bool hasCaveat = false;       ///< Its details matter even if it passed.

  bool isFailure() const { return result == "failed" || result == "undecided"; }
};

/// Failures first.
std::vector<Finding> findingsOf(const Check& check);

/// "2 of 31 checks failed".
std::string verdictOf(const std::vector<Finding>& findings);

Sheet findingsSheet(std::vector<Finding> findings);

}  // namespace oddsmith
