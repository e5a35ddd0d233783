#include "oddsmith/engines/simulation/packing.hpp"

namespace oddsmith {

Packing Packing::of(int sides) {
  constexpr std::size_t wordValues = 1U << 16U;
  constexpr std::size_t wordsPerRedraw = 60;  // What a redraw costs, measured in random words.
  Packing best{.sides = static_cast<std::uint16_t>(sides)};
  if (best.isPowerOfTwo()) {
    best.dicePerWord = static_cast<std::uint16_t>(2 * (8 / std::countr_zero(best.sides)));
    return best;
  }
  std::size_t leastCost = SIZE_MAX;
  std::size_t ways = best.sides;
  for (std::uint16_t dice = 1; dice <= mostPeeled && ways <= wordValues;
       ++dice, ways *= best.sides) {
    const std::size_t rejected = wordValues % ways;
    const std::size_t cost = (wordValues + wordsPerRedraw * rejected) / dice;
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = {best.sides, dice, static_cast<std::uint16_t>(rejected)};
  }
  return best;
}

}  // namespace oddsmith
