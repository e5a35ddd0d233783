#include "oddsmith/program/program.hpp"

#include <cmath>
#include <numeric>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

double Roll::totalWeight() const { return std::accumulate(weights.begin(), weights.end(), 0.0); }

bool Roll::hasWholeWeights() const {
  constexpr double most = 1 << 30;
  return totalWeight() <= most &&
         std::ranges::all_of(weights, [](double weight) { return weight == std::floor(weight); });
}

bool Roll::isEven() const {
  constexpr double small = 256;
  return hasWholeWeights() && totalWeight() <= std::max(small, static_cast<double>(weights.size()));
}

std::vector<int> Roll::amountsOf(const Counter& counter) const {
  std::vector<int> amounts(weights.size());
  for (const auto& [side, amount] : counter.scores) amounts[side] = amount;
  return amounts;
}

void Limit::raise() const {
  if (isFault()) throw InputError(reason);
  throw CutOff(*this);
}

bool Program::mayRunLongIntoLimit() const {
  const auto isLongLoop = [](const Instruction& each) {
    constexpr int fewPasses = 100;
    const auto* loop = std::get_if<Loop>(&each);
    return loop != nullptr && loop->cap > fewPasses;
  };
  return std::ranges::any_of(instructions, isLongLoop) &&
         std::ranges::any_of(instructions, [](const Instruction& each) {
           return std::holds_alternative<Limit>(each);
         });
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
      return b.hull(c);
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

void requireFewValuesInAll(std::size_t values) {
  if (values <= Distribution::maxValuesInAll) return;
  throw OverBudget(
      "the measures take more than {} different values between them, which is the limit; ask for "
      "fewer measures",
      withThousands(Distribution::maxValuesInAll));
}

void requireFewValues(const Distributions& distributions) {
  std::size_t values = 0;
  for (const Distribution& each : distributions) values += each.values.size();
  requireFewValuesInAll(values);
}

}  // namespace oddsmith
