#include "oddsmith/engines/simulation/circuit/dice.hpp"

#include <algorithm>

#include "oddsmith/engines/simulation/circuit/tabulated.hpp"

namespace oddsmith::sliced {
namespace {

std::int64_t oddPartOf(std::int64_t sides) {
  return sides >> std::countr_zero(static_cast<std::uint64_t>(sides));
}

/// Whether a counter counts the side that `Dice::rollDie` gives. The digit varies fastest, so that
/// the first half of the sides, such as a red defense die's blocks, is one bit.
Tabulated sidesCounted(const Roll::Counter& counter, int sides) {
  const auto odd = static_cast<std::size_t>(oddPartOf(sides));
  const std::size_t digitWidth = widthOf(oddPartOf(sides) - 1);
  Tabulated counted(widthOf(sides - 1));
  for (std::size_t side = 0; side < static_cast<std::size_t>(sides); ++side)
    counted.set(side / odd << digitWidth | side % odd, counter.counts[side] != 0);
  return counted;
}

}  // namespace

Bits Dice::draw(const Draw& what) {
  constexpr std::size_t mostAhead = 48;
  if (!group_ || group_->bits >= mostAhead) group_ = Group{circuit_.size()};
  group_->bits += what.width;
  auto& steps = group_->steps;
  auto alike = std::ranges::find(steps, what, &std::pair<Draw, std::size_t>::first);
  if (alike == steps.end())
    alike = steps.insert(alike, {what, circuit_.addAt(group_->place, {what, {trials_}})});
  return circuit_.outputsOf(alike->second, what.width);
}

Bits Dice::byRejection(std::int64_t bound) {
  constexpr double leastKept = 0.93;
  for (auto width = static_cast<unsigned>(widthOf(bound));; ++width) {
    const std::uint64_t codes = std::uint64_t{1} << width;
    const std::uint64_t kept = codes - codes % static_cast<std::uint64_t>(bound);
    if (static_cast<double>(kept) >= leastKept * static_cast<double>(codes))
      return arithmetic_.divide(draw({Draw::Kind::Below, width, kept}), bound).remainder;
  }
}

Bits Dice::digitBelow(std::int64_t odd) {
  Sum digit;
  for (std::int64_t reached = 1; reached < odd;) {
    const std::int64_t left = odd / reached;
    const std::int64_t base = left % 3 == 0 ? 3 : left % 5 == 0 ? 5 : left;
    const Bits next = base == 3   ? draw({Draw::Kind::Trits, 2})
                      : base == 5 ? draw({Draw::Kind::Quints, 3})
                                  : byRejection(base);
    digit.addMultiple(circuit_, next, static_cast<std::uint64_t>(reached));
    reached *= base;
  }
  return digit.settled(circuit_, {0, odd - 1}).bits;
}

Bits Dice::rollDie(std::int64_t sides) {
  Bits bits = digitBelow(oddPartOf(sides));
  for (; sides % 2 == 0; sides /= 2) bits.push_back(draw({}).front());
  return bits;
}

Number Dice::uniform(Range range) {
  // With the digit on top, the bits are the number as they stand.
  Bits bits = rollDie(range.size());
  const auto digitWidth = static_cast<std::ptrdiff_t>(widthOf(oddPartOf(range.size()) - 1));
  std::rotate(bits.begin(), bits.begin() + digitWidth, bits.end());
  return {range, range.low, std::move(bits)};
}

Bit Dice::chance(double probability) {
  return draw({.kind = Draw::Kind::Chance, .probability = probability}).front();
}

std::vector<Sum> Dice::roll(const Roll& roll, const Number& first, const Number& end) {
  std::vector<Tabulated> counted;
  for (const Roll::Counter& counter : roll.counters)
    counted.push_back(sidesCounted(counter, roll.sides));

  std::vector<Bits> own;
  std::vector<Bits>& dice = roll.share ? handfuls_[{roll.share->handful, roll.sides}] : own;
  std::vector<Sum> counts(counted.size());
  for (std::int64_t i = first.range.low; i < end.range.high; ++i) {
    while (std::ssize(dice) <= i) dice.push_back(rollDie(roll.sides));
    const Bit isEarlier = arithmetic_.less(Number::constant(i), first);
    const Bit isRolled = circuit_.both(~isEarlier, arithmetic_.less(Number::constant(i), end));
    SelectionTrees faces(circuit_, dice[static_cast<std::size_t>(i)]);
    for (std::size_t j = 0; j < counts.size(); ++j)
      counts[j].add(circuit_, circuit_.both(isRolled, faces.build(counted[j]).value_or(zero)));
  }
  return counts;
}

}  // namespace oddsmith::sliced
