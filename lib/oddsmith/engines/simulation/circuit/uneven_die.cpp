#include "oddsmith/engines/simulation/circuit/uneven_die.hpp"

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

}  // namespace oddsmith::sliced
