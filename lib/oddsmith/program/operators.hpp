#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace oddsmith {

/// The whole numbers from `low` to `high`, both included.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  constexpr std::int64_t size() const { return high - low + 1; }
  constexpr bool isSingle() const { return low == high; }
  constexpr bool contains(Range other) const { return low <= other.low && other.high <= high; }
  constexpr Range hull(Range other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }
};

/// The arithmetic of a program, on operands a, b and c. A truth is 0 or 1.
enum class Operator : std::uint8_t {
  Add,
  Subtract,
  Deduct,  ///< a - b, but not below 0.
  Multiply,
  Divide,  ///< Rounds down; b is a positive constant.
  Min,
  Max,
  Less,
  LessOrEqual,
  Equal,
  Select,  ///< b if a, otherwise c.
  Within,  ///< a, which the rules promise to lie between the constants b and c.
};

inline constexpr std::size_t operatorCount = static_cast<std::size_t>(Operator::Within) + 1;

/// The rules broke a promise about a value's range. Clamping would hide a wrong number.
class RangeViolation : public std::logic_error {
 public:
  RangeViolation() : std::logic_error("a value left the range that the rules declared for it") {}
};

/// What each operator means.
template <typename Number>
constexpr Number evaluate(Operator op, Number a, Number b, Number c) {
  switch (op) {
    case Operator::Add: return a + b;
    case Operator::Subtract: return a - b;
    case Operator::Deduct: return std::max(a, b) - b;
    case Operator::Multiply: return a * b;
    case Operator::Divide: return a / b - (a % b < 0 ? 1 : 0);
    case Operator::Min: return std::min(a, b);
    case Operator::Max: return std::max(a, b);
    case Operator::Less: return a < b;
    case Operator::LessOrEqual: return a <= b;
    case Operator::Equal: return a == b;
    case Operator::Select: return a != 0 ? b : c;
    case Operator::Within: break;
  }
  if (a < b || a > c) throw RangeViolation();
  return a;
}

/// A range that holds every result of `op` on operands from these ranges.
Range resultRange(Operator op, Range a, Range b, Range c);

/// `{make<Operator::Add>(), make<Operator::Subtract>(), ...}`, for engines that compile a loop for
/// each operator.
template <typename Make>
constexpr auto forEachOperator(Make make) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{make.template operator()<static_cast<Operator>(Index)>()...};
  }
  (std::make_index_sequence<operatorCount>());
}

}  // namespace oddsmith
