#pragma once

#include <cstdint>
#include <vector>

namespace oddsmith::sliced {

/// Shares out the 64-bit words among the sides of a die, in proportion to their weights.
class UnevenDie {
 public:
  explicit UnevenDie(const std::vector<double>& weights);

  std::uint64_t sideOf(std::uint64_t word) const {
    std::size_t side = firstSides_[word >> (64 - guideBits)];
    while (word > lastWords_[side]) ++side;
    return side;
  }

 private:
  static constexpr unsigned guideBits = 12;

  std::vector<std::uint64_t> lastWords_;   ///< By side.
  std::vector<std::uint32_t> firstSides_;  ///< By a word's highest bits.
};

}  // namespace oddsmith::sliced
