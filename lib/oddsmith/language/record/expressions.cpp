#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {

TypedValue Evaluator::evaluate(const Expression& expression) {
  const DepthGuard guard(session_.work, expression.place);
  const Overloaded valueOf{[](const Integer& number) { return TypedValue::of(number.value); },
                           [&](const Name& name) { return read(expression, name); },
                           [&](const Chain& chain) { return combine(expression, chain); },
                           [&](const Call& callee) {
                             return callee.builtIn ? callBuiltIn(expression, callee) : call(callee);
                           },
                           [&](const Prefix& prefix) {
                             Value value = number(*prefix.operand);
                             for (std::size_t i = 0; i < prefix.times; ++i)
                               value = prefix.sign == Prefix::Sign::Not ? !value : 0 - value;
                             return TypedValue::of(value);
                           },
                           [&](const SymbolCount& count) {
                             const auto countOn = [&](const dice::Face& face) {
                               return face.countOf(count.symbol.text);
                             };
                             return TypedValue::of(count.pool->means(Name::Meaning::It)
                                                       ? Value(countOn(*tested_))
                                                       : evaluate(*count.pool).pool.total(countOn));
                           },
                           [&](const auto& /*dice*/) { return TypedValue::of(roll(expression)); }};
  return expression.place.locating([&] { return std::visit(valueOf, expression.node); });
}

TypedValue Evaluator::read(const Expression& whole, const Name& name) {
  const bool isWord = whole.type.kind == Kind::Word;
  if (name.meaning == Name::Meaning::Variable &&
      (!isWord || variables_[name.slot].kind == Kind::Word))
    return variables_[name.slot];
  const Declaration* declaration = whole.declared();
  const std::string key = declaration != nullptr ? normalName(name.text) : "";
  using enum InputDeclaration::Kind;
  if (declaration != nullptr && declaration->isInput(Choice))
    return {Kind::Word, session_.game.valueOf(replaced(session_.inputs.text(key), "-", "_"))};
  if (isWord) return {Kind::Word, name.word.value_or(0)};
  if (declaration == nullptr) return TypedValue::of(tested_->number);
  if (declaration->isDeck())
    return TypedValue::of(dice::Pool::deck(pools_, session_.dice.at(name.text)));
  if (declaration->isInput(Notation)) return TypedValue::of(rollNotation(name));
  if (declaration->isInput(Flag)) return TypedValue::of(session_.inputs.flag(key));
  if (declaration->isInput(Number))
    return TypedValue::of(static_cast<std::int64_t>(session_.inputs.decimal(key)));
  return TypedValue::of(roll(whole));
}

std::int64_t Evaluator::fixed(const Expression& expression, std::string_view what,
                              std::int64_t least) {
  const std::int64_t value = number(expression).constant();
  requireAtLeast(expression.place, value, what, least);
  return value;
}

TypedValue Evaluator::combine(const Expression& whole, const Chain& chain) {
  TypedValue left = evaluate(*chain.first);
  for (const Chain::Link& link : chain.links) {
    if (link.sign == Infix::Where) {
      left.pool = left.pool.where([&](const dice::Face& face) {
        const ScopedAssign it(tested_, &face);
        const ScopedAssign inTest(isInTest_, true);
        return number(*link.operand);
      });
    } else if (link.sign == Infix::With || link.sign == Infix::Without) {
      const dice::Pool right = evaluate(*link.operand).pool;
      left.pool = link.sign == Infix::With ? left.pool.with(right) : left.pool.without(right);
      if (left.pool.most() > maxPool) requireFewDice(left.pool.size(), whole.place);
    } else {
      left = TypedValue::of(operate(left, link));
    }
  }
  return left;
}

Value Evaluator::operate(const TypedValue& left, const Chain::Link& link) {
  // What an input rules out may not make sense, as in: n > 0 and x / n > 2.
  if (left.kind == Kind::Number && link.sign == Infix::And && left.value.isAlways(0)) return 0;
  if (left.kind == Kind::Number && link.sign == Infix::Or && truthOf(left.value).isAlways(1))
    return 1;
  if (link.sign == Infix::Over) return left.number() / fixed(*link.operand, "a divisor", 1);
  const TypedValue right = evaluate(*link.operand);
  const Value a = left.number();
  const Value b = right.number();
  switch (link.sign) {
    case Infix::Or: return a || b;
    case Infix::And: return a && b;
    case Infix::Plus: return a + b;
    case Infix::Minus: return a - b;
    case Infix::Times: return a * b;
    case Infix::Equal: return a == b;
    case Infix::NotEqual: return a != b;
    case Infix::Less: return a < b;
    case Infix::AtMost: return a <= b;
    case Infix::Greater: return a > b;
    default: return a >= b;
  }
}

TypedValue Evaluator::call(const Call& call) {
  if (const auto* table = call.declaration->as<Table>())
    return TypedValue::of(lookUp(*table, number(call.arguments.front())));
  TypedValues frame;
  for (const Expression& argument : call.arguments) frame.push_back(evaluate(argument));
  frame.resize(call.instance->slots);
  session_.work.steps += frame.size();
  const ScopedAssign own(variables_, std::move(frame));
  const ScopedAssign target(target_, "");
  const ScopedAssign inFunction(isInFunction_, true);
  const ScopedAssign inside(blocks_, blocks_ + 1);
  const std::size_t known = scope_.size();
  for (const Name& parameter : call.instance->parameters) bringIntoScope(parameter);
  for (const Statement& each : call.instance->body)
    play(each);  // Their variables last until the result.
  TypedValue result = evaluate(call.instance->result);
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

TypedValue Evaluator::callBuiltIn(const Expression& whole, const Call& call) {
  using enum BuiltIn;
  const Expression& first = call.arguments.front();
  const Expression& second = call.arguments.back();
  if (whole.namesDie()) return TypedValue::of(roll(whole));
  if (call.builtIn == Sum || call.builtIn == Min || call.builtIn == Max) {
    Value best = number(first);
    for (std::size_t i = 1; i < call.arguments.size(); ++i) {
      const Value next = number(call.arguments[i]);
      best = call.builtIn == Min ? min(best, next) : max(best, next);
    }
    return TypedValue::of(best);
  }

  const dice::Pool pool = evaluate(first).pool;
  if (call.builtIn == Count) return TypedValue::of(pool.size());
  if (call.builtIn == Reroll) return TypedValue::of(reroll(pool, second));
  if (call.builtIn == Draw) return TypedValue::of(draw(pool, call));
  if (call.builtIn == Beats) return TypedValue::of(pool.beats(evaluate(second).pool));
  const dice::End end = call.builtIn == Highest ? dice::End::Highest : dice::End::Lowest;
  if (call.arguments.size() == 1) return TypedValue::of(pool.extreme(end));
  if (second.type.kind == Kind::Dice && pool.most() == 1 && first.as<Of>() == nullptr &&
      !first.means(Name::Meaning::Variable))
    second.place.fail("this says how many dice to keep; to compare the two, write {}({}, {})",
                      call.builtIn == Highest ? "max" : "min", first.place.text, second.place.text);
  return TypedValue::of(pool.keeping(end, number(second)));
}

}  // namespace oddsmith::language
