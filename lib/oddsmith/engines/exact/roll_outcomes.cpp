#include "oddsmith/engines/exact/solver.hpp"

#include <span>

namespace oddsmith::exact {
namespace {

/// Deals `dice` out to the groups of like sides, one group at a time, with multinomial odds.
void deal(const Roll& roll, std::span<const Roll::SideGroup> groups, int dice, double probability,
          std::vector<int>& counts, Outcomes& outcomes) {
  if (groups.empty()) {
    outcomes.probabilities.push_back(probability);
    for (std::size_t i = 0; i < counts.size(); ++i) outcomes.values[i].push_back(counts[i]);
    return;
  }
  const auto [side, sides] = groups.front();
  const double share = static_cast<double>(sides) / roll.sides;
  for (int here = 0; here <= dice; ++here) {
    if (groups.size() > 1 || here == dice)
      deal(roll, groups.subspan(1), dice - here, probability, counts, outcomes);
    probability *= share * (dice - here) / (here + 1);
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += roll.counters[i].counts[side];
  }
  for (std::size_t i = 0; i < counts.size(); ++i)
    counts[i] -= (dice + 1) * roll.counters[i].counts[side];
}

}  // namespace

Outcomes outcomesOf(const Roll& roll, int dice, const StateTable& table) {
  const std::vector<Roll::SideGroup> groups = roll.sideGroups();
  double ways = 1;
  for (int group = 1; group < std::ssize(groups); ++group) ways = ways * (dice + group) / group;
  table.requireRoom(std::llround(std::min<double>(ways, Budget::maxCells)), roll.counters.size());

  Outcomes outcomes{.values = std::vector<std::vector<int>>(roll.counters.size())};
  std::vector<int> dealt(roll.counters.size());
  deal(roll, groups, dice, 1, dealt, outcomes);
  return outcomes;
}

}  // namespace oddsmith::exact
