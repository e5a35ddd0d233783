#include "oddsmith/program/operators.hpp"

namespace oddsmith {

Range resultRange(Operator op, Range a, Range b, Range c) {
  switch (op) {
    case Operator::Equal:
      if (a.high < b.low || b.high < a.low) return {0, 0};
      return {a.isSingle() && b.isSingle() ? 1 : 0, 1};
    case Operator::Select:
      if (a.isSingle()) return a.low != 0 ? b : c;
      return {std::min(b.low, c.low), std::max(b.high, c.high)};
    case Operator::Within:
      if (a.high < b.low || a.low > c.high) throw BrokenPromise();
      return {std::max(a.low, b.low), std::min(a.high, c.high)};
    default:
      // The rest are monotonic in each operand, so their extremes lie at the corners.
      const auto at = [&](std::int64_t x, std::int64_t y) { return evaluate(op, x, y, c.low); };
      const auto [low, high] =
          std::minmax({at(a.low, b.low), at(a.low, b.high), at(a.high, b.low), at(a.high, b.high)});
      return {low, high};
  }
}

}  // namespace oddsmith
