#pragma once

#include <vector>

#include "oddsmith/program/operators.hpp"

namespace oddsmith::policy {

/// Situations that have one decision: a range of ranks for each variable.
struct Box {
  std::vector<Range> ranks;
  int decision;
  double visits;
  double loss;                 ///< Of the next best option, times the visits.
  int row;                     ///< The most visited of its situations,
  double mostVisits = visits;  ///< and how often that is.
};

/// Merges boxes of single situations into few. `lastRanks` has each variable's highest rank, or -1
/// if its values have no order. A box may come to cover situations that cannot occur.
std::vector<Box> merged(std::vector<Box> boxes, const std::vector<std::int64_t>& lastRanks);

}  // namespace oddsmith::policy
