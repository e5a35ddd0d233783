// Records names, arithmetic and calls.

#include "oddsmith/dice/chance.hpp"
#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

Value comparedBy(Infix sign, Value a, Value b) {
  switch (sign) {
    case Infix::Equal: return a == b;
    case Infix::NotEqual: return a != b;
    case Infix::Less: return a < b;
    case Infix::AtMost: return a <= b;
    case Infix::Greater: return a > b;
    default: return a >= b;
  }
}

/// `min`, `max`, `abs` or `clamp`.
template <typename Number>
Number extremeOf(BuiltIn function, const std::vector<Number>& numbers) {
  if (function == BuiltIn::Abs) return abs(numbers[0]);
  if (function == BuiltIn::Clamp) return min(max(numbers[0], numbers[1]), numbers[2]);
  Number best = numbers[0];
  for (std::size_t i = 1; i < numbers.size(); ++i)
    best = function == BuiltIn::Min ? min(best, numbers[i]) : max(best, numbers[i]);
  return best;
}

}  // namespace

TypedValue Evaluator::evaluate(const Expression& expression) {
  const DepthGuard guard(session_.work, expression.place);
  const Overloaded valueOfNode{
      [](const Integer& number) { return TypedValue::of(number.value); },
      [](const Decimal& number) { return TypedValue::of(Fraction{number.value}); },
      [](const StatisticText& /*inFigure*/) { return TypedValue(); },
      [&](const Text& text) {
        return TypedValue{Kind::Word, session_.wordFor(text.text)};
      },
      [&](const Notation& /*dice*/) { return rollMention(dieOf(expression), expression); },
      [&](const PlainDice& dice) {
        return TypedValue::of(roll(plainDie(dice.sides, expression.place),
                                   std::min(dice.count, maxPool + 1), expression.place));
      },
      [&](const auto& node) { return valueOf(expression, node); }};
  return expression.place.locating([&] {
    TypedValue value = std::visit(valueOfNode, expression.node);
    if (expression.rolls && value.kind == Kind::Unrolled)
      value = rollMention(value.value, expression);
    return conformed(std::move(value), expression.type);
  });
}

TypedValue Evaluator::conformed(TypedValue value, const Type& type) {
  if (value.kind == Kind::Unset) return session_.blank(type);
  if (value.kind == Kind::Dice && type.isNumeric()) return TypedValue::of(value.number());
  return value;
}

TypedValue Evaluator::valueOf(const Expression& whole, const Name& name) {
  if (name.meaning == Name::Meaning::It)
    return face_ != nullptr ? TypedValue::of(face_->number) : *item_;
  const bool isWord = whole.type.kind == Kind::Word;
  if (name.meaning == Name::Meaning::Variable &&
      (!isWord || variables_[name.slot].kind == Kind::Word))
    return variables_[name.slot];
  const Declaration* declaration = whole.declared();
  if (isWord && (declaration == nullptr || declaration->words.empty()))
    return {Kind::Word, name.word.value_or(0)};
  if (declaration->isDeck())
    return TypedValue::of(dice::Pool::deck(pools_, session_.dice.at(name.text)));
  if (declaration->as<InputDeclaration>() != nullptr) return session_.inputValue(*declaration);
  return TypedValue::of(roll(dieOf(whole), 1, whole.place));
}

TypedValue Evaluator::either(const Conditional& choice,
                             const std::function<TypedValue(const Expression&)>& armOf) {
  const Value test = truthOf(number(*choice.test));
  TypedValue first{Kind::Unset};
  TypedValue second{Kind::Unset};
  playOnlyIf(test, [&] { first = armOf(*choice.ifTrue); });
  playOnlyIf(!test, [&] { second = armOf(*choice.ifFalse); });
  return merged(trial_, test, first, second);
}

TypedValue Evaluator::valueOf(const Expression& /*whole*/, const Conditional& choice) {
  return either(choice, [&](const Expression& arm) { return evaluate(arm); });
}

TypedValue Evaluator::valueOf(const Expression& /*whole*/, const Prefix& prefix) {
  const TypedValue operand = evaluate(*prefix.operand);
  if (operand.kind == Kind::Decimal)
    return TypedValue::of(prefix.times % 2 == 0 ? operand.decimal : -operand.decimal);
  Value value = operand.number();
  for (std::size_t i = 0; i < prefix.times; ++i)
    value = prefix.sign == Prefix::Sign::Not ? !value : 0 - value;
  return TypedValue::of(value);
}

std::int64_t Evaluator::fixed(const Expression& expression, std::string_view what,
                              std::int64_t least) {
  const std::int64_t value = number(expression).constant();
  requireAtLeast(expression.place, value, what, least);
  return value;
}

TypedValue Evaluator::valueOf(const Expression& whole, const Chain& chain) {
  TypedValue left = evaluate(*chain.first);
  for (const Chain::Link& link : chain.links) {
    if (link.sign > Infix::Without) {
      left = link.isOfDecimals ? operateOnDecimals(left.fraction(), link)
                               : TypedValue::of(operate(left, link));
    } else if (left.kind == Kind::List) {
      left = link.sign == Infix::Where ? filtered(left, *link.operand)
                                       : left.followedBy(evaluate(*link.operand));
    } else if (link.sign == Infix::Where) {
      left.pool = left.pool.where([&](const dice::Face& face) {
        const ScopedAssign it(face_, &face);
        const ScopedAssign inTest(isInTest_, true);
        return number(*link.operand);
      });
    } else {
      const dice::Pool right = evaluate(*link.operand).pool;
      left.pool = link.sign == Infix::With ? left.pool.with(right) : left.pool.without(right);
      if (left.pool.most() > maxPool) requireFewDice(left.pool.size(), whole.place);
    }
  }
  return left;
}

Value Evaluator::operate(const TypedValue& left, const Chain::Link& link) {
  if (link.sign == Infix::And || link.sign == Infix::Or) {
    // What the left side rules out may not make sense, as in: n > 0 and x / n > 2.
    const Value truth = truthOf(left.number());
    const Value matters = link.sign == Infix::And ? truth : !truth;
    if (left.kind == Kind::Number && matters.isAlways(0)) return truth;
    const ScopedAssign needed(needed_, needed_ && matters);
    const Value right = number(*link.operand);
    return link.sign == Infix::And ? truth && right : truth || right;
  }
  const TypedValue right = evaluate(*link.operand);
  const Value a = left.number();
  const Value b = right.number();
  switch (link.sign) {
    case Infix::Plus: return a + b;
    case Infix::Minus: return a - b;
    case Infix::Times: return a * b;
    case Infix::Over:
    case Infix::Mod:
      refuseIf(b < 1, link.operand->place,
               b.isConstant()
                   ? fmt::format("a divisor must be 1 or more, and this is {}", b.constant())
                   : "a divisor must be 1 or more, and this can be less; test it first, or write "
                     "max(..., 1)");
      return link.sign == Infix::Over ? quotient(a, max(b, 1)) : modulo(a, max(b, 1));
    default: return comparedBy(link.sign, a, b);
  }
}

TypedValue Evaluator::operateOnDecimals(const Fraction& left, const Chain::Link& link) {
  const Fraction right = evaluate(*link.operand).fraction();
  switch (link.sign) {
    case Infix::Plus: return TypedValue::of(left + right);
    case Infix::Minus: return TypedValue::of(left - right);
    case Infix::Times: return TypedValue::of(left * right);
    case Infix::Over:
    case Infix::Mod: {
      refuseIf(right.signedTop() == 0, link.operand->place,
               "this divisor can be 0; test it first, or write max(..., 1)");
      const Fraction ratio = left / right;
      return TypedValue::of(link.sign == Infix::Over ? ratio
                                                     : left - Fraction::of(floor(ratio)) * right);
    }
    default: break;
  }
  const auto [a, b] = comparable(left, right);
  return TypedValue::of(comparedBy(link.sign, a, b));
}

TypedValue Evaluator::valueOf(const Expression& whole, const Call& call) {
  if (call.builtIn == BuiltIn::Pick) return TypedValue::of(pick(call));
  if (call.builtIn)
    return call.builtIn >= BuiltIn::Chance ? callArithmetic(whole, call) : callOnDice(whole, call);
  if (call.model != nullptr) return callModel(whole, call);
  if (const auto* table = call.declaration->as<Table>())
    return TypedValue::of(lookUp(*table, number(call.arguments.front())));
  return call.instance != nullptr ? callFunction(call) : makeRecord(call);
}

TypedValue Evaluator::callFunction(const Call& call) {
  TypedValues frame;
  for (const Expression& argument : call.arguments) frame.push_back(evaluate(argument));
  frame.resize(call.instance->slots);
  session_.work.steps += frame.size();
  const ScopedAssign own(variables_, std::move(frame));
  const ScopedAssign target(target_, "");
  const ScopedAssign inFunction(isInFunction_, true);
  const ScopedAssign inside(blocks_, blocks_ + 1);
  const std::size_t known = scope_.size();
  for (std::size_t i = 0; i < call.arguments.size(); ++i)
    bringIntoScope(call.instance->parameters[i], &call.arguments[i].type);
  for (const Statement& each : call.instance->body)
    play(each);  // Their variables last until the result.
  TypedValue result = evaluate(call.instance->result.value());
  scope_.resize(known);
  return result;
}

Value Evaluator::lookUp(const Table& table, Value key) {
  session_.work.steps += table.rows.size();
  Value found = table.otherwise;
  for (auto row = table.rows.rbegin(); row != table.rows.rend(); ++row) {
    const Interval& keys = row->first;
    found = select(keys.low == keys.high ? key == keys.low : key >= keys.low && key <= keys.high,
                   row->second, found);
  }
  return found;
}

TypedValue Evaluator::callArithmetic(const Expression& whole, const Call& call) {
  const BuiltIn function = call.builtIn.value();
  const bool isExtreme = function != BuiltIn::Chance && function < BuiltIn::Floor;
  if (isExtreme && whole.type.kind != Kind::Decimal) {
    Values numbers;
    for (const Expression& argument : call.arguments) numbers.push_back(number(argument));
    return TypedValue::of(extremeOf(function, numbers));
  }
  std::vector<Fraction> numbers;
  for (const Expression& argument : call.arguments)
    numbers.push_back(evaluate(argument).fraction());
  if (isExtreme) return TypedValue::of(extremeOf(function, numbers));
  const Fraction& only = numbers.front();
  if (function != BuiltIn::Chance)
    return TypedValue::of(function == BuiltIn::Floor  ? floor(only)
                          : function == BuiltIn::Ceil ? ceil(only)
                                                      : round(only));

  const Place& place = call.arguments.front().place;
  refuseIf(only.signedTop() < 0 || ceil(only) > 1, place,
           only.isFixed()
               ? fmt::format("a chance is from 0 to 1, and this is {0}; a percentage has its sign, "
                             "as in 25%, or for a number of points, ({1}) * 1%",
                             only.reduced().unit.text(), place.text)
               : "a chance is from 0 to 1, and this can be outside that; write clamp(..., 0, 1)");
  const Value happens = dice::rollChance(trial_, only);
  if (isTelling() && !happens.isConstant())
    trial_.say(1, "A chance of {}%{}: {no|yes}.",
               {phraseOf(TypedValue::of(only * Fraction{100})), forTarget(), happens});
  return TypedValue::of(hasChoices() ? happens && active_ : happens);
}

}  // namespace oddsmith::language
