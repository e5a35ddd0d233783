#pragma once

#include "oddsmith/program/value.hpp"
#include "oddsmith/support/rational.hpp"

/// Exact division and decimals in a trial. Programs have only whole numbers and constant divisors,
/// so all of this is recorded in terms of those.
namespace oddsmith {

/// Rounds down. The divisor is 1 or more, and may be rolled.
Value quotient(Value dividend, Value divisor);

/// From 0 up to the divisor, which is 1 or more.
Value modulo(Value dividend, Value divisor);

inline Value abs(Value a) { return max(a, 0 - a); }

/// `unit * top / bottom`. What is fixed stays in the unit, where it costs no step of a trial and is
/// not held to 32 bits.
struct Fraction {
  Rational unit = 1;
  Value top = 1;
  Value bottom = 1;  ///< 1 or more.

  static Fraction of(Value whole) { return Fraction{1, whole}.reduced(); }

  /// With constants moved into the unit.
  Fraction reduced() const;

  bool isFixed() const { return top.isConstant() && bottom.isConstant(); }
  bool isWhole() const { return bottom.isConstant() && reduced().unit.isWhole(); }

  /// Its top if its unit were this one, of which its own is a whole multiple.
  Value topIn(Rational finer) const;

  /// Has its sign.
  Value signedTop() const { return top * unit.sign(); }
};

Fraction operator+(const Fraction& a, const Fraction& b);
inline Fraction operator-(const Fraction& a) { return {-a.unit, a.top, a.bottom}; }
inline Fraction operator-(const Fraction& a, const Fraction& b) { return a + -b; }
Fraction operator*(const Fraction& a, const Fraction& b);

/// Where the divisor is 0, the result is of no use.
Fraction operator/(const Fraction& a, const Fraction& b);

Fraction select(Value condition, const Fraction& ifTrue, const Fraction& ifFalse);
Fraction min(const Fraction& a, const Fraction& b);
inline Fraction max(const Fraction& a, const Fraction& b) { return -min(-a, -b); }
inline Fraction abs(const Fraction& a) { return {a.unit * a.unit.sign(), abs(a.top), a.bottom}; }

/// Two whole numbers that compare as these do.
std::pair<Value, Value> comparable(const Fraction& a, const Fraction& b);

Value floor(const Fraction& a);
inline Value ceil(const Fraction& a) { return 0 - floor(-a); }

/// A half goes up.
inline Value round(const Fraction& a) { return (floor(a * Fraction{2}) + 1) / 2; }

}  // namespace oddsmith
