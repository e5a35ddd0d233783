// Checks names, arithmetic and calls.

#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith::language {
namespace {

/// `it = 5 or 6` is always true.
void requireWholeTest(const Expression& left, const Expression& right) {
  const Chain::Link* test = left.comparison();
  if (test == nullptr || right.as<Integer>() == nullptr) return;
  right.place.fail("each side of 'or' is a test of its own; write {} or {} {} {}", left.place.text,
                   left.as<Chain>()->first->place.text, test->signText(), right.place.text);
}

/// Refuses what is compared with a decimal and was surely meant otherwise.
void requireMeantBesideDecimal(const Expression& side, const Expression& other) {
  if (other.type.kind != Type::Kind::Decimal) return;
  if (side.type.kind == Type::Kind::Dice && other.place.text.ends_with('%') &&
      other.as<Decimal>() != nullptr)
    other.place.fail("{} is the number {}; to roll for it, write chance({})", other.place.text,
                     other.as<Decimal>()->value.text(), other.place.text);
  const auto* chain = side.as<Chain>();
  if (chain != nullptr && chain->links.back().sign == Infix::Over &&
      !chain->links.back().isOfDecimals)
    side.place.fail(
        "this '/' rounds down, and is compared with a decimal; write 1.0 * {0} to divide exactly, "
        "or floor({0}) to round",
        side.place.text);
}

}  // namespace

Type Checker::checkWithoutRolling(Expression& expression) {
  const DepthGuard guard(work_, expression.place);
  const auto typeOfDice = [&](Kind kind) {
    requireMayRoll(expression.place);
    checkAsNotation(expression);
    return Type{kind, Constness::Rolled};
  };
  const Overloaded typeOfNode{[](Integer& /*number*/) { return Type{Kind::Number}; },
                              [](Decimal& /*number*/) { return Type{Kind::Decimal}; },
                              [](Text& /*text*/) { return Type{Kind::Word}; },
                              [](StatisticText& /*inFigure*/) { return Type(); },
                              [&](PlainDice& /*dice*/) { return typeOfDice(Kind::Dice); },
                              [&](Notation& /*dice*/) { return typeOfDice(Kind::Number); },
                              [&](auto& node) { return this->typeOf(expression, node); }};
  expression.rolls = false;
  expression.type = std::visit(typeOfNode, expression.node);
  if (expression.type.kind == Kind::Invalid) throw AlreadyReported();
  return expression.type;
}

Type Checker::check(Expression& expression) {
  checkWithoutRolling(expression);
  const auto* name = expression.as<Name>();
  const bool isMention = name != nullptr ? !name->isHidden() : &expression.root() != &expression;
  return isMention ? rolled(expression) : expression.type;
}

Type Checker::rolled(Expression& checked) const {
  if (checked.type.kind != Kind::Unrolled) return checked.type;
  requireMayRoll(checked.place);
  checked.rolls = true;
  const bool isPool = !checked.type.dice.empty();
  return checked.type = {isPool ? Kind::Dice : Kind::Number, Constness::Rolled, checked.type.dice};
}

Type Checker::number(Expression& expression) {
  // A test, a count or a position means the same inside `floor` as anywhere else.
  const ScopedAssign roundsDown(frame_.dividesExactly, false);
  numeric(expression);
  return asNumber(expression);
}

Type Checker::numeric(Expression& expression) {
  check(expression);
  rolled(expression);
  return asNumeric(expression);
}

Type Checker::asNumber(const Expression& checked) {
  if (checked.type.kind == Kind::Decimal)
    checked.place.fail(
        "a whole number is needed here, and this is a decimal; write floor({0}), ceil(...) or "
        "round(...), or to roll for it, chance({0})",
        checked.place.text);
  return asNumeric(checked);
}

Type Checker::asNumeric(const Expression& checked) {
  const Type& type = checked.type;
  const std::string_view text = checked.place.text;
  if (type.kind == Kind::Word)
    checked.place.fail(
        "a number is needed here, and this is a word; a word can only be assigned, or compared "
        "with = or !=");
  if (type.kind == Kind::List)
    checked.place.fail(
        "a number is needed here, and this is {}; write count({}), sum(...), or take one item with "
        "[position]",
        type.inWords(), text);
  if (type.kind == Kind::Record)
    checked.place.fail("a number is needed here, and this is {}; take one of its fields: {}",
                       type.inWords(),
                       listed(type.record->as<KindDeclaration>()->fieldNames(), "or"));
  requireNumbers(type, checked);
  return {type.kind == Kind::Decimal ? Kind::Decimal : Kind::Number, type.constness};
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
  if (checked.type.kind == Kind::Word || checked.as<Name>() == nullptr || !checked.as<Name>()->word)
    return;
  checked.type = {Kind::Word};
  checked.rolls = false;
}

Type Checker::typeOf(const Expression& whole, Name& name) {
  switch (name.meaning) {
    case Name::Meaning::Unknown:
    case Name::Meaning::Symbol: return {};
    case Name::Meaning::Word: return {Kind::Word};
    case Name::Meaning::It:
      if (tested_.kind == Kind::List) return tested_.itemType();
      requireNumbers(tested_, whole);
      return {Kind::Number, tested_.constness};
    case Name::Meaning::Variable: {
      const Type& type = frame_.variables[name.slot];
      if (frame_.isOfDie && (type.constness == Constness::Rolled || type.kind == Kind::Dice))
        name.place.fail(
            "a die cannot depend on {}, which holds what was rolled; write a function instead",
            inQuotes(name.text));
      if (frame_.isOfFigure && name.declaration != nullptr)
        name.place.fail(
            "{0} differs from trial to trial; write a statistic of it, such as mean({1})",
            inQuotes(name.text), name.text);
      return type.kind == Kind::Unset ? Type() : type;
    }
    case Name::Meaning::Declared: break;
  }
  const Declaration& declaration = *name.declaration;
  if (declaration.isDeck()) return {Kind::Dice, Constness::Input, {&declaration}};
  if (declaration.as<InputDeclaration>() != nullptr) return typeOfInput(declaration);
  requireMayRoll(name.place);
  if (declaration.as<Sides>() != nullptr) return {Kind::Dice, Constness::Rolled, {&declaration}};
  const Type& derived = derivedDice_[&declaration];
  return derived.kind == Kind::Invalid ? derived
                                       : Type{Kind::Dice, Constness::Rolled, derived.dice};
}

Type Checker::joined(const Expression& one, const Expression& other) {
  const std::optional<Type> both = one.type.joinedWith(other.type);
  if (!both)
    other.place.fail("this is {}, beside {}; they must be of one type", other.type.inWords(),
                     one.type.inWords());
  if (both->isNumeric()) {
    asNumeric(one);
    asNumeric(other);
  }
  return *both;
}

Type Checker::typeOf(const Expression& /*whole*/, Conditional& choice) {
  const Constness test = number(*choice.test).constness;
  Expression& first = *choice.ifTrue;
  Expression& second = *choice.ifFalse;
  check(first);
  check(second);
  if (first.type.kind == Kind::Word) preferWord(second);
  if (second.type.kind == Kind::Word) preferWord(first);
  if (first.type.kind == Kind::Unrolled && second.type.kind != Kind::Unrolled)
    second.place.fail("the other arm is not rolled yet; write dice({}) here too",
                      second.place.text);
  return joined(first, second).dependingOn(test);
}

Type Checker::typeOf(const Expression& /*whole*/, Prefix& prefix) {
  return prefix.sign == Prefix::Sign::Not ? number(*prefix.operand) : numeric(*prefix.operand);
}

Type Checker::typeOf(const Expression& whole, Chain& chain) {
  const Infix sign = chain.links.front().sign;
  if (sign == Infix::Where || sign == Infix::With || sign == Infix::Without)
    return typeOfPools(chain);
  if (whole.comparison() != nullptr) return typeOfComparison(chain);
  const auto operand = [&](Expression& each) {
    return sign < Infix::Plus ? number(each) : numeric(each);
  };
  Type result = operand(*chain.first);
  const Expression* previous = &*chain.first;
  for (Chain::Link& link : chain.links) {
    if (link.sign == Infix::Or) requireWholeTest(*previous, *link.operand);
    result = result.joinedWith(operand(*link.operand)).value();
    if (link.sign == Infix::Over && frame_.dividesExactly) result.kind = Kind::Decimal;
    link.isOfDecimals = result.kind == Kind::Decimal;
    const auto* literal = link.operand->as<Integer>();
    if (literal != nullptr && link.sign >= Infix::Over)
      requireAtLeast(link.operand->place, literal->value, "a divisor", 1);
    previous = &*link.operand;
  }
  return result;
}

Type Checker::typeOfComparison(Chain& chain) {
  Chain::Link& link = chain.links.front();
  Expression& first = *chain.first;
  Expression& second = *link.operand;
  for (Expression* side : {&first, &second}) {
    check(*side);
    rolled(*side);
  }
  Type result{Kind::Number, std::max(first.type.constness, second.type.constness)};
  if (link.sign <= Infix::NotEqual &&
      (first.type.kind == Kind::Word || second.type.kind == Kind::Word)) {
    checkWordBeside(first, second);
    checkWordBeside(second, first);
    return result;
  }
  link.isOfDecimals = asNumeric(first).joinedWith(asNumeric(second)).value().kind == Kind::Decimal;
  requireMeantBesideDecimal(first, second);
  requireMeantBesideDecimal(second, first);
  return result;
}

void Checker::checkWordBeside(Expression& side, const Expression& other) {
  if (side.means(Name::Meaning::It) && side.type.kind == Kind::Number)
    side.place.fail("'it' is a number here; to test for a symbol, write it.{}", other.place.text);
  preferWord(side);
  if (side.type.kind != Kind::Word)
    side.place.fail("this is compared with a word, so it must be a word too");
  const Declaration* owner = ownerOf(other);
  const bool isSpelled = side.means(Name::Meaning::Word) || side.as<Text>() != nullptr;
  if (!isSpelled || owner == nullptr || owner->words.empty()) return;
  const std::string& word =
      side.as<Text>() != nullptr ? side.as<Text>()->text : side.as<Name>()->text;
  if (!contains(owner->words, word))
    side.place.fail("{} is never {}; its words are {}", inQuotes(owner->name.text), inQuotes(word),
                    listed(owner->words));
}

Type Checker::typeOf(Expression& whole, Call& call) {
  if (call.declaration != nullptr) {
    if (call.declaration->as<KindDeclaration>() != nullptr) return typeOfRecord(whole, call);
    return call.declaration->as<Table>() != nullptr ? number(call.arguments.front())
                                                    : instantiate(call);
  }
  if (!call.builtIn) return {};
  if (call.builtIn == BuiltIn::Pick) return typeOfPick(whole, call);
  return call.builtIn >= BuiltIn::Chance ? typeOfArithmetic(whole, call)
                                         : typeOfDiceFunction(whole, call);
}

Type Checker::typeOfArithmetic(const Expression& whole, Call& call) {
  const bool isChance = call.builtIn == BuiltIn::Chance;
  const bool givesWhole = isChance || call.builtIn >= BuiltIn::Floor;
  const ScopedAssign exactly(frame_.dividesExactly, frame_.dividesExactly || givesWhole);
  Type result{Kind::Number};
  for (Expression& argument : call.arguments) result = result.joinedWith(numeric(argument)).value();
  if (isChance) requireMayRoll(whole.place);
  return givesWhole ? Type{Kind::Number, isChance ? Constness::Rolled : result.constness} : result;
}

void requireAtLeast(const Place& place, std::int64_t value, std::string_view what,
                    std::int64_t least) {
  if (value < least) place.fail("{} must be {} or more, and this is {}", what, least, value);
}

}  // namespace oddsmith::language
