// Declaring dice, holding them unrolled, and rolling them.

#include "oddsmith/dice/explode.hpp"
#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/language/record/evaluator.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::language {
namespace {

dice::Face faceOf(const Sides::Side& side) {
  constexpr std::int64_t mostOnAFace = 1'000'000;
  dice::Face face{side.number};
  for (const auto& [symbol, count] : side.symbols) {
    const std::int64_t total = count + face.countOf(symbol.text);
    if (total > mostOnAFace) symbol.place.fail("a face has 1,000,000 of a symbol at most");
    face.symbols[symbol.text] = static_cast<int>(total);
  }
  return face;
}

}  // namespace

void Evaluator::declare(const Declaration& declaration, const Sides& die) {
  std::map<dice::Face, double> odds;
  double total = 0;
  for (const Sides::Side& side : die.sides) {
    const auto copies = static_cast<double>(
        side.copies ? fixed(*side.copies, die.isDeck ? "a number of cards" : "a number of sides", 0)
                    : 1);
    odds[faceOf(side)] += copies;
    total += copies;
    if (std::ssize(odds) > dice::DieType::maxFaces)
      side.place.fail("a die has 1,000 different faces at most");
    if (die.isDeck && total > maxPool) side.place.fail("a deck has 255 cards at most");
  }
  if (total == 0 && !die.isDeck)
    declaration.name.place.fail("this die has no sides; give it one at least");
  session_.dice.try_emplace(declaration.name.text, declaration.name.text, odds);
}

void Evaluator::declare(const Declaration& declaration, const DerivedDie& die) {
  const std::string& name = declaration.name.text;
  if (die.odds.namesDie()) {
    session_.dice.emplace(name, typeOf(dieOf(die.odds).constant(), die.odds.place))
        .first->second.name = name;
  } else {
    solvedDie(name, die.odds.place, [&](Evaluator& apart) { return apart.number(die.odds); });
  }
}

const dice::DieType& Evaluator::solvedDie(const std::string& name, const Place& place,
                                          const std::function<Value(Evaluator&)>& roll) {
  constexpr int mostSolved = 32;
  if (session_.dice.contains(name)) return session_.dice.at(name);
  if (++session_.solvedDice > mostSolved)
    place.fail("a game has {} dice at most that are made from expressions; list the sides of some",
               mostSolved);
  Recorder apart(Recorder::Use::Solving);
  apart.askForScheduling();
  Evaluator evaluator(session_, apart);
  evaluator.variables_ = variables_;
  evaluator.locate(place);
  apart.measure(name, roll(evaluator));
  Distribution solved;
  try {
    solved = session_.solver.oddsOf(pruned(apart.finish(), {name})).front();
  } catch (const OverBudget&) {
    place.fail(
        "this die's exact odds are too large to work out; write it as a function, which rolls it "
        "each time");
  }
  if (std::ssize(solved.values) > dice::DieType::maxFaces)
    place.fail("this die would have {} faces, and the limit is 1,000; write it as a function",
               withThousands(solved.values.size()));
  return session_.dice.emplace(name, dice::DieType::withOdds(name, solved)).first->second;
}

std::int64_t Evaluator::plainDie(std::int64_t sides, const Place& place) {
  requireFewSides(place, sides);
  const std::string name = fmt::format("d{}", sides);
  if (!session_.dice.contains(name)) {
    pools_.spend(static_cast<std::size_t>(sides));
    session_.dice.emplace(name, dice::DieType::plain(sides));
  }
  return session_.unrolledFor(session_.dice.at(name), name);
}

const dice::DieType& Evaluator::typeOf(std::int64_t die, const Place& place) {
  Unrolled& dice = session_.unrolled[static_cast<std::size_t>(die)];
  if (dice.type == nullptr)
    dice.type = &solvedDie(dice.name, place, [&](Evaluator& apart) {
      return dice::roll(apart.trial_, dice.parsed.value());
    });
  return *dice.type;
}

TypedValue Evaluator::forEachValue(Value index, const Place& place,
                                   const std::function<TypedValue(std::int64_t)>& step) {
  constexpr std::size_t most = 100;
  if (index.isConstant()) return step(index.constant());
  const std::vector<std::int64_t> values = index.possibleValues(most);
  if (values.empty())
    place.fail("this can be more than {} different dice, which is the limit", most);
  TypedValue result{Kind::Unset};
  for (const std::int64_t each : values)
    playOnlyIf(index == each, [&] { result = merged(trial_, index == each, step(each), result); });
  return result;
}

Value Evaluator::dieOf(const Expression& die) {
  const DepthGuard guard(session_.work, die.place);
  const auto held = [](Value index) { return TypedValue{Kind::Unrolled, index}; };
  if (const auto* choice = die.as<Conditional>())
    return either(*choice, [&](const Expression& arm) { return held(dieOf(arm)); }).value;
  if (const auto* plain = die.as<PlainDice>(); plain != nullptr && plain->count == 1)
    return plainDie(plain->sides, die.place);
  if (const Declaration* named = die.namedDie();
      named != nullptr && named->as<InputDeclaration>() == nullptr)
    return session_.unrolledFor(session_.dice.at(named->name.text));
  if (die.calls(BuiltIn::D)) {
    const Expression& argument = die.as<Call>()->arguments.front();
    return forEachValue(sidesOf(argument), argument.place,
                        [&](std::int64_t sides) { return held(plainDie(sides, argument.place)); })
        .value;
  }
  if (die.calls(BuiltIn::Explode)) {
    const auto explode = [&](std::int64_t index) {
      const dice::DieType& base = typeOf(index, die.place);
      const std::string name = "exploding " + base.name;
      if (!session_.dice.contains(name)) {
        pools_.spend(dice::DieType::maxFaces * 10);
        session_.dice.emplace(name, die.place.locating([&] { return exploding(base); }));
      }
      return held(session_.unrolledFor(session_.dice.at(name)));
    };
    return forEachValue(dieOf(die.as<Call>()->arguments.front()), die.place, explode).value;
  }
  if (die.type.kind == Kind::Unrolled && die.as<Notation>() == nullptr) return evaluate(die).value;
  const std::string text = notationOf(die);
  return die.place.locating([&] { return session_.unrolledFor(text, text); });
}

std::string Evaluator::notationOf(const Expression& dice) {
  const DepthGuard guard(session_.work, dice.place);
  const auto known = [&](Value value, const Expression& part) {
    if (!value.isConstant())
      part.place.fail(
          "here this must be fixed, and it depends on a roll or a 'repeat'; keep the dice alone, "
          "and add the rest when they are rolled");
    return value.constant();
  };
  if (const auto* notation = dice.as<Notation>()) return notation->text;
  if (const auto* plain = dice.as<PlainDice>())
    return plain->count == 1 ? fmt::format("d{}", plain->sides)
                             : fmt::format("{}d{}", plain->count, plain->sides);
  if (dice.type.kind == Kind::Unrolled) {
    const Unrolled& one = session_.unrolled[static_cast<std::size_t>(known(dieOf(dice), dice))];
    if (one.notation.empty())
      dice.place.fail(
          "dice notation cannot spell {}; declare the whole as a die, as in: die my_die = ...",
          inQuotes(one.name));
    return one.notation;
  }
  if (const auto* several = dice.as<Of>()) {
    const int count = std::max(known(number(*several->count), *several->count), 0);
    const std::string die = notationOf(*several->die);
    if (!die.starts_with('d') || die.find_first_not_of("d0123456789!") != std::string::npos)
      several->die->place.fail(
          "here only a plain die can follow 'of'; declare the whole as a die, as in: die my_die = "
          "...");
    return fmt::format("{}{}", count, die);
  }
  if (!dice.isArithmetic()) return std::to_string(known(number(dice), dice));
  const auto operandOf = [&](const Expression& part) {
    const std::string text = notationOf(part);
    return text.find_first_of("+-*/ ") == std::string::npos ? text : '(' + text + ')';
  };
  std::string text = operandOf(*dice.as<Chain>()->first);
  for (const Chain::Link& link : dice.as<Chain>()->links)
    text += link.signText() + operandOf(*link.operand);
  return text;
}

void Evaluator::requireFewDice(Value count, const Place& place) {
  refuseIf(count > maxPool, place,
           "this can come to more than 255 dice, which is the limit for a pool; cap it with "
           "min(..., 255)");
}

dice::Pool Evaluator::roll(Value die, Value count, const Place& place) {
  requireFewDice(count, place);
  count = min(max(count, 0), maxPool);
  const auto rollOneType = [&](std::int64_t index) {
    const dice::DieType& type = typeOf(index, place);
    // Dice that nobody rolls would only multiply the solvers' states.
    const dice::Pool pool = dice::Pool::rolled(
        pools_, type, !count.isConstant() || hasChoices() ? select(active_, count, 0) : count);
    tellRoll(type, pool);
    return TypedValue::of(pool);
  };
  return forEachValue(die, place, rollOneType).pool;
}

TypedValue Evaluator::rollMention(Value die, const Expression& mention) {
  if (mention.type.kind == Kind::Dice) return TypedValue::of(roll(die, 1, mention.place));
  return forEachValue(die, mention.place, [&](std::int64_t index) {
    const std::optional<dice::Expression>& notation =
        session_.unrolled[static_cast<std::size_t>(index)].parsed;
    if (!notation) return TypedValue::of(roll(index, 1, mention.place).sum());
    session_.work.steps += notation->text.size();
    const Value total = dice::roll(trial_, *notation);
    return TypedValue::of(hasChoices() ? select(active_, total, total.range().low) : total);
  });
}

}  // namespace oddsmith::language
