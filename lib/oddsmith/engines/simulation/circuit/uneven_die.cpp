#include "oddsmith/engines/simulation/circuit/uneven_die.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace oddsmith::sliced {

UnevenDie::UnevenDie(const std::vector<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double reached = 0;
  for (const double weight : weights) {
    reached += weight;
    lastWords_.push_back(reached < total ? static_cast<std::uint64_t>(reached / total * 0x1p64)
                                         : UINT64_MAX);
  }
  std::uint32_t side = 0;
  for (std::uint64_t highest = 0; highest < 1U << guideBits; ++highest) {
    while (highest << (64 - guideBits) > lastWords_[side]) ++side;
    firstSides_.push_back(side);
  }
}

UnevenPlan UnevenPlan::of(const std::vector<double>& weights) {
  constexpr std::size_t mostThresholds = 300;
  constexpr std::int64_t codesForEachLeftOver = 512;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto sideWidth = static_cast<unsigned>(std::bit_width(weights.size() - 1));
  for (unsigned codeWidth = 1;; ++codeWidth) {
    const std::int64_t codes = std::int64_t{1} << codeWidth;
    UnevenPlan plan{sideWidth, codeWidth};
    std::vector<double> rest;
    std::int64_t given = 0;
    for (const double weight : weights) {
      const double share = weight / total * static_cast<double>(codes);
      if (share >= 1) plan.thresholds.emplace_back(given, rest.size());
      given += static_cast<std::int64_t>(share);
      rest.push_back(share - std::floor(share));
    }
    if (plan.thresholds.size() > mostThresholds)
      return {.sideWidth = sideWidth, .rest = std::make_shared<UnevenDie>(weights)};
    if (given == codes) return plan;
    if ((codes - given) * codesForEachLeftOver > codes) continue;
    plan.thresholds.emplace_back(given, 0);
    plan.rest = std::make_shared<UnevenDie>(rest);
    return plan;
  }
}

}  // namespace oddsmith::sliced
