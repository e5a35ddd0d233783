// A greedy cover by boxes. Runs are first merged along the variable that leaves the fewest, which
// gives thresholds such as "hold from 20". Neighbours with the same thresholds are merged after
// that.

#include "oddsmith/engines/policy/boxes.hpp"

namespace oddsmith::policy {
namespace {

/// By all variables but one.
std::strong_ordering compareWithout(std::size_t axis, const Box& a, const Box& b) {
  for (std::size_t i = 0; i < a.ranks.size(); ++i) {
    const auto order =
        std::pair(a.ranks[i].low, a.ranks[i].high) <=> std::pair(b.ranks[i].low, b.ranks[i].high);
    if (i != axis && std::is_neq(order)) return order;
  }
  return std::strong_ordering::equal;
}

/// While each box is a single situation, nothing else lies in a gap, and a run may cover it.
std::vector<Box> mergedAlong(std::vector<Box> boxes, std::size_t axis,
                             std::optional<std::int64_t> coversUpTo) {
  std::ranges::stable_sort(boxes, [&](const Box& a, const Box& b) {
    const auto order = compareWithout(axis, a, b);
    return std::is_neq(order) ? std::is_lt(order) : a.ranks[axis].low < b.ranks[axis].low;
  });
  std::vector<Box> runs;
  for (Box& box : boxes) {
    const bool isInLine = !runs.empty() && std::is_eq(compareWithout(axis, runs.back(), box));
    if (!isInLine && coversUpTo) {
      if (!runs.empty()) runs.back().ranks[axis].high = *coversUpTo;
      box.ranks[axis].low = 0;
    }
    if (!isInLine || runs.back().decision != box.decision ||
        (!coversUpTo && runs.back().ranks[axis].high + 1 < box.ranks[axis].low)) {
      runs.push_back(std::move(box));
      continue;
    }
    Box& run = runs.back();
    run.ranks[axis].high = box.ranks[axis].high;
    run.visits += box.visits;
    run.loss += box.loss;
    if (box.mostVisits > run.mostVisits)
      std::tie(run.row, run.mostVisits) = std::pair(box.row, box.mostVisits);
  }
  if (coversUpTo) runs.back().ranks[axis].high = *coversUpTo;
  return runs;
}

}  // namespace

std::vector<Box> merged(std::vector<Box> boxes, const std::vector<std::int64_t>& lastRanks) {
  std::optional<std::vector<Box>> fewest;
  for (std::size_t axis = 0; axis < lastRanks.size(); ++axis) {
    if (lastRanks[axis] < 0) continue;
    std::vector<Box> runs = mergedAlong(boxes, axis, lastRanks[axis]);
    if (!fewest || runs.size() < fewest->size()) fewest = std::move(runs);
  }
  if (!fewest) return boxes;
  for (std::size_t axis = 0; axis < lastRanks.size(); ++axis) {
    if (lastRanks[axis] >= 0) fewest = mergedAlong(std::move(*fewest), axis, std::nullopt);
  }
  return *fewest;
}

}  // namespace oddsmith::policy
