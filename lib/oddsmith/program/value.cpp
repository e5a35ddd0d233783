#include "oddsmith/program/value.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <set>

#include "oddsmith/program/recorder.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {
namespace {

/// The operand that an operation merely passes on, if there is one.
std::optional<Value> passedOn(Operator op, Value a, Value b, Value c) {
  const auto first = [&](bool isA, bool isB) {
    return isA ? std::optional(a) : isB ? std::optional(b) : std::nullopt;
  };
  const bool aIsLower = a.range().high <= b.range().low;
  const bool bIsLower = b.range().high <= a.range().low;
  switch (op) {
    case Operator::Add: return first(b.isAlways(0), a.isAlways(0));
    case Operator::Subtract: return first(b.isAlways(0), false);
    case Operator::Deduct: return first(b.isAlways(0) && bIsLower, false);
    case Operator::Multiply: return first(b.isAlways(1), a.isAlways(1));
    case Operator::Divide: return first(b.isAlways(1), false);
    case Operator::Min: return first(aIsLower, bIsLower);
    case Operator::Max: return first(bIsLower, aIsLower);
    case Operator::Within:
      return first(Range{b.range().low, c.range().low}.contains(a.range()), false);
    case Operator::Select:
      if (a.isConstant()) return a.isAlways(0) ? c : b;
      return first(Range{0, 1}.contains(a.range()) && b.isAlways(1) && c.isAlways(0), false);
    default: return std::nullopt;
  }
}

}  // namespace

void requireFits(Range range) {
  using Widest = std::numeric_limits<std::int32_t>;
  if (Range{Widest::min(), Widest::max()}.contains(range)) return;
  throw InputError("a total could reach {}, and totals must fit in 32 bits (2,147,483,647)",
                   range.high > Widest::max() ? range.high : range.low);
}

Value scaled(Value value, double share) {
  constexpr std::int64_t whole = 1'000'000;
  const std::int64_t parts = std::llround(share * whole);
  const std::int64_t common = std::gcd(parts, whole);
  return value * (parts / common) / (whole / common);
}

int Value::constant() const {
  if (!isConstant()) throw std::logic_error("this value depends on a roll");
  return static_cast<int>(range_.low);
}

std::vector<std::int64_t> Value::possibleValues(std::size_t most) const {
  if (isConstant()) return {range_.low};
  std::set<std::int64_t> found;
  std::set<Register> seen;
  for (Registers open{register_}; !open.empty();) {
    const Register name = open.back();
    open.pop_back();
    if (!seen.insert(name).second) continue;
    const std::optional<Compute>& made = recorder_->definitions_[name].compute;
    if (made && made->op == Operator::Select) {
      open.insert(open.end(), {made->operands[1], made->operands[2]});
      continue;
    }
    const Range own = recorder_->program_.ranges[name];
    for (auto each = std::max(own.low, range_.low); each <= std::min(own.high, range_.high);
         ++each) {
      found.insert(each);
      if (found.size() > most) return {};
    }
  }
  return {found.begin(), found.end()};
}

bool Value::isSameAs(const Value& other) const {
  return recorder_ != nullptr && recorder_ == other.recorder_ && register_ == other.register_;
}

Value Value::compute(Operator op, Value a, Value b, Value c) {
  // Most of what rules do is to keywords that are not in play, so this case is worth a short way.
  const auto known = [&] {
    return Value(evaluate(op, a.range_.low, b.range_.low, c.range_.low)).range_;
  };
  const Range range = a.isConstant() && b.isConstant() && c.isConstant()
                          ? known()
                          : resultRange(op, a.range_, b.range_, c.range_);
  requireFits(range);
  if (range.isSingle()) return range.low;
  if (const auto operand = passedOn(op, a, b, c)) return *operand;
  if (op == Operator::Select && b.isSameAs(c)) return b;
  if (op == Operator::Subtract && a.isSameAs(b)) return 0;

  Recorder* recorder = a.recorder_ != nullptr ? a.recorder_ : b.recorder_;
  return recorder->compute(op, {a, b, c}, range);
}

}  // namespace oddsmith
