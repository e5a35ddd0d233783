#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/language/check/checker.hpp"

namespace oddsmith::language {
namespace {

Type numberFrom(const Type& a, const Type& b = {}) {
  return {Type::Kind::Number, std::max(a.constness, b.constness)};
}

Strings symbolsOf(const Type& pool) {
  std::set<std::string> symbols;
  for (const Declaration* die : pool.dice) {
    for (const Sides::Side& side : die->as<Sides>()->sides) {
      for (const auto& symbol : side.symbols) symbols.insert(symbol.first.text);
    }
  }
  return {symbols.begin(), symbols.end()};
}

/// `a - b of d6` rolls b dice and subtracts them, which is seldom what was meant.
std::string bracketAdvice(const Expression& made) {
  const auto* chain = made.as<Chain>();
  const Of* roll = chain == nullptr ? nullptr : chain->links.back().operand->as<Of>();
  if (roll == nullptr) return "";
  const std::string_view all = made.place.text;
  const auto split = static_cast<std::size_t>(roll->die->place.text.data() - all.data());
  const std::size_t keyword = lowerCase(all.substr(0, split)).rfind("of");
  return fmt::format("; did you mean ({}) {}?", trimmed(all.substr(0, keyword)),
                     all.substr(keyword));
}

void requireDie(const Expression& die) {
  if (die.namesDie()) return;
  const std::string_view text = die.place.text;
  const auto* count = die.as<SymbolCount>();
  die.place.fail("a die is needed here, such as d6, d(n) or a die's name; {}",
                 die.declared() != nullptr && die.declared()->isDeck()
                     ? fmt::format("to take cards, write draw({}, n)", text)
                 : count != nullptr ? fmt::format("put brackets round the roll, as in (3 of {}).{}",
                                                  count->pool->place.text, count->symbol.text)
                 : die.means(Name::Meaning::Variable)
                     ? "a variable holds what was rolled, and cannot be rolled again"
                 : die.as<PlainDice>() != nullptr
                     ? fmt::format("for dice that each explode, write n of explode(d6), and for "
                                   "one with their total, first write: die my_die = {}",
                                   text)
                     : fmt::format("to make one, first write: die my_die = {}", text));
}

/// `it = 5 or 6` is always true.
void requireWholeTest(const Expression& left, const Expression& right) {
  const Chain::Link* test = left.comparison();
  if (test == nullptr || right.as<Integer>() == nullptr) return;
  right.place.fail("each side of 'or' is a test of its own; write {} or {} {} {}", left.place.text,
                   left.as<Chain>()->first->place.text, test->signText(), right.place.text);
}

}  // namespace

Type Checker::check(Expression& expression) {
  const DepthGuard guard(work_, expression.place);
  expression.type =
      std::visit([&](auto& node) { return this->typeOf(expression, node); }, expression.node);
  if (expression.type.kind == Kind::Invalid) throw AlreadyReported();
  return expression.type;
}

Type Checker::number(Expression& expression) {
  check(expression);
  return asNumber(expression);
}

Type Checker::asNumber(const Expression& checked) {
  if (checked.type.kind == Kind::Word)
    checked.place.fail(
        "a number is needed here, and this is a word; a word can only be assigned, or compared "
        "with = or !=");
  requireNumbers(checked.type, checked);
  return numberFrom(checked.type);
}

void Checker::requireNumbers(const Type& pool, const Expression& expression) {
  for (const Declaration* die : pool.dice) {
    if (std::ranges::any_of(die->as<Sides>()->sides,
                            [](const Sides::Side& side) { return side.symbols.empty(); }))
      continue;
    const std::string text(expression.place.text);
    expression.place.fail("{} has symbols, not numbers; count one of them, as in {}.{}",
                          inQuotes(die->name.text),
                          expression.as<Name>() != nullptr ? text : '(' + text + ')',
                          symbolsOf({.dice = {die}}).back());
  }
}

Type Checker::dice(Expression& expression, std::string_view user) {
  if (check(expression).kind == Kind::Dice) return expression.type;
  const auto assigned = expression.means(Name::Meaning::Variable)
                            ? frame_.lastAssigned.find(expression.as<Name>()->slot)
                            : frame_.lastAssigned.end();
  std::string advice =
      bracketAdvice(assigned != frame_.lastAssigned.end() ? *assigned->second : expression);
  const auto* chain = expression.as<Chain>();
  if (const Chain::Link* test = expression.comparison())
    advice = fmt::format("; to pick dice, write {} where it {} {}", chain->first->place.text,
                         test->signText(), test->operand->place.text);
  if (advice.empty() && chain != nullptr && chain->links.front().sign == Infix::Plus)
    advice = "; '+' adds up, and 'with' joins pools";
  if (advice.empty())
    advice = user == "reroll" ? "; write reroll(pool, pool where it = 1)"
                              : "; dice are written as 3d6, or as n of d6";
  expression.place.fail("{} needs dice, and this is {}{}", user,
                        expression.type.kind == Kind::Word ? "a word" : "a number", advice);
}

Constness Checker::fixed(Expression& expression, std::string_view what, std::int64_t least) {
  if (number(expression).constness == Constness::Rolled)
    expression.place.fail(
        "{} must be fixed, and this depends on a roll or a 'repeat'; use only numbers, inputs and "
        "'for' counters",
        what);
  if (const auto* literal = expression.as<Integer>())
    requireAtLeast(expression.place, literal->value, what, least);
  return expression.type.constness;
}

void Checker::requireMayRoll(const Place& place) const {
  if (isInTest_)
    place.fail(
        "nothing may be rolled after 'where' or 'while', or in 'say'; roll it into a variable "
        "first");
}

void Checker::preferWord(Expression& checked) {
  if (checked.type.kind != Kind::Word && checked.as<Name>() != nullptr && checked.as<Name>()->word)
    checked.type = {Kind::Word};
}

Type Checker::typeOf(const Expression& /*whole*/, Integer& /*number*/) { return {Kind::Number}; }

Type Checker::typeOf(const Expression& whole, PlainDice& dice) const {
  requireMayRoll(whole.place);
  requireFewSides(whole.place, dice.sides);
  return {Kind::Dice, Constness::Rolled};
}

Type Checker::typeOf(const Expression& whole, Name& name) {
  switch (name.meaning) {
    case Name::Meaning::Unknown: return {};
    case Name::Meaning::Word: return {Kind::Word};
    case Name::Meaning::It: requireNumbers(tested_, whole); return numberFrom(tested_);
    case Name::Meaning::Variable: {
      const Type& type = frame_.variables[name.slot];
      if (frame_.isOfDie && (type.constness == Constness::Rolled || type.kind == Kind::Dice))
        name.place.fail(
            "a die cannot depend on {}, which holds what was rolled; write a function instead",
            inQuotes(name.text));
      return type;
    }
    case Name::Meaning::Declared: break;
  }
  const Declaration& declaration = *name.declaration;
  if (declaration.isDeck()) return {Kind::Dice, Constness::Input, {&declaration}};
  if (!whole.namesDie())
    return {declaration.words.empty() ? Kind::Number : Kind::Word, Constness::Input};
  requireMayRoll(name.place);
  if (declaration.as<DerivedDie>() != nullptr) return derivedDice_[&declaration];
  if (declaration.as<Sides>() != nullptr) return {Kind::Dice, Constness::Rolled, {&declaration}};
  return {Kind::Number, Constness::Rolled};
}

Type Checker::typeOf(const Expression& whole, Of& roll) {
  requireMayRoll(whole.place);
  number(*roll.count);
  if (roll.die->means(Name::Meaning::Unknown)) return {};
  requireDie(*roll.die);
  return {Kind::Dice, Constness::Rolled, check(*roll.die).dice};
}

Type Checker::typeOf(const Expression& /*whole*/, SymbolCount& count) {
  const std::string& symbol = count.symbol.text;
  const bool isIt = count.pool->means(Name::Meaning::It);
  const Type pool = isIt ? tested_ : dice(*count.pool, "." + symbol);
  const Strings known = symbolsOf(pool);
  work_.steps += known.size();
  if (!contains(known, symbol))
    count.symbol.place.fail(
        "no die in {} has the symbol {}; {}", isIt ? "this pool" : inQuotes(count.pool->place.text),
        inQuotes(symbol),
        known.empty() ? "for a number, write count(pool where it = 6)" : suggestion(symbol, known));
  return numberFrom(pool);
}

Type Checker::typeOf(const Expression& /*whole*/, Prefix& prefix) {
  return number(*prefix.operand);
}

Type Checker::typeOfPools(Chain& chain) {
  Type pool = dice(*chain.first, chain.links.front().signText());
  for (Chain::Link& link : chain.links) {
    Type other;
    if (link.sign == Infix::Where) {
      const ScopedAssign it(tested_, pool);
      const ScopedAssign inTest(isInTest_, true);
      other = number(*link.operand);
    } else {
      other = dice(*link.operand, link.signText());
    }
    pool.constness = std::max(pool.constness, other.constness);
    if (link.sign == Infix::With) pool.dice.merge(other.dice);
  }
  return pool;
}

Type Checker::typeOf(const Expression& /*whole*/, Chain& chain) {
  const Infix sign = chain.links.front().sign;
  if (sign == Infix::Where || sign == Infix::With || sign == Infix::Without)
    return typeOfPools(chain);
  Expression& first = *chain.first;
  Type result = check(first);
  if (sign == Infix::Equal || sign == Infix::NotEqual) {
    Expression& second = *chain.links.front().operand;
    result = numberFrom(result, check(second));
    if (first.type.kind == Kind::Word || second.type.kind == Kind::Word) {
      checkWordBeside(first, second);
      checkWordBeside(second, first);
    } else {
      asNumber(first);
      asNumber(second);
    }
    return result;
  }
  result = asNumber(first);
  const Expression* previous = &first;
  for (Chain::Link& link : chain.links) {
    if (link.sign == Infix::Or) requireWholeTest(*previous, *link.operand);
    result = numberFrom(result, link.sign == Infix::Over
                                    ? Type{Kind::Number, fixed(*link.operand, "a divisor", 1)}
                                    : number(*link.operand));
    previous = &*link.operand;
  }
  return result;
}

void Checker::checkWordBeside(Expression& side, const Expression& other) {
  if (side.means(Name::Meaning::It))
    side.place.fail("'it' is a number here; to test for a symbol, write it.{}", other.place.text);
  preferWord(side);
  if (side.type.kind != Kind::Word)
    side.place.fail("this is compared with a word, so it must be a word too");
  const Declaration* owner = other.as<Name>() != nullptr ? other.as<Name>()->declaration : nullptr;
  if (!side.means(Name::Meaning::Word) || owner == nullptr || owner->words.empty()) return;
  if (const std::string& word = side.as<Name>()->text; !contains(owner->words, word))
    side.place.fail("{} is never {}; its words are {}", inQuotes(owner->name.text), inQuotes(word),
                    listed(owner->words));
}

Type Checker::typeOf(const Expression& whole, Call& call) {
  Expression& first = call.arguments.front();
  if (call.declaration != nullptr)
    return call.declaration->as<Table>() != nullptr ? number(first) : instantiate(call);
  if (!call.builtIn) return {};
  switch (*call.builtIn) {
    case BuiltIn::D:
      requireMayRoll(whole.place);
      fixed(first, "a number of sides", 1);
      return {Kind::Dice, Constness::Rolled};
    case BuiltIn::Explode:
      requireMayRoll(whole.place);
      if (first.means(Name::Meaning::Unknown)) return {};
      requireDie(first);
      if (!symbolsOf(check(first)).empty())
        first.place.fail("only a die of numbers can explode; for more dice, write a 'repeat'");
      return {Kind::Dice, Constness::Rolled};
    case BuiltIn::Sum:
    case BuiltIn::Min:
    case BuiltIn::Max: {
      Type result;
      for (Expression& argument : call.arguments) result = numberFrom(result, number(argument));
      return result;
    }
    default: return typeOfPoolFunction(whole, call);
  }
}

Type Checker::typeOfPoolFunction(const Expression& whole, Call& call) {
  Expression& first = call.arguments.front();
  Expression& second = call.arguments.back();
  const Type pool = dice(first, call.callee.text);
  if (call.builtIn == BuiltIn::Count) return numberFrom(pool);
  if (call.builtIn == BuiltIn::Draw) {
    requireMayRoll(whole.place);
    number(second);
    return {Kind::Dice, Constness::Rolled, pool.dice};
  }
  if (call.builtIn == BuiltIn::Reroll) {
    requireMayRoll(whole.place);
    const Expression& picked = second.as<Chain>() != nullptr ? *second.as<Chain>()->first : second;
    if (picked.as<PlainDice>() != nullptr || picked.as<Of>() != nullptr)
      picked.place.fail(
          "this rolls new dice; name the pool first, and write reroll(pool, pool where it = 1)");
    dice(second, "reroll");
    if (std::ranges::any_of(pool.dice, &Declaration::isDeck))
      first.place.fail("cards cannot be rolled; draw others, as in draw(cards without hand, 2)");
    return {Kind::Dice, Constness::Rolled, pool.dice};
  }
  requireNumbers(pool, first);
  if (call.builtIn == BuiltIn::Beats) {
    dice(second, "beats");
    return numberFrom(pool, asNumber(second));
  }
  if (call.arguments.size() == 1) return numberFrom(pool);
  return {Kind::Dice, std::max(pool.constness, number(second).constness), pool.dice};
}

void requireAtLeast(const Place& place, std::int64_t value, std::string_view what,
                    std::int64_t least) {
  if (value < least) place.fail("{} must be {} or more, and this is {}", what, least, value);
}

void requireFewSides(const Place& place, std::int64_t sides) {
  if (sides < 1 || sides > dice::DieType::maxFaces)
    place.fail("a die has from 1 to 1,000 sides, and this has {}", sides);
}

}  // namespace oddsmith::language
