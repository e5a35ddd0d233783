#include "oddsmith/engines/simulation/circuit/dice.hpp"

#include <algorithm>

#include "oddsmith/engines/simulation/circuit/tabulated.hpp"

namespace oddsmith::sliced {
namespace {

std::int64_t oddPartOf(std::int64_t sides) {
  return sides >> std::countr_zero(static_cast<std::uint64_t>(sides));
}

std::size_t digitWidthOf(std::int64_t sides) { return widthOf(oddPartOf(sides) - 1); }

/// With the digit on top, a die's bits are a number as they stand.
Bits asNumber(Bits die, std::int64_t sides) {
  std::rotate(die.begin(), die.begin() + static_cast<std::ptrdiff_t>(digitWidthOf(sides)),
              die.end());
  return die;
}

/// Works out what a counter scores for one die, from the number of the slot that it lands in. A
/// side has a slot for each unit of its weight, or just one on an uneven die.
class Scoring {
 public:
  /// Unless the die is `numbered`, its bits are as `Dice::rollDie` gives them and the digit varies
  /// fastest. The first half of the slots, such as a red defense die's blocks, is then one bit.
  Scoring(const std::vector<int>& bySlot, bool numbered) {
    const auto [least, most] = std::ranges::minmax(bySlot);
    range_ = {least, most};
    const std::int64_t slots = std::ssize(bySlot);
    if (numbered && countsUp(bySlot)) return;
    const auto odd = static_cast<std::size_t>(numbered ? slots : oddPartOf(slots));
    for (std::size_t place = 0; place < widthOf(range_.size() - 1); ++place) {
      Tabulated& bit = bits_.emplace_back(widthOf(slots - 1));
      for (std::size_t slot = 0; slot < bySlot.size(); ++slot) {
        bit.set(slot / odd << digitWidthOf(slots) | slot % odd,
                (static_cast<std::uint64_t>(bySlot[slot] - range_.low) >> place & 1U) != 0);
      }
    }
  }

  static bool countsUp(const std::vector<int>& amounts) {
    const auto isNoStep = [](std::int64_t a, std::int64_t b) { return b != a + 1; };
    return amounts.size() > 2 && std::ranges::adjacent_find(amounts, isNoStep) == amounts.end();
  }

  Number of(Circuit& circuit, const Bits& die) const {
    if (bits_.empty()) return {range_, range_.low, range_.isSingle() ? Bits() : die};
    Number score{range_, range_.low};
    for (const Tabulated& bit : bits_)
      score.bits.push_back(SelectionTrees(circuit, die).build(bit).value());
    return score;
  }

 private:
  Range range_;
  std::vector<Tabulated> bits_;
};

std::vector<int> amountsBySlot(const Roll& roll, const Roll::Counter& counter, bool isEven) {
  std::vector<int> amounts = roll.amountsOf(counter);
  if (!isEven) return amounts;
  std::vector<int> bySlot;
  for (std::size_t side = 0; side < amounts.size(); ++side)
    bySlot.insert(bySlot.end(), static_cast<std::size_t>(roll.weights[side]), amounts[side]);
  return bySlot;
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
  constexpr double leastKept = 0.75;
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

Bits Dice::rollUneven(const UnevenPlan& plan) {
  if (plan.codeWidth == 0)
    return draw({.kind = Draw::Kind::Side, .width = plan.sideWidth, .die = plan.rest});

  Number code{{0, (std::int64_t{1} << plan.codeWidth) - 1}};
  for (unsigned i = 0; i < plan.codeWidth; ++i) code.bits.push_back(draw({}).front());
  // Each threshold that the code reaches turns the side before it into its own.
  Bits side(plan.sideWidth);
  std::size_t before = 0;
  Bit reaches = zero;
  for (const auto& [firstCode, own] : plan.thresholds) {
    reaches = ~arithmetic_.less(code, Number::constant(firstCode));
    for (std::size_t place = 0; place < side.size(); ++place) {
      if (((before ^ own) >> place & 1U) != 0)
        side[place] = circuit_.gate(input::a ^ input::b, side[place], reaches);
    }
    before = own;
  }
  if (!plan.rest) return side;

  const std::size_t step = circuit_.add(
      Draw{.kind = Draw::Kind::RareSide, .width = plan.sideWidth, .die = plan.rest}, {&reaches, 1});
  const Bits rare = circuit_.outputsOf(step, side.size());
  for (std::size_t place = 0; place < side.size(); ++place)
    side[place] = circuit_.either(side[place], rare[place]);
  return side;
}

Number Dice::uniform(Range range) {
  return {range, range.low, asNumber(rollDie(range.size()), range.size())};
}

Bit Dice::chance(double probability) {
  return draw({.kind = Draw::Kind::Chance, .probability = probability}).front();
}

std::vector<Sum> Dice::roll(const Roll& roll, const Number& first, const Number& end) {
  const bool isEven = roll.isEven();
  const auto slots =
      isEven ? static_cast<std::int64_t>(roll.totalWeight()) : std::ssize(roll.weights);
  // With a slot for each side, this is likely to be a die whose number is added up.
  const bool isNumbered = !isEven || (slots > 3 && slots == std::ssize(roll.weights));
  const UnevenPlan uneven = isEven ? UnevenPlan() : UnevenPlan::of(roll.weights);
  std::vector<Scoring> scorings;
  for (const Roll::Counter& counter : roll.counters)
    scorings.emplace_back(amountsBySlot(roll, counter, isEven), isNumbered);

  std::vector<Bits> own;
  std::vector<Bits>& dice = roll.share && isEven ? handfuls_[{roll.share->handful, slots}] : own;
  std::vector<Sum> totals(scorings.size());
  for (std::int64_t i = first.range.low; i < end.range.high; ++i) {
    while (std::ssize(dice) <= i)
      dice.push_back(isEven || slots == 1 ? rollDie(slots) : rollUneven(uneven));
    const Bits& rolled = dice[static_cast<std::size_t>(i)];
    const Bits die = isEven && isNumbered ? asNumber(rolled, slots) : rolled;
    const Bit isEarlier = arithmetic_.less(Number::constant(i), first);
    const Bit isRolled = circuit_.both(~isEarlier, arithmetic_.less(Number::constant(i), end));
    for (std::size_t j = 0; j < totals.size(); ++j) {
      Number score = scorings[j].of(circuit_, die);
      if (isRolled != one)
        score = arithmetic_.select(isRolled, score, Number::constant(0), score.range.hull({0, 0}));
      totals[j].add(circuit_, Sum(score));
    }
  }
  return totals;
}

}  // namespace oddsmith::sliced
