#pragma once

#include <cstdint>
#include <numeric>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

class Recorder;

/// Stands for a count with no upper bound. It is more than can ever matter.
inline constexpr int unlimited = 1'000'000;

/// A whole number in a trial that has not been rolled yet. Arithmetic on values is recorded, for
/// an engine to carry out; what can be worked out at once, from constants or ranges, is.
///
/// A truth is 0 or 1. It cannot steer an `if`, since it differs from trial to trial: use `select`.
class Value {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): numbers mix freely with values in the rules.
  constexpr Value(std::int64_t constant = 0) : range_{constant, constant} {}

  Range range() const { return range_; }
  bool isConstant() const { return range_.isSingle(); }
  bool isAlways(std::int64_t number) const { return isConstant() && range_.low == number; }

  /// Whether they are one and the same rolled number, and so are always equal.
  bool isSameAs(const Value& other) const;

  /// In ascending order, or none if there may be more than `most`. A selection among constants has
  /// only those, and anything else all of its range.
  std::vector<std::int64_t> possibleValues(std::size_t most) const;

  /// The number itself, for a value that was worked out from constants alone.
  int constant() const;

  static Value compute(Operator op, Value a, Value b, Value c = 0);

 private:
  friend class Recorder;

  Value(Recorder& recorder, Register name, Range range)
      : recorder_(&recorder), register_(name), range_(range) {}

  Recorder* recorder_ = nullptr;  ///< None for a constant.
  Register register_ = 0;
  Range range_;
};

inline Value operator+(Value a, Value b) { return Value::compute(Operator::Add, a, b); }
inline Value operator-(Value a, Value b) { return Value::compute(Operator::Subtract, a, b); }
inline Value operator*(Value a, Value b) { return Value::compute(Operator::Multiply, a, b); }
inline Value& operator+=(Value& a, Value b) { return a = a + b; }
inline Value& operator-=(Value& a, Value b) { return a = a - b; }

/// Rounds down. The divisor is positive.
inline Value operator/(Value a, std::int64_t b) { return Value::compute(Operator::Divide, a, b); }

inline Value operator<(Value a, Value b) { return Value::compute(Operator::Less, a, b); }
inline Value operator<=(Value a, Value b) { return Value::compute(Operator::LessOrEqual, a, b); }
inline Value operator>(Value a, Value b) { return b < a; }
inline Value operator>=(Value a, Value b) { return b <= a; }
inline Value operator==(Value a, Value b) { return Value::compute(Operator::Equal, a, b); }
inline Value operator!(Value a) { return a == 0; }
inline Value operator!=(Value a, Value b) { return !(a == b); }

inline Value min(Value a, Value b) { return Value::compute(Operator::Min, a, b); }
inline Value max(Value a, Value b) { return Value::compute(Operator::Max, a, b); }

/// Any number but 0 is true.
inline Value truthOf(Value a) { return Range{0, 1}.contains(a.range()) ? a : a != 0; }
inline Value operator&&(Value a, Value b) { return min(truthOf(a), truthOf(b)); }
inline Value operator||(Value a, Value b) { return max(truthOf(a), truthOf(b)); }

inline Value select(Value condition, Value ifTrue, Value ifFalse) {
  return Value::compute(Operator::Select, condition, ifTrue, ifFalse);
}

/// `from` less `amount`, but not below 0.
inline Value deduct(Value from, Value amount) {
  return Value::compute(Operator::Deduct, from, amount);
}

/// Takes up to `wanted` from `pile`, and returns how many that was.
inline Value take(Value& pile, Value wanted) {
  const Value taken = min(pile, wanted);
  pile = deduct(pile, wanted);
  return taken;
}

inline Value sum(const auto& values) {
  return std::accumulate(values.begin(), values.end(), Value());
}

/// Throws an `InputError` unless the range fits in 32 bits.
void requireFits(Range range);

/// `value` times a share from 0 to 1, rounded down. The share counts to six decimals and the work
/// is in whole numbers, so that a tenth of 10 is 1.
Value scaled(Value value, double share);

/// Promises a narrower range than arithmetic alone can prove. Every engine checks the promise.
inline Value within(Value value, std::int64_t low, std::int64_t high) {
  const Range known = value.range();
  return Value::compute(Operator::Within, value, std::max(low, known.low),
                        std::min(high, known.high));
}

}  // namespace oddsmith
