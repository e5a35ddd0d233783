#pragma once

#include <optional>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/scenario/statistic.hpp"

namespace oddsmith {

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
