// Checks dice, both rolled and not yet rolled.

#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/language/check/checker.hpp"

namespace oddsmith::language {
namespace {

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

[[noreturn]] void refuseAsDie(const Expression& die) {
  const std::string_view text = die.place.text;
  const auto* count = die.as<Dot>();
  die.place.fail("a die is needed here, such as d6, d(n) or a die's name; {}",
                 die.declared() != nullptr && die.declared()->isDeck()
                     ? fmt::format("to take cards, write draw({}, n)", text)
                 : count != nullptr && count->base->namesDie()
                     ? fmt::format("put brackets round the roll, as in (3 of {}).{}",
                                   count->base->place.text, count->member.text)
                 : die.means(Name::Meaning::Variable)
                     ? "a variable or an argument holds what was rolled; for dice that are not "
                       "rolled yet, give it dice(d6)"
                 : die.as<PlainDice>() != nullptr
                     ? fmt::format("for dice that each explode, write n of explode(d6), and for "
                                   "one with their total, dice({})",
                                   text)
                 : die.as<Integer>() != nullptr
                     ? fmt::format("write d{0} for a die, or [{0}, {0}] for a list", text)
                     : fmt::format("to make one, first write: die my_die = {}", text));
}

/// Where an input and a die share a name, and dice are needed, it means the die.
void preferDie(Expression& expression) {
  if (expression.namedDie() != nullptr)
    std::get<Name>(expression.node).declaration = expression.namedDie();
}

}  // namespace

void requireFewSides(const Place& place, std::int64_t sides) {
  if (sides < 1 || sides > dice::DieType::maxFaces)
    place.fail("a die in a pool has from 1 to 1,000 sides, and this has {}", sides);
}

void Checker::requireNumbers(const Type& pool, const Expression& expression) {
  for (const Declaration* die : pool.dice) {
    const Sides& listed = *die->as<Sides>();
    if (std::ranges::any_of(listed.sides,
                            [](const Sides::Side& side) { return side.symbols.empty(); }))
      continue;
    const std::string text(expression.place.text);
    if (listed.sides.front().die)
      expression.place.fail("the dice from {} are not rolled yet; write roll({})",
                            inQuotes(die->name.text), text);
    expression.place.fail("{} has symbols, not numbers; count one of them, as in {}.{}",
                          inQuotes(die->name.text),
                          expression.as<Name>() != nullptr ? text : '(' + text + ')',
                          symbolsOf({.dice = {die}}).back());
  }
}

Type Checker::dice(Expression& expression, std::string_view user) {
  preferDie(expression);
  check(expression);
  return asDice(expression, user);
}

Type Checker::asDice(Expression& checked, std::string_view user) {
  if (rolled(checked).kind == Kind::Dice) return checked.type;
  const auto assigned = checked.means(Name::Meaning::Variable)
                            ? frame_.lastAssigned.find(checked.as<Name>()->slot)
                            : frame_.lastAssigned.end();
  const Expression& made = assigned != frame_.lastAssigned.end() ? *assigned->second : checked;
  std::string advice = bracketAdvice(made);
  const auto* chain = checked.as<Chain>();
  if (const Chain::Link* test = checked.comparison())
    advice = fmt::format("; to pick dice, write {} where it {} {}", chain->first->place.text,
                         test->signText(), test->operand->place.text);
  if (advice.empty() && ((chain != nullptr && chain->links.front().sign == Infix::Plus) ||
                         made.type.kind == Kind::Dice))
    advice = "; '+' adds up, and 'with' joins pools";
  if (made.as<Notation>() != nullptr || made.rolls)
    advice =
        "; dice notation gives its total, and a pool is written as in 3 of d6!, or highest(4d6, 3)";
  if (advice.empty() && checked.type.isNumeric())
    advice = user == "reroll" ? "; write reroll(pool, pool where it = 1)"
             : user == "with" ? "; for a die that is set to a face, write face(d6, 6)"
                              : "; dice are written as 3d6, or as n of d6";
  checked.place.fail("{} needs dice, and this is {}{}", user, checked.type.inWords(), advice);
}

Type Checker::die(Expression& expression, bool mayBeRecord) {
  const DepthGuard guard(work_, expression.place);
  Type type{Kind::Unrolled};
  auto* call = std::get_if<Call>(&expression.node);
  if (auto* choice = std::get_if<Conditional>(&expression.node)) {
    const Constness test = number(*choice->test).constness;
    die(*choice->ifTrue, mayBeRecord);
    die(*choice->ifFalse, mayBeRecord);
    type = joined(*choice->ifTrue, *choice->ifFalse).dependingOn(test);
  } else if (const Declaration* named = expression.namedDie();
             named != nullptr && named->as<InputDeclaration>() == nullptr) {
    preferDie(expression);
    type = named->as<Sides>() != nullptr ? Type{Kind::Unrolled, Constness::Input, {named}}
                                         : derivedDice_[named];
  } else if (expression.calls(BuiltIn::D)) {
    Expression& sides = call->arguments.front();
    type.constness = number(sides).constness;
    if (const auto* literal = sides.as<Integer>())
      requireAtLeast(sides.place, literal->value, "a number of sides", 1);
  } else if (expression.calls(BuiltIn::Explode)) {
    type = die(call->arguments.front());
    if (!symbolsOf(type).empty())
      call->arguments.front().place.fail(
          "only a die of numbers can explode; for more dice, write a 'repeat'");
    type.dice.clear();
  } else if (expression.as<Notation>() != nullptr ||
             (expression.as<PlainDice>() != nullptr && expression.namesDie())) {
    checkAsNotation(expression);
  } else {
    type = checkWithoutRolling(expression);
    if (type.kind != Kind::Unrolled && (!mayBeRecord || type.kind != Kind::Record))
      refuseAsDie(expression);
  }
  if (type.kind == Kind::Invalid) throw AlreadyReported();
  expression.rolls = false;
  return expression.type = type;
}

Type Checker::unrolled(Expression& expression) {
  if (auto* choice = std::get_if<Conditional>(&expression.node)) {
    const Constness test = number(*choice->test).constness;
    const Type first = unrolled(*choice->ifTrue);
    return expression.type = first.joinedWith(unrolled(*choice->ifFalse)).value().dependingOn(test);
  }
  checkAsNotation(expression);
  if (expression.namesDie()) return die(expression);
  return expression.type.kind == Kind::Unrolled ? expression.type
                                                : Type{Kind::Unrolled, Constness::Input};
}

void Checker::checkAsNotation(Expression& expression) {
  const DepthGuard guard(work_, expression.place);
  auto* roll = std::get_if<Of>(&expression.node);
  expression.type = {Kind::Number};
  if (const auto* plain = expression.as<PlainDice>()) {
    requireFewSides(expression.place, plain->sides);
  } else if (const auto* notation = expression.as<Notation>()) {
    expression.place.locating([&] { dice::Expression::parse(notation->text); });
  } else if (expression.isArithmetic()) {
    for (Expression* each : expression.operands()) checkAsNotation(*each);
    if (std::ranges::count(expression.as<Chain>()->links, Infix::Mod, &Chain::Link::sign) > 0)
      expression.place.fail("dice notation has no 'mod'; declare a die, as in: die my_die = {}",
                            expression.place.text);
  } else if (roll != nullptr) {
    number(*roll->count);
    die(*roll->die);
  } else if (expression.namesDie()) {
    die(expression);
  } else if (checkWithoutRolling(expression).kind != Kind::Unrolled) {
    asNumber(expression);
  }
}

Type Checker::typeOf(const Expression& whole, Of& roll) {
  const Constness count = number(*roll.count).constness;
  if (roll.die->calls(BuiltIn::Face)) return check(*roll.die).dependingOn(count);
  const Type one = die(*roll.die, /*mayBeRecord=*/true);
  if (one.kind == Kind::Record) return Type::listOf(one).dependingOn(count);
  requireMayRoll(whole.place);
  return {Kind::Dice, Constness::Rolled, one.dice};
}

Type Checker::typeOfSymbolCount(const Type& pool, Dot& count) {
  const std::string& symbol = count.member.text;
  const Strings known = symbolsOf(pool);
  work_.steps += known.size();
  if (!contains(known, symbol))
    count.member.place.fail(
        "no die in {} has the symbol {}; {}",
        count.base->means(Name::Meaning::It) ? "this pool" : inQuotes(count.base->place.text),
        inQuotes(symbol),
        known.empty() ? "for a number, write count(pool where it = 6)" : suggestion(symbol, known));
  return {Kind::Number, pool.constness};
}

Type Checker::typeOfPools(Chain& chain) {
  preferDie(*chain.first);
  const bool isList = check(*chain.first).kind == Kind::List;
  Type all = isList ? chain.first->type : asDice(*chain.first, chain.links.front().signText());
  for (Chain::Link& link : chain.links) {
    if (link.sign == Infix::Where) {
      all = all.dependingOn(checkTest(all, *link.operand));
    } else if (isList) {
      if (link.sign == Infix::Without)
        link.operand->place.fail("items leave a list by a test, as in: list where it.hp > 0");
      list(*link.operand, "with");
      all = joined(*chain.first, *link.operand).joinedWith(all).value_or(all);
    } else {
      Type other = dice(*link.operand, link.signText());
      all = all.dependingOn(other.constness);
      if (link.sign == Infix::With) all.dice.merge(other.dice);
    }
  }
  return all;
}

Type Checker::typeOfDiceFunction(Expression& whole, Call& call) {
  using enum BuiltIn;
  Expression& first = call.arguments.front();
  if (call.builtIn == Dice) return unrolled(first);
  if (call.builtIn == Face) return typeOfFace(call);
  if (whole.namesDie()) {
    requireMayRoll(whole.place);
    const bool hasRolledSides = die(whole).constness == Constness::Rolled && call.builtIn == D;
    return {hasRolledSides ? Kind::Number : Kind::Dice, Constness::Rolled};
  }
  if (call.builtIn != Sum) preferDie(first);
  if (check(first).kind == Kind::List) return typeOfListFunction(call, first.type);
  if (call.builtIn == Sum) {
    rolled(first);
    return asNumeric(first);
  }
  return typeOfPoolFunction(whole, call, asDice(first, call.callee.text));
}

Type Checker::typeOfFace(Call& call) {
  const Type one = die(call.arguments.front());
  checkWantedFace(one, call.arguments.back());
  return {Kind::Dice, Constness::Rolled, one.dice};
}

void Checker::checkWantedFace(const Type& dice, Expression& face) {
  if (!face.means(Name::Meaning::Symbol)) {
    number(face);
    return;
  }
  const Strings known = symbolsOf(dice);
  if (const std::string& symbol = face.as<Name>()->text; !contains(known, symbol))
    face.place.fail("these dice do not have the symbol {}; {}", inQuotes(symbol),
                    known.empty() ? "write a number" : suggestion(symbol, known));
}

Type Checker::typeOfPoolFunction(const Expression& whole, Call& call, const Type& pool) {
  using enum BuiltIn;
  Expression& first = call.arguments.front();
  Expression& second = call.arguments[std::min<std::size_t>(1, call.arguments.size() - 1)];
  Type total{Kind::Number, pool.constness};
  Type changed{Kind::Dice, Constness::Rolled, pool.dice};
  const BuiltIn function = call.builtIn.value();
  if (function == Draw || function == First || function == Reroll || function == Roll)
    requireMayRoll(whole.place);
  switch (function) {
    case Count:
    case LargestSet:
    case Distinct: return total;
    case Draw:
    case First: number(second); return changed;
    case Roll:
      changed.dice.clear();
      if (pool.dice.empty() || !std::ranges::all_of(pool.dice, &Declaration::isDeck))
        first.place.fail(
            "these dice are rolled already; roll(...) is for dice that are drawn from a bag");
      for (const Declaration* bag : pool.dice) {
        for (const Sides::Side& card : bag->as<Sides>()->sides) {
          if (!card.die)
            card.place.fail(
                "this is rolled on line {}, so it must name a die that is declared above",
                whole.place.line());
          changed.dice.insert(card.die->type.dice.begin(), card.die->type.dice.end());
        }
      }
      return changed;
    case Reroll:
    case Turn: {
      const Expression& picked =
          second.as<Chain>() != nullptr ? *second.as<Chain>()->first : second;
      if (picked.as<PlainDice>() != nullptr || picked.as<Of>() != nullptr)
        picked.place.fail(
            "this rolls new dice; name the pool first, and write {}(pool, pool where it = 1{})",
            call.callee.text, function == Turn ? ", 6" : "");
      dice(second, call.callee.text);
      if (function == Turn) checkWantedFace(pool, call.arguments.back());
      if (function == Reroll && std::ranges::any_of(pool.dice, &Declaration::isDeck))
        first.place.fail("cards cannot be rolled; draw others, as in draw(cards without hand, 2)");
      return changed;
    }
    default: requireNumbers(pool, first);
  }
  if (function == Beats) {
    dice(second, "beats");
    return total.dependingOn(asNumber(second).constness);
  }
  return call.arguments.size() == 1 ? total : pool.dependingOn(number(second).constness);
}

}  // namespace oddsmith::language
