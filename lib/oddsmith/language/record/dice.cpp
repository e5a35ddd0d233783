// Declaring dice, and rolling them.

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

const dice::DieType& Evaluator::solvedDie(const std::string& name, const Expression& odds) {
  constexpr int mostSolved = 32;
  if (session_.dice.contains(name)) return session_.dice.at(name);
  if (++session_.solvedDice > mostSolved)
    odds.place.fail(
        "a game has {} dice at most that are made from expressions; list the sides of some",
        mostSolved);
  Recorder apart(Recorder::Use::Solving);
  apart.askForScheduling();
  Evaluator evaluator(session_, apart);
  evaluator.variables_ = variables_;
  evaluator.locate(odds.place);
  apart.measure(name, evaluator.number(odds));
  Distribution solved;
  try {
    solved = session_.solver.oddsOf(pruned(apart.finish(), {name})).front();
  } catch (const OverBudget&) {
    odds.place.fail(
        "this die's exact odds are too large to work out; write it as a function, which rolls it "
        "each time");
  }
  if (std::ssize(solved.values) > dice::DieType::maxFaces)
    odds.place.fail("this die would have {} faces, and the limit is 1,000; write it as a function",
                    withThousands(solved.values.size()));
  return session_.dice.emplace(name, dice::DieType::withOdds(name, solved)).first->second;
}

const dice::DieType& Evaluator::plainDie(std::int64_t sides, const Place& place) {
  requireFewSides(place, sides);
  const std::string name = fmt::format("d{}", sides);
  if (!session_.dice.contains(name)) {
    pools_.spend(static_cast<std::size_t>(sides));
    session_.dice.emplace(name, dice::DieType::plain(sides));
  }
  return session_.dice.at(name);
}

const dice::DieType& Evaluator::dieNamedBy(const Expression& die) {
  if (const auto* plain = die.as<PlainDice>()) return plainDie(plain->sides, die.place);
  // An input of dice notation is solved when it is first used as a die.
  if (const auto* name = die.as<Name>()) return solvedDie(name->text, die);
  const Expression& argument = die.as<Call>()->arguments.front();
  if (die.calls(BuiltIn::D))
    return plainDie(fixed(argument, "a number of sides", 1), argument.place);
  const dice::DieType& base = dieNamedBy(argument);
  const std::string name = "exploding " + base.name;
  if (!session_.dice.contains(name)) {
    pools_.spend(dice::DieType::maxFaces * 10);
    session_.dice.emplace(name, die.place.locating([&] { return exploding(base); }));
  }
  return session_.dice.at(name);
}

void Evaluator::requireFewDice(Value count, const Place& place) {
  refuseIf(count > maxPool, place,
           "this can come to more than 255 dice, which is the limit for a pool; cap it with "
           "min(..., 255)");
}

dice::Pool Evaluator::roll(const Expression& whole) {
  const auto* several = whole.as<Of>();
  Value count = several != nullptr ? number(*several->count) : 1;
  if (const auto* plain = whole.as<PlainDice>()) count = std::min(plain->count, maxPool + 1);
  const dice::DieType& die = dieNamedBy(several != nullptr ? *several->die : whole);
  requireFewDice(count, whole.place);
  count = min(max(count, 0), maxPool);
  // Dice that nobody rolls would only multiply the solvers' states.
  if (!count.isConstant() || hasChoices()) count = select(active_, count, 0);
  dice::Pool pool = dice::Pool::rolled(pools_, die, count);
  tellRoll(die, pool);
  return pool;
}

Value Evaluator::rollNotation(const Name& input) {
  const auto expression = dice::Expression::parse(session_.inputs.text(normalName(input.text)));
  session_.work.steps += expression.text.size();
  const Value total = dice::roll(trial_, expression);
  return hasChoices() ? select(active_, total, total.range().low) : total;
}

dice::Pool Evaluator::reroll(const dice::Pool& pool, const Expression& some) {
  dice::Pool part = pool.sharedWith(evaluate(some).pool);
  if (hasChoices() && !active_.isConstant())
    part = part.where([&](const dice::Face& /*face*/) { return active_; });
  const dice::Pool again = part.rolledAgain();
  if (isTelling())
    trial_.say(part.size() > 0, "Reroll {}, and get {}.", {part.listed(), again.listed()});
  return pool.replacing(part, again);
}

dice::Pool Evaluator::draw(const dice::Pool& pool, const Call& call) {
  const Value wanted = number(call.arguments.back());
  dice::Pool hand = pool.drawn(hasChoices() ? select(active_, wanted, 0) : wanted);
  const bool hasCards = std::ranges::any_of(call.arguments.front().type.dice, &Declaration::isDeck);
  if (isTelling())
    trial_.say(hand.size() > 0, hasCards ? "Draw {card}{}: {}." : "Pick {die/dice}{}: {}.",
               {hand.size(), forTarget(), hand.listed()});
  return hand;
}

}  // namespace oddsmith::language
