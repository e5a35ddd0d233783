// Records what is done with dice on the table.

#include "oddsmith/dice/chance.hpp"
#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {

TypedValue Evaluator::valueOf(const Expression& whole, const Of& several) {
  if (whole.type.kind == Kind::List) return copies(several);
  const Value count = number(*several.count);
  if (!several.die->calls(BuiltIn::Face))
    return TypedValue::of(roll(dieOf(*several.die), count, whole.place));
  requireFewDice(count, whole.place);
  return TypedValue::of(showing(*several.die->as<Call>(), min(max(count, 0), maxPool)));
}

TypedValue Evaluator::callOnDice(const Expression& whole, const Call& call) {
  using enum BuiltIn;
  const Expression& first = call.arguments.front();
  const Expression& second = call.arguments.back();
  if (call.builtIn == Dice) return {Kind::Unrolled, dieOf(first)};
  if (call.builtIn == Face) return TypedValue::of(showing(call, 1));
  if (call.builtIn == D && whole.type.kind == Kind::Number) return TypedValue::of(rollSides(first));
  if (whole.namesDie()) return TypedValue::of(roll(dieOf(whole), 1, whole.place));

  TypedValue given = evaluate(first);
  if (given.kind == Kind::List) return callOnList(call, given);
  const dice::Pool& pool = given.pool;
  switch (call.builtIn.value()) {
    case Sum: return given;  // Its type makes it a number.
    case Count: return TypedValue::of(pool.size());
    case LargestSet: return TypedValue::of(pool.largestSet());
    case LongestRun: return TypedValue::of(pool.longestRun());
    case Distinct: return TypedValue::of(pool.differentFaces());
    case Reroll: return TypedValue::of(reroll(pool, second));
    case Turn: return TypedValue::of(turn(pool, call));
    case Draw:
    case First: return TypedValue::of(draw(pool, call));
    case Roll: return TypedValue::of(rollDrawn(pool, first));
    case Beats: return TypedValue::of(pool.beats(evaluate(second).pool));
    default: break;
  }
  const dice::End end = call.builtIn == Highest ? dice::End::Highest : dice::End::Lowest;
  if (call.arguments.size() == 1) return TypedValue::of(pool.extreme(end));
  if (second.type.kind == Kind::Dice && pool.most() == 1 && first.as<Of>() == nullptr &&
      !first.means(Name::Meaning::Variable))
    second.place.fail("this says how many dice to keep; to compare the two, write {}({}, {})",
                      call.builtIn == Highest ? "max" : "min", first.place.text, second.place.text);
  return TypedValue::of(pool.keeping(end, number(second)));
}

Value Evaluator::sidesOf(const Expression& argument) {
  constexpr std::int64_t most = dice::Expression::maxSides;
  const Value sides = number(argument);
  refuseIf(sides < 1, argument.place,
           sides.isConstant() ? fmt::format("a number of sides must be 1 or more, and this is {}",
                                            sides.constant())
                              : "a number of sides must be 1 or more, and this can be less; test "
                                "it first, or write max(..., 1)");
  refuseIf(sides > most, argument.place, "a die has 10,000 sides at most");
  return min(max(sides, 1), most);
}

Value Evaluator::rollSides(const Expression& sides) {
  const Value count = sidesOf(sides);
  const Value face = dice::rollBelow(trial_, hasChoices() ? select(active_, count, 1) : count) + 1;
  if (isTelling()) trial_.say(1, "Roll 1d{}{}: {}.", {count, forTarget(), face});
  return face;
}

dice::Pool Evaluator::showing(const Call& face, Value count) {
  const Expression& wanted = face.arguments.back();
  const Value die = dieOf(face.arguments.front());
  const Value shown = wanted.means(Name::Meaning::Symbol) ? 0 : number(wanted);
  const auto ofType = [&](std::int64_t index) {
    return TypedValue::of(showing(typeOf(index, wanted.place), count, wanted, shown));
  };
  return forEachValue(die, wanted.place, ofType).pool;
}

dice::Pool Evaluator::showing(const dice::DieType& die, Value count, const Expression& face,
                              Value number) {
  const bool isSymbol = face.means(Name::Meaning::Symbol);
  const auto isWanted = [&](const dice::Face& each) -> Value {
    if (isSymbol) return each == dice::Face{.symbols = {{face.as<Name>()->text, 1}}};
    return each.symbols.empty() ? number == each.number : 0;
  };
  Value isOnIt;
  for (const dice::Face& each : die.faces) isOnIt = isOnIt || isWanted(each);
  refuseIf(count > 0 && !isOnIt, face.place,
           fmt::format("{} has no face that shows just this; declare a die that has, and join it "
                       "to the pool with 'with'",
                       inQuotes(die.name)));
  return dice::Pool::showing(pools_, die, select(isOnIt, count, 0), isWanted);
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

dice::Pool Evaluator::turn(const dice::Pool& pool, const Call& call) {
  const Expression& face = call.arguments.back();
  const dice::Pool part = pool.sharedWith(evaluate(call.arguments[1]).pool);
  const Value shown = face.means(Name::Meaning::Symbol) ? 0 : number(face);
  dice::Pool turned;
  for (const auto& [type, count] : part.countsByType())
    turned = turned.with(showing(*type, count, face, shown));
  if (isTelling())
    trial_.say(part.size() > 0, "Turn {} into {}.", {part.listed(), turned.listed()});
  return pool.replacing(part, turned);
}

dice::Pool Evaluator::draw(const dice::Pool& pool, const Call& call) {
  Value wanted = number(call.arguments.back());
  if (hasChoices()) wanted = select(active_, wanted, 0);
  if (call.builtIn == BuiltIn::First) return pool.first(wanted);
  dice::Pool hand = pool.drawn(wanted);
  const auto isOfCards = [](const Declaration* each) {
    return each->isDeck() && !each->as<Sides>()->sides.front().die;
  };
  if (isTelling())
    trial_.say(hand.size() > 0,
               std::ranges::any_of(call.arguments.front().type.dice, isOfCards)
                   ? "Draw {card}{}: {}."
                   : "Pick {die/dice}{}: {}.",
               {hand.size(), forTarget(), hand.listed()});
  return hand;
}

dice::Pool Evaluator::rollDrawn(const dice::Pool& drawn, const Expression& bag) {
  dice::Pool rolled;
  std::set<std::string> done;
  for (const Declaration* deck : bag.type.dice) {
    for (const Sides::Side& card : deck->as<Sides>()->sides) {
      const std::string& name = card.symbols.front().first.text;
      if (!done.insert(name).second) continue;
      const Value count = drawn.total([&](const dice::Face& face) { return face.countOf(name); });
      rolled = rolled.with(roll(dieOf(card.die.value()), count, bag.place));
    }
  }
  return drawn.replacing(drawn, rolled);
}

}  // namespace oddsmith::language
