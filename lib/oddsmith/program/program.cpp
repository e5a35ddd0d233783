#include "oddsmith/program/program.hpp"

namespace oddsmith {

std::vector<Roll::Likeness> Roll::likenesses() const {
  std::vector<Likeness> groups;
  for (std::size_t side = 0; side < static_cast<std::size_t>(sides); ++side) {
    const auto alike = std::ranges::find_if(groups, [&](const Likeness& group) {
      return std::ranges::all_of(counters, [&](const Counter& each) {
        return each.counts[side] == each.counts[group.side];
      });
    });
    if (alike == groups.end()) {
      groups.push_back({side, 1});
    } else {
      ++alike->sides;
    }
  }
  return groups;
}

bool Program::hasLimit() const {
  return std::ranges::any_of(
      instructions, [](const Instruction& each) { return std::holds_alternative<Limit>(each); });
}

std::vector<std::string> Program::measureNames() const {
  std::vector<std::string> names;
  for (const MeasureInfo& measure : measures) names.push_back(measure.name);
  return names;
}

}  // namespace oddsmith
