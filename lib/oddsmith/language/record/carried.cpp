#include "oddsmith/language/record/carried.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::language {
namespace {

/// A shape has only constants, so it also stands for an item that is not there. That of unrolled
/// dice has for its items all that they can be.
TypedValue widened(const TypedValue& shape, const TypedValue& value, bool& hasGrown) {
  using enum Type::Kind;
  if (value.kind == Decimal) {
    const Rational unit =
        Rational::commonUnit(shape.kind == Decimal ? shape.decimal.unit : 1, value.decimal.unit);
    hasGrown |= shape.kind != Decimal || unit != shape.decimal.unit;
    return TypedValue::of(Fraction{unit, 0});
  }
  if (value.kind == Unrolled) {
    std::vector<TypedValue> dice = shape.items();
    for (const std::int64_t each : value.value.possibleValues(TypedValue::maxNumbers)) {
      if (std::ranges::any_of(dice,
                              [&](const TypedValue& known) { return known.value.isAlways(each); }))
        continue;
      dice.push_back(TypedValue::of(each));
      hasGrown = true;
    }
    return TypedValue{Unrolled, dice.front().value, {}, {}, TypedValue::record(dice).parts};
  }
  if (value.kind != Record && value.kind != List)
    return shape.kind == Unset ? TypedValue{value.kind, value.value.range().low} : shape;
  std::vector<TypedValue> items = shape.items();
  hasGrown |= items.size() < value.items().size();
  items.resize(std::max(items.size(), value.items().size()), {Unset});
  for (std::size_t i = 0; i < value.items().size(); ++i)
    items[i] = widened(items[i], value.items()[i], hasGrown);
  Values noneThere(items.size());
  return value.kind == Record ? TypedValue::record(std::move(items))
                              : TypedValue::list(std::move(items), std::move(noneThere));
}

void flatten(const TypedValue& shape, const TypedValue& value, Values& out) {
  using enum Type::Kind;
  if (shape.kind == Decimal) {
    const Fraction number = value.fraction().reduced();
    if (!number.bottom.isConstant())
      throw InputError(
          "this 'repeat' changes a decimal that is divided by a number that changes too; use a "
          "'for', or count in whole hundredths with round(100 * a / b)");
    return out.push_back(number.topIn(shape.decimal.unit));
  }
  if (shape.kind != Record && shape.kind != List) return out.push_back(value.number());
  for (std::size_t i = 0; i < shape.items().size(); ++i) {
    const TypedValue& whole = i < value.items().size() ? value : shape;
    if (shape.kind == List) out.push_back(whole.isThere()[i]);
    flatten(shape.items()[i], whole.items()[i], out);
  }
}

TypedValue rebuilt(const TypedValue& shape, Values::const_iterator& next) {
  using enum Type::Kind;
  if (shape.kind == Decimal) return TypedValue::of(Fraction{shape.decimal.unit, *next++});
  if (shape.kind == Unrolled) {
    const Value index = *next++;
    Value one = shape.value;
    for (const TypedValue& each : shape.items()) one = select(index == each.value, each.value, one);
    return {Unrolled, one};
  }
  if (shape.kind != Record && shape.kind != List) return {shape.kind, *next++};
  std::vector<TypedValue> items;
  Values isThere;
  for (const TypedValue& item : shape.items()) {
    if (shape.kind == List) isThere.push_back(*next++);
    items.push_back(rebuilt(item, next));
  }
  return shape.kind == Record ? TypedValue::record(std::move(items))
                              : TypedValue::list(std::move(items), std::move(isThere));
}

}  // namespace

Carried::Carried(std::size_t variable, const TypedValue& first)
    : slot(variable),
      shape_(first.kind == Type::Kind::Dice ? first : TypedValue{Type::Kind::Unset}) {
  learn(first);
}

bool Carried::learn(const TypedValue& value) {
  bool hasGrown = false;
  if (shape_.kind != Type::Kind::Dice) {
    shape_ = widened(shape_, value, hasGrown);
    return hasGrown;
  }
  dice::Pool::DieFaces all;
  const dice::Pool::DieFaces& own = value.pool.dieFaces();
  std::set_union(faces_.begin(), faces_.end(), own.begin(), own.end(), std::back_inserter(all));
  return std::exchange(faces_, std::move(all)).size() < faces_.size();
}

void Carried::take(const TypedValue& value) {
  Values all;
  if (shape_.kind == Type::Kind::Dice) {
    // A pool that has grown too large has already failed the run, and is emptied.
    const Value fits = value.pool.size() <= maxPool;
    all = value.pool.countsOf(faces_);
    all.push_back(value.pool.size());
    for (Value& count : all) count = min(select(fits, count, 0), maxPool);
  } else {
    flatten(shape_, value, all);
  }
  numbers.resize(all.size());
  std::ranges::copy(all, numbers.begin());
}

TypedValue Carried::value(dice::PoolContext& pools) const {
  auto next = numbers.begin();
  if (shape_.kind != Type::Kind::Dice) return rebuilt(shape_, next);
  return TypedValue::of(dice::Pool::ofCounts(pools, faces_, {next, numbers.end() - 1},
                                             numbers.back(), {shape_.pool}));
}

}  // namespace oddsmith::language
