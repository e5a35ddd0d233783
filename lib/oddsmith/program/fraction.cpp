#include "oddsmith/program/fraction.hpp"

#include <bit>

namespace oddsmith {
namespace {

/// Binary long division of a number that is not negative.
Value longQuotient(Value rest, Value divisor) {
  const auto largest = static_cast<std::uint64_t>(rest.range().high / divisor.range().low);
  Value result;
  for (auto bit = std::bit_ceil(largest + 1) / 2; bit > 0; bit /= 2) {
    const auto place = static_cast<std::int64_t>(bit);
    const Value fits = rest / place >= divisor;
    rest = deduct(rest, min(select(fits, divisor, 0), rest.range().high / place) * place);
    result += select(fits, place, 0);
  }
  return result;
}

bool haveSameBottom(const Fraction& a, const Fraction& b) {
  return a.bottom.isSameAs(b.bottom) || (a.bottom.isAlways(1) && b.bottom.isAlways(1));
}

}  // namespace

Value quotient(Value dividend, Value divisor) {
  constexpr std::size_t mostTriedInTurn = 8;
  if (const auto divisors = divisor.possibleValues(mostTriedInTurn); !divisors.empty()) {
    Value result = dividend / divisors.front();
    for (std::size_t i = 1; i < divisors.size(); ++i)
      result = select(divisor == divisors[i], dividend / divisors[i], result);
    return result;
  }
  // Rounding down is symmetrical about -1/2.
  const Value mirrored = longQuotient(max(max(dividend, -1 - dividend), 0), divisor);
  return select(dividend < 0, -1 - mirrored, mirrored);
}

Value modulo(Value dividend, Value divisor) {
  return within(dividend - quotient(dividend, divisor) * divisor, 0, divisor.range().high - 1);
}

Fraction Fraction::reduced() const {
  Fraction plain = *this;
  if (top.isConstant()) plain = {plain.unit * top.range().low, 1, bottom};
  if (bottom.isConstant()) plain = {plain.unit / bottom.range().low, plain.top};
  return plain.unit.sign() == 0 ? Fraction{0} : plain;
}

Value Fraction::topIn(Rational finer) const { return top * (unit / finer).floor(); }

Fraction operator+(const Fraction& a, const Fraction& b) {
  if (a.isFixed() && b.isFixed()) return {a.reduced().unit + b.reduced().unit};
  const Rational unit = Rational::commonUnit(a.unit, b.unit);
  const Value first = a.topIn(unit);
  const Value second = b.topIn(unit);
  if (haveSameBottom(a, b)) return Fraction{unit, first + second, a.bottom}.reduced();
  const Value crossed = first * b.bottom;
  const Value top = crossed + second * a.bottom;
  return Fraction{unit, top, a.bottom * b.bottom}.reduced();
}

Fraction operator*(const Fraction& a, const Fraction& b) {
  return Fraction{a.unit * b.unit, a.top * b.top, a.bottom * b.bottom}.reduced();
}

Fraction operator/(const Fraction& a, const Fraction& b) {
  if (b.unit.sign() == 0) return {0};
  const Value isNegative = b.top < 0;
  return a * Fraction{1 / b.unit, select(isNegative, 0 - b.bottom, b.bottom), max(abs(b.top), 1)};
}

Fraction select(Value condition, const Fraction& ifTrue, const Fraction& ifFalse) {
  if (condition.isConstant()) return condition.isAlways(0) ? ifFalse : ifTrue;
  const Rational unit = Rational::commonUnit(ifTrue.unit, ifFalse.unit);
  const Value first = ifTrue.topIn(unit);
  return Fraction{unit, select(condition, first, ifFalse.topIn(unit)),
                  select(condition, ifTrue.bottom, ifFalse.bottom)}
      .reduced();
}

Fraction min(const Fraction& a, const Fraction& b) {
  const auto [left, right] = comparable(a, b);
  const Value isFirst = left <= right;
  if (isFirst.isConstant() || !haveSameBottom(a, b)) return select(isFirst, a, b);
  // This gives a narrower range than a selection does.
  return Fraction{Rational::commonUnit(a.unit, b.unit), min(left, right), a.bottom}.reduced();
}

std::pair<Value, Value> comparable(const Fraction& a, const Fraction& b) {
  if (a.isFixed() && b.isFixed()) return {(a - b).unit.sign(), 0};
  const Rational unit = Rational::commonUnit(a.unit, b.unit);
  if (haveSameBottom(a, b)) return {a.topIn(unit), b.topIn(unit)};
  return {a.topIn(unit) * b.bottom, b.topIn(unit) * a.bottom};
}

Value floor(const Fraction& a) {
  auto [unit, top, bottom] = a.reduced();
  if (a.isFixed()) {
    requireFits({unit.floor(), unit.floor()});
    return unit.floor();
  }
  // No multiple of the unit passes a whole number that this simpler fraction does not pass too.
  if (bottom.isConstant() && top.range().low >= 0) unit = unit.below(top.range().high);
  requireFits({unit.numerator(), unit.numerator()});
  const Value dividend = top * unit.numerator();
  return quotient(dividend, bottom * unit.denominator());
}

}  // namespace oddsmith
