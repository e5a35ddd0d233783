#include "oddsmith/engines/exact/roll_outcomes.hpp"

#include <span>

namespace oddsmith::exact {
namespace {

/// Deals `dice` out to the groups of like sides, one group at a time, with multinomial odds.
void deal(const Roll& roll, std::span<const Roll::Likeness> groups, int dice, double probability,
          std::vector<int>& counts, RollOutcomes& outcomes) {
  if (groups.empty()) {
    outcomes.probabilities.push_back(probability);
    for (std::size_t i = 0; i < counts.size(); ++i) outcomes.counts[i].push_back(counts[i]);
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

RollOutcomes::RollOutcomes(const Roll& roll, int dice) : counts(roll.counters.size()) {
  std::vector<int> dealt(counts.size());
  deal(roll, roll.likenesses(), dice, 1, dealt, *this);
}

double RollOutcomes::count(const Roll& roll, int dice) {
  double ways = 1;
  for (int group = 1; group < std::ssize(roll.likenesses()); ++group)
    ways = ways * (dice + group) / group;
  return ways;
}

}  // namespace oddsmith::exact
