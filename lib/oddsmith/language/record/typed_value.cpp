#include "oddsmith/language/record/typed_value.hpp"

#include "oddsmith/support/errors.hpp"

namespace oddsmith::language {
namespace {

TypedValue composite(Type::Kind kind, TypedValue::Parts parts) {
  if (kind == Type::Kind::List && std::ssize(parts.items) > TypedValue::maxItems)
    throw InputError("this list can come to more than {} items, which is the limit",
                     TypedValue::maxItems);
  for (const TypedValue& each : parts.items) parts.numbers += each.parts ? each.parts->numbers : 1;
  if (parts.numbers > TypedValue::maxNumbers)
    throw InputError(
        "this holds more than {} values in all, which is the limit for a list or a record",
        withThousands(TypedValue::maxNumbers));
  return {.kind = kind, .parts = std::make_shared<const TypedValue::Parts>(std::move(parts))};
}

const TypedValue::Parts& partsOf(const TypedValue& value) {
  static const TypedValue::Parts none;
  return value.parts ? *value.parts : none;
}

}  // namespace

TypedValue TypedValue::record(std::vector<TypedValue> fields) {
  return composite(Type::Kind::Record, {std::move(fields)});
}

TypedValue TypedValue::list(std::vector<TypedValue> items, Values isThere) {
  return composite(Type::Kind::List, {std::move(items), std::move(isThere)});
}

TypedValue TypedValue::list(std::vector<TypedValue> items) {
  Values all(items.size(), 1);
  return list(std::move(items), std::move(all));
}

Value TypedValue::number() const {
  return kind == Type::Kind::Dice      ? pool.sum()
         : kind == Type::Kind::Decimal ? floor(decimal)
                                       : value;
}

const std::vector<TypedValue>& TypedValue::items() const { return partsOf(*this).items; }
const Values& TypedValue::isThere() const { return partsOf(*this).isThere; }

TypedValue TypedValue::holding(std::vector<TypedValue> others) const {
  return composite(kind, {std::move(others), isThere()});
}

TypedValue TypedValue::followedBy(const TypedValue& other) const {
  Parts both{items(), isThere()};
  both.items.insert(both.items.end(), other.items().begin(), other.items().end());
  both.isThere.insert(both.isThere.end(), other.isThere().begin(), other.isThere().end());
  return composite(kind, std::move(both));
}

Values TypedValue::positions() const {
  Values all;
  Value before;
  for (const Value& each : isThere()) {
    all.push_back(before + 1);
    before += each;
  }
  return all;
}

TypedValue merged(Recorder& trial, Value condition, const TypedValue& ifTrue,
                  const TypedValue& ifFalse, const TypedValue& before) {
  using enum Type::Kind;
  if (ifTrue.kind == Unset || condition.isAlways(0)) return ifFalse;
  if (ifFalse.kind == Unset || condition.isConstant()) return ifTrue;
  if (ifTrue.kind == Decimal || ifFalse.kind == Decimal) {
    const Fraction first = ifTrue.fraction();
    return TypedValue::of(select(condition, first, ifFalse.fraction()));
  }
  if (ifTrue.kind == Dice && ifFalse.kind == Dice)
    return TypedValue::of(dice::Pool::select(condition, ifTrue.pool, ifFalse.pool));
  if (ifTrue.kind != Record && ifTrue.kind != List) {
    const Value first = ifTrue.number();
    return {ifTrue.kind == Dice ? Number : ifTrue.kind,
            trial.selectChanges(condition, first, ifFalse.number(), before.value)};
  }
  if (ifTrue.parts == ifFalse.parts) return ifTrue;

  const auto itemOf = [](const TypedValue& whole, std::size_t i) {
    return i < whole.items().size() ? whole.items()[i] : TypedValue{Unset};
  };
  const auto isIn = [](const TypedValue& list, std::size_t i) {
    return i < list.isThere().size() ? list.isThere()[i] : 0;
  };
  TypedValue::Parts parts;
  for (std::size_t i = 0; i < std::max(ifTrue.items().size(), ifFalse.items().size()); ++i) {
    parts.items.push_back(
        merged(trial, condition, itemOf(ifTrue, i), itemOf(ifFalse, i), itemOf(before, i)));
    if (ifTrue.kind == List)
      parts.isThere.push_back(select(condition, isIn(ifTrue, i), isIn(ifFalse, i)));
  }
  return composite(ifTrue.kind, std::move(parts));
}

}  // namespace oddsmith::language
