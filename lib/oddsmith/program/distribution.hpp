#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oddsmith {

/// How one measure fell. Every engine that counts or weighs trials fills this type.
struct Distribution {
  static constexpr std::size_t maxValues = 1'000'000;
  static constexpr std::size_t maxValuesInAll = 4'000'000;  ///< Of all the measures of a scenario.

  std::string measure;
  std::vector<std::int64_t> values;  ///< Ascending; only those that have any weight.
  std::vector<double> weights;       ///< Numbers of trials, or probabilities if exact.
  std::uint64_t trials = 0;          ///< 0 if exact.
  double step = 1;  ///< What 1 stands for among the values. Only a statistic's fractions need it.

  static Distribution alwaysZero(std::string measure, std::uint64_t trials) {
    return {std::move(measure), {0}, {std::max(static_cast<double>(trials), 1.0)}, trials};
  }

  bool isExact() const { return trials == 0; }
  double totalWeight() const { return isExact() ? 1 : static_cast<double>(trials); }
  double probability(std::size_t index) const { return weights[index] / totalWeight(); }
};

/// One for each measure of a program, in its order.
using Distributions = std::vector<Distribution>;

/// Null if there is no such measure.
inline const Distribution* findIn(const Distributions& distributions, std::string_view measure) {
  const auto found = std::ranges::find(distributions, measure, &Distribution::measure);
  return found == distributions.end() ? nullptr : &*found;
}

/// These throw `OverBudget` past `maxValues` of one measure, or `maxValuesInAll`.
void requireFewValues(std::size_t values);
void requireFewValuesInAll(std::size_t values);
void requireFewValues(const Distributions& distributions);

}  // namespace oddsmith
