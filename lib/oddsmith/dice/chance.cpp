#include "oddsmith/dice/chance.hpp"

#include <bit>

namespace oddsmith::dice {
namespace {

constexpr std::size_t mostRolledInTurn = 8;

/// Rolls once for each value that the key may have, and selects among the results.
Value rollForEach(Value key, const std::vector<std::int64_t>& keys,
                  const std::function<Value(std::int64_t)>& roll) {
  Value result = roll(keys.front());
  for (std::size_t i = 1; i < keys.size(); ++i) {
    const Value own = roll(keys[i]);
    result = select(key == keys[i], own, result);
  }
  return result;
}

}  // namespace

Value chanceOf(Recorder& trial, Value part, Value whole) {
  if (whole.isConstant()) return trial.uniform(0, whole.constant() - 1) < part;
  // A random fraction is compared with part / whole, twelve binary digits at a time if they fit.
  // Only if those are the same in both does it take the next ones.
  constexpr int allDigits = 72;
  const int digitsAPass = std::clamp(
      31 - static_cast<int>(std::bit_width(static_cast<std::uint64_t>(whole.range().high))), 1, 12);
  const std::int64_t base = std::int64_t{1} << digitsAPass;
  const int mostPasses = allDigits / digitsAPass;
  Value rest = min(part, whole);
  trial.repeat(mostPasses, {{rest, {0, whole.range().high}}}, [&] {
    const Value digits = trial.uniform(0, base - 1);
    rest = min(deduct(rest * base, digits * whole), whole);
    return rest > 0 && rest < whole;
  });
  return rest == whole;
}

Value rollChance(Recorder& trial, const Fraction& probability) {
  const Fraction plain = probability.reduced();
  if (plain.isFixed()) return trial.chance(plain.unit.value());
  const Range tops = plain.top.range();
  const Range bottoms = plain.bottom.range();
  const Value row = (plain.top - tops.low) * bottoms.size();
  const Value key = row + (plain.bottom - bottoms.low);
  const auto chanceAt = [unit = plain.unit, tops, bottoms](std::int64_t at) {
    const Rational rolled(tops.low + at / bottoms.size(), bottoms.low + at % bottoms.size());
    return std::clamp((unit * rolled).value(), 0.0, 1.0);
  };

  Value happens;
  if (const auto keys = key.possibleValues(mostRolledInTurn); !keys.empty()) {
    happens = rollForEach(key, keys, [&](std::int64_t at) { return trial.chance(chanceAt(at)); });
  } else {
    const Value part = max(plain.top * plain.unit.numerator(), 0);
    happens = chanceOf(trial, part, plain.bottom * plain.unit.denominator());
  }
  return trial.withKnownOdds(happens, key, [chanceAt](int at) {
    const double chance = chanceAt(at);
    if (chance == 0 || chance == 1) return Outcomes{{1}, {{static_cast<int>(chance)}}};
    return Outcomes{{1 - chance, chance}, {{0, 1}}};
  });
}

Value rollBelow(Recorder& trial, Value count) {
  if (count.isConstant()) return trial.uniform(0, count.constant() - 1);
  Value result;
  if (const auto counts = count.possibleValues(mostRolledInTurn); !counts.empty()) {
    result =
        rollForEach(count, counts, [&](std::int64_t each) { return trial.uniform(0, each - 1); });
  } else {
    // It is the whole part of the count times a random fraction. The fraction's first binary digits
    // settle that, but for a carry from all the others.
    const auto base =
        static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(count.range().high)));
    const Value product = trial.uniform(0, base - 1) * count;
    const Value carry = chanceOf(trial, deduct(modulo(product, base) + count, base), count);
    result = within(product / base + carry, 0, count.range().high - 1);
  }
  return trial.withKnownOdds(result, count, [](int sides) {
    const auto size = static_cast<std::size_t>(sides);
    Outcomes even{std::vector(size, 1.0 / sides), {std::vector<int>(size)}};
    std::iota(even.values[0].begin(), even.values[0].end(), 0);
    return even;
  });
}

}  // namespace oddsmith::dice
