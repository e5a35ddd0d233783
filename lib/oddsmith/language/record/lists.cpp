// Records what is done with records and lists.

#include "oddsmith/dice/chance.hpp"
#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

bool isPartOfValue(const Expression& expression) {
  const auto* dot = expression.as<Dot>();
  return expression.as<Index>() != nullptr ||
         (dot != nullptr &&
          (dot->base->type.kind == Type::Kind::Record || dot->base->type.kind == Type::Kind::List));
}

/// Whether `one` comes strictly before `other`, from the highest down or from the lowest up.
Value ranksBefore(const TypedValue& one, const TypedValue& other, bool isHighest) {
  const bool isWhole = one.kind != Type::Kind::Decimal && other.kind != Type::Kind::Decimal;
  const auto [a, b] = isWhole ? std::pair(one.number(), other.number())
                              : comparable(one.fraction(), other.fraction());
  return isHighest ? a > b : a < b;
}

}  // namespace

TypedValue Evaluator::rootOf(const Expression& path, Steps& steps) {
  const auto* index = path.as<Index>();
  const Expression& inner = index != nullptr ? *index->list : *path.as<Dot>()->base;
  TypedValue root = isPartOfValue(inner) ? rootOf(inner, steps) : evaluate(inner);
  steps.push_back({&path, index != nullptr ? number(*index->position) : 0});
  return root;
}

Values Evaluator::itemsAt(const TypedValue& list, const Step& step) {
  const Index& index = *step.part->as<Index>();
  const Value position = step.position;
  Values isMeant(list.items().size());
  session_.work.steps += position.isConstant() ? 1 : isMeant.size();
  if (index.countsAbsent) {
    if (position.constant() <= std::ssize(isMeant))
      isMeant[static_cast<std::size_t>(position.constant() - 1)] = 1;
    return isMeant;
  }
  const Value count = list.count();
  if (const Value isOutside = position < 1 || position > count; !isOutside.isAlways(0))
    refuseIf(
        isOutside, index.position->place,
        fmt::format(
            "this position {} outside {}{}; positions start at 1{}",
            position.isConstant() ? fmt::format("is {}, which is", position.constant()) : "can be",
            inQuotes(index.list->place.text),
            count.isConstant() ? ", which has " + counted(count.constant(), "item") : "",
            position.isConstant()
                ? ""
                : ", and pick gives 0 when there is none, so test that it is above 0"));
  const Values positions = list.positions();
  for (std::size_t i = 0; i < isMeant.size(); ++i)
    isMeant[i] = list.isThere()[i] && positions[i] == position;
  return isMeant;
}

TypedValue Evaluator::partAt(const TypedValue& whole, std::span<const Step> steps) {
  if (steps.empty() || whole.kind == Kind::Unset) return whole;
  if (const auto* dot = steps.front().part->as<Dot>()) {
    if (whole.kind == Kind::Record) return partAt(whole.items()[dot->field], steps.subspan(1));
    TypedValues fields;
    for (const TypedValue& item : whole.items()) fields.push_back(item.items()[dot->field]);
    session_.work.steps += fields.size();
    return partAt(whole.holding(std::move(fields)), steps.subspan(1));
  }
  const Values isMeant = itemsAt(whole, steps.front());
  TypedValue found{Kind::Unset};
  for (std::size_t i = 0; i < isMeant.size(); ++i) {
    if (isMeant[i].isAlways(0)) continue;
    const ScopedAssign needed(needed_, steps.size() > 1 ? needed_ && isMeant[i] : needed_);
    found = merged(trial_, isMeant[i], partAt(whole.items()[i], steps.subspan(1)), found);
  }
  return found;
}

TypedValue Evaluator::changedAt(const TypedValue& whole, std::span<const Step> steps,
                                const Change& change) {
  if (steps.empty()) return change(whole);
  if (whole.kind == Kind::Unset) return whole;
  TypedValues items = whole.items();
  if (const auto* dot = steps.front().part->as<Dot>()) {
    items[dot->field] = changedAt(items[dot->field], steps.subspan(1), change);
    return whole.holding(std::move(items));
  }
  const Values isMeant = itemsAt(whole, steps.front());
  for (std::size_t i = 0; i < isMeant.size(); ++i) {
    if (isMeant[i].isAlways(0)) continue;
    const ScopedAssign needed(needed_, needed_ && isMeant[i]);
    items[i] = merged(trial_, isMeant[i], changedAt(items[i], steps.subspan(1), change), items[i],
                      items[i]);
  }
  return whole.holding(std::move(items));
}

TypedValue Evaluator::valueOf(const Expression& whole, const Index& /*index*/) {
  Steps steps;
  const TypedValue root = rootOf(whole, steps);
  return partAt(root, steps);
}

TypedValue Evaluator::valueOf(const Expression& whole, const Dot& dot) {
  if (isPartOfValue(whole)) {
    Steps steps;
    const TypedValue root = rootOf(whole, steps);
    return partAt(root, steps);
  }
  const auto countOn = [&](const dice::Face& face) { return face.countOf(dot.member.text); };
  const bool isFace = dot.base->means(Name::Meaning::It) && face_ != nullptr;
  return TypedValue::of(isFace ? Value(countOn(*face_)) : evaluate(*dot.base).pool.total(countOn));
}

TypedValue Evaluator::valueOf(const Expression& /*whole*/, const ListOf& list) {
  TypedValue all = TypedValue::list({});
  for (const Expression& item : list.items) {
    const TypedValue one = evaluate(item);
    const bool isSeveral = one.kind == Kind::List && item.as<Of>() != nullptr;
    all = all.followedBy(
        isSeveral
            ? one
            : TypedValue::list({one.kind == Kind::Dice ? TypedValue::of(one.number()) : one}));
  }
  return all;
}

TypedValue Evaluator::copies(const Of& several) {
  const Value count = number(*several.count);
  const TypedValue record = evaluate(*several.die);
  const std::int64_t most =
      std::clamp<std::int64_t>(count.range().high, 0, TypedValue::maxItems + 1);
  TypedValues items;
  Values isThere;
  for (std::int64_t i = 1; i <= most; ++i) {
    TypedValues fields = record.items();
    if (Value& name = fields.back().value; name.isConstant() && most > 1)
      name = session_.wordFor(
          fmt::format("{} {}", session_.words[static_cast<std::size_t>(name.constant())], i));
    items.push_back(record.holding(std::move(fields)));
    isThere.push_back(count >= i);
  }
  return TypedValue::list(std::move(items), std::move(isThere));
}

TypedValue Evaluator::withIt(const TypedValue& item, Value isThere, const Expression& expression) {
  const ScopedAssign noFace(face_, nullptr);
  const ScopedAssign it(item_, &item);
  const ScopedAssign inTest(isInTest_, true);
  const ScopedAssign needed(needed_, needed_ && isThere);
  return evaluate(expression);
}

TypedValue Evaluator::filtered(const TypedValue& list, const Expression& test) {
  Values isThere = list.isThere();
  for (std::size_t i = 0; i < isThere.size(); ++i) {
    if (!isThere[i].isAlways(0))
      isThere[i] = isThere[i] && withIt(list.items()[i], isThere[i], test).number();
  }
  return TypedValue::list(list.items(), std::move(isThere));
}

std::pair<TypedValue, Values> Evaluator::candidatesOf(const Expression& list) {
  const Chain* filter = list.filter();
  const TypedValue all = evaluate(filter != nullptr ? *filter->first : list);
  TypedValue passing = all;
  for (std::size_t i = 0; filter != nullptr && i < filter->links.size(); ++i)
    passing = filtered(passing, *filter->links[i].operand);
  return {all, passing.isThere()};
}

Value Evaluator::pick(const Call& call) {
  const auto [list, passes] = candidatesOf(call.arguments.front());
  const Values positions = list.positions();
  Value picked;
  if (call.arguments.size() == 1) {
    Value skips = dice::rollBelow(
        trial_, max(hasChoices() ? select(active_, sum(passes), 1) : sum(passes), 1));
    for (std::size_t i = 0; i < passes.size(); ++i) {
      picked = select(passes[i] && skips >= 0, positions[i], picked);
      skips -= passes[i];
    }
    return picked;
  }
  const Call& ranking = *call.arguments.back().as<Call>();
  TypedValue best{Kind::Unset};
  Value hasAny;
  for (std::size_t i = 0; i < passes.size(); ++i) {
    if (passes[i].isAlways(0)) continue;
    const TypedValue key = withIt(list.items()[i], passes[i], ranking.arguments.front());
    const Value leads =
        hasAny.isAlways(0)
            ? passes[i]
            : passes[i] && (!hasAny || ranksBefore(key, best, ranking.callee.text == "highest"));
    best = merged(trial_, leads, key, best);
    picked = select(leads, positions[i], picked);
    hasAny = hasAny || passes[i];
  }
  return picked;
}

TypedValue Evaluator::callOnList(const Call& call, const TypedValue& list) {
  if (call.builtIn == BuiltIn::Count) return TypedValue::of(list.count());
  TypedValue result;
  Value hasAny;
  session_.work.steps += list.items().size();
  for (std::size_t i = 0; i < list.items().size(); ++i) {
    const TypedValue& item = list.items()[i];
    const Value isThere = list.isThere()[i];
    if (call.builtIn != BuiltIn::Sum) {
      result = merged(
          trial_,
          isThere && (!hasAny || ranksBefore(item, result, call.builtIn == BuiltIn::Highest)), item,
          result);
      hasAny = hasAny || isThere;
    } else if (item.kind == Kind::Decimal || result.kind == Kind::Decimal) {
      result = TypedValue::of(result.fraction() + select(isThere, item.fraction(), Fraction{0}));
    } else {
      result.value += select(isThere, item.value, 0);
    }
  }
  return result;
}

TypedValue Evaluator::stored(const Expression& value, const Type& held) {
  if (held.kind == Kind::Unrolled) return {Kind::Unrolled, dieOf(value)};
  return conformed(evaluate(value), held);
}

TypedValue Evaluator::makeRecord(const Call& call) {
  const KindDeclaration& kind = *call.declaration->as<KindDeclaration>();
  TypedValues fields = session_.defaultRecord(*call.declaration).items();
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    TypedValue& field = fields[kind.indexOf(call.names[i].text)];
    field = stored(call.arguments[i], {field.kind});
  }
  return TypedValue::record(std::move(fields));
}

}  // namespace oddsmith::language
