#pragma once

#include <cstdint>
#include <memory>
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

/// Rolls an uneven die by gates, in nearly all trials. Each side gets as many of the codes of a few
/// random bits as fit in its chance. The rare codes that are left over go to a die with the rest of
/// each chance, which is rolled one trial at a time.
struct UnevenPlan {
  static UnevenPlan of(const std::vector<double>& weights);

  unsigned sideWidth = 0;
  unsigned codeWidth = 0;  ///< 0 if there are too many likely sides for gates to be quicker.

  /// The first code of each side that has any, and then of those left over, which stand as side 0.
  std::vector<std::pair<std::int64_t, std::size_t>> thresholds{};
  std::shared_ptr<const UnevenDie> rest{};  ///< Null if no code is left over.
};

}  // namespace oddsmith::sliced
