#include "oddsmith/program/program.hpp"

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

std::vector<Roll::SideGroup> Roll::sideGroups() const {
  std::vector<SideGroup> groups;
  for (std::size_t side = 0; side < static_cast<std::size_t>(sides); ++side) {
    const auto alike = std::ranges::find_if(groups, [&](const SideGroup& group) {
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

Range resultRange(Operator op, Range a, Range b, Range c) {
  switch (op) {
    case Operator::Equal:
      if (a.high < b.low || b.high < a.low) return {0, 0};
      return {a.isSingle() && b.isSingle() ? 1 : 0, 1};
    case Operator::Select:
      if (a.isSingle()) return a.low != 0 ? b : c;
      return {std::min(b.low, c.low), std::max(b.high, c.high)};
    case Operator::Within:
      if (a.high < b.low || a.low > c.high) throw RangeViolation();
      return {std::max(a.low, b.low), std::min(a.high, c.high)};
    default:
      // The rest are monotonic in each operand, so their extremes lie at the corners.
      const auto at = [&](std::int64_t x, std::int64_t y) { return evaluate(op, x, y, c.low); };
      const auto [low, high] =
          std::minmax({at(a.low, b.low), at(a.low, b.high), at(a.high, b.low), at(a.high, b.high)});
      return {low, high};
  }
}

void requireFewValues(std::size_t values) {
  if (values <= Distribution::maxValues) return;
  throw OverBudget("a measure takes more than {} different values, which is the limit",
                   withThousands(Distribution::maxValues));
}

}  // namespace oddsmith
