#include "oddsmith/engines/exact/roll_odds.hpp"

#include <cmath>

namespace oddsmith::exact {

RollOdds::RollOdds(const Roll& roll, int mostDice, Budget& budget)
    : budget_(&budget), chances_(roll.weights) {
  const double total = roll.totalWeight();
  for (double& chance : chances_) chance /= total;
  double totals = 1;
  for (const Roll::Counter& counter : roll.counters) {
    std::vector<int> amounts = roll.amountsOf(counter);
    const auto [least, most] = std::ranges::minmax(amounts);
    digits_.push_back({std::move(amounts), least, (std::int64_t{most} - least) * mostDice + 1});
    totals *= static_cast<double>(digits_.back().extent);
  }

  constexpr double mostTotals = 2e7;
  constexpr int mostDealt = 255;  // With more, the number of ways could overflow.
  if (totals > mostTotals || (totals >= waysToDeal(mostDice) && mostDice <= mostDealt)) {
    if (mostDice > mostDealt) Budget::refuse();
    return;
  }
  for (std::size_t side = 0; side < chances_.size(); ++side) {
    std::int64_t shift = 0;
    for (const auto& [amounts, least, extent] : digits_)
      shift = shift * extent + amounts[side] - least;
    addends_.push_back({static_cast<Eigen::Index>(shift), chances_[side]});
  }
}

double RollOdds::waysToDeal(int dice) const {
  double ways = 1;
  for (int side = 1; side < std::ssize(chances_); ++side) ways = ways * (dice + side) / side;
  return ways;
}

Outcomes RollOdds::of(int dice, const StateTable& table) {
  if (!addends_.empty()) return byAdding(dice);
  table.requireRoom(std::llround(std::min<double>(waysToDeal(dice), Budget::maxCells)),
                    digits_.size());
  Outcomes outcomes{.values = std::vector<std::vector<int>>(digits_.size())};
  std::vector<int> totals(digits_.size());
  deal(0, dice, 1, totals, outcomes);
  return outcomes;
}

Outcomes RollOdds::byAdding(int dice) {
  for (; added_ < dice; ++added_) odds_ = convolved(odds_, addends_, *budget_);
  const auto ways = static_cast<std::size_t>((odds_ > 0).count());
  Outcomes outcomes{.values = std::vector(digits_.size(), std::vector<int>(ways))};
  outcomes.probabilities.reserve(ways);
  for (Eigen::Index index = 0; index < odds_.size(); ++index) {
    if (odds_[index] == 0) continue;
    Eigen::Index rest = index;
    for (std::size_t i = digits_.size(); i-- > 0; rest /= digits_[i].extent) {
      outcomes.values[i][outcomes.probabilities.size()] =
          static_cast<int>(rest % digits_[i].extent + dice * digits_[i].least);
    }
    outcomes.probabilities.push_back(odds_[index]);
  }
  return outcomes;
}

void RollOdds::deal(std::size_t side, int dice, double probability, std::vector<int>& totals,
                    Outcomes& outcomes) const {
  if (dice == 0) {
    outcomes.probabilities.push_back(probability);
    for (std::size_t i = 0; i < totals.size(); ++i) outcomes.values[i].push_back(totals[i]);
    return;
  }
  // Best play settles exact ties by how these products round, and baselines record its choices.
  for (int here = 0; here <= dice; ++here) {
    if (side + 1 < chances_.size() || here == dice)
      deal(side + 1, dice - here, probability, totals, outcomes);
    if (here == dice) break;
    probability *= chances_[side] * (dice - here) / (here + 1);
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += digits_[i].amounts[side];
  }
  for (std::size_t i = 0; i < totals.size(); ++i) totals[i] -= dice * digits_[i].amounts[side];
}

}  // namespace oddsmith::exact
