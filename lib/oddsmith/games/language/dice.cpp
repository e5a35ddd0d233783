// Declaring dice, and rolling them.

#include <algorithm>

#include "oddsmith/games/d20/notation.hpp"
#include "oddsmith/games/language/player.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::language {
namespace {

using pools::Kind;
using pools::Pool;

pools::Face faceOf(const Source& source, const Node& node) {
  constexpr std::int64_t mostOnAFace = 1'000'000;
  pools::Face face{node.number};
  std::int64_t count = 1;
  for (const Node& part : node.children) {
    if (part.syntax == Syntax::Integer) {
      count = part.number;
      continue;
    }
    count += face.countOf(part.text);
    if (count > mostOnAFace) source.fail(part.place, "a face has 1,000,000 of a symbol at most");
    face.symbols[part.text] = static_cast<int>(std::exchange(count, 1));
  }
  return face;
}

}  // namespace

void Player::declareSides(const Node& declaration) {
  const bool isDeck = declaration.syntax == Syntax::Deck;
  std::map<pools::Face, double> odds;
  double total = 0;
  for (std::size_t i = 1; i < declaration.children.size(); ++i) {
    const Node& side = declaration[i];
    const auto copies = static_cast<double>(
        side.children.size() == 1 ? 1
                                  : fixed(number(side[0]), side[0],
                                          isDeck ? "a number of cards" : "a number of sides", 0));
    odds[faceOf(source_, side.last())] += copies;
    total += copies;
    if (std::ssize(odds) > Kind::maxFaces)
      source_.fail(side.place, "a die has 1,000 different faces at most");
    if (isDeck && total > maxPool) source_.fail(side.place, "a deck has 255 cards at most");
  }
  if (total == 0 && !isDeck)
    source_.fail(declaration[0].place, "this die has no sides; give it one at least");
  session_.kinds.try_emplace(declaration[0].text, declaration[0].text, odds).first->second.isDeck =
      isDeck;
}

const Kind& Player::solvedDie(const std::string& name, const Node& odds) {
  constexpr int mostSolved = 32;
  if (session_.kinds.contains(name)) return session_.kinds.at(name);
  if (const Kind* same = odds.text == name ? nullptr : dieNamedBy(odds)) {
    Kind& copy = session_.kinds.emplace(name, *same).first->second;
    copy.name = name;
    return copy;
  }
  if (++session_.solvedDice > mostSolved)
    source_.fail(
        odds.place,
        "a game has {} dice at most that are made from expressions; list the sides of some",
        mostSolved);
  Recorder apart(Recorder::Use::Solving);
  Player player(session_, apart);
  player.variables_ = variables_;
  player.isSolvingDie_ = true;
  apart.locate(source_.name(), source_.lineOf(odds.place));
  apart.measure(name, player.number(odds).value);
  Distribution solved;
  try {
    solved = session_.solver.oddsOf(pruned(apart.finish(), {name})).front();
  } catch (const OverBudget&) {
    source_.fail(odds.place,
                 "this die's exact odds are too large to work out; write it as a function, which "
                 "rolls it each time");
  }
  if (std::ssize(solved.values) > Kind::maxFaces)
    source_.fail(odds.place,
                 "this die would have {} faces, and the limit is 1,000; write it as a function",
                 withThousands(solved.values.size()));
  return session_.kinds.emplace(name, Kind::withOdds(name, solved)).first->second;
}

const Kind& Player::plainDie(std::int64_t sides, const Node& node) {
  if (sides < 1 || sides > Kind::maxFaces)
    source_.fail(node.place, "a die has from 1 to 1,000 sides, and this has {}", sides);
  const std::string name = fmt::format("d{}", sides);
  if (!session_.kinds.contains(name)) {
    tray_.spend(static_cast<std::size_t>(sides));
    session_.kinds.emplace(name, Kind::plain(sides));
  }
  return session_.kinds.at(name);
}

const Kind* Player::dieNamedBy(const Node& node) {
  if (node.syntax == Syntax::Dice && countAndSides(node).first == 1)
    return &plainDie(countAndSides(node).second, node);
  if (node.syntax == Syntax::Name && node.meaning == Node::Meaning::Declared) {
    const Node& declaration = game_.root[node.index];
    if (declaration.syntax == Syntax::Die || declaration.syntax == Syntax::DieOfOdds)
      return &session_.kinds.at(node.text);
    const bool isNotation =
        declaration.syntax == Syntax::Input && declaration[1].syntax == Syntax::Notation;
    return isNotation ? &solvedDie(node.text, node) : nullptr;
  }
  if (node.syntax != Syntax::Call || node[0].meaning != Node::Meaning::BuiltIn) return nullptr;
  if (node[0].text == "d") {
    const std::int64_t sides = fixed(number(node[1]), node[1], "a number of sides", 1);
    return &plainDie(isDry_ ? 2 : sides, node[1]);
  }
  if (node[0].text != "explode") return nullptr;
  const Kind& base = die(node[1]);
  if (base.hasSymbols())
    source_.fail(node[1].place,
                 "only a die of numbers can explode; for more dice, write a 'repeat'");
  if (isDry_) return &base;
  const std::string name = "exploding " + base.name;
  if (!session_.kinds.contains(name)) {
    tray_.spend(Kind::maxFaces * 10);
    session_.kinds.emplace(name, source_.blaming(node.place, [&] { return exploding(base); }));
  }
  return &session_.kinds.at(name);
}

const Kind& Player::die(const Node& node) {
  if (const Kind* kind = dieNamedBy(node)) return *kind;
  const bool isDeck =
      node.meaning == Node::Meaning::Declared && game_.root[node.index].syntax == Syntax::Deck;
  source_.fail(node.place, "a die is needed here, such as d6, d(n) or a die's name; {}",
               isDeck ? fmt::format("to take cards, write draw({}, n)", node.text)
               : node.syntax == Syntax::Dot
                   ? fmt::format("put brackets round the roll, as in (3 of {}).{}", node[0].place,
                                 node[1].text)
               : node.meaning == Node::Meaning::Variable
                   ? "a variable holds what was rolled, and cannot be rolled again"
               : node.syntax == Syntax::Dice
                   ? fmt::format("for dice that each explode, write n of explode(d6), and for one "
                                 "with their total, first write: die my_die = {}",
                                 node.place)
                   : fmt::format("to make one, first write: die my_die = {}", node.place));
}

void Player::requireMayRoll(const Node& node) const {
  if (isInTest_)
    source_.fail(node.place,
                 "nothing may be rolled after 'where' or 'while', or in 'say'; roll it into a "
                 "variable first");
}

void Player::requireFewDice(Value count, const Node& node) {
  refuseIf(count > maxPool, node,
           "this can come to more than 255 dice, which is the limit for a pool; cap it with "
           "min(..., 255)");
}

Thing Player::rollDice(const Node& node) {
  requireMayRoll(node);
  Value count = 1;
  const Kind* kind = nullptr;
  if (node.syntax == Syntax::Dice) {
    count = std::min(countAndSides(node).first, maxPool + 1);
    kind = &plainDie(countAndSides(node).second, node);
  } else {
    if (node.syntax == Syntax::Of) count = number(node[0]).value;
    kind = &die(node.syntax == Syntax::Of ? node[1] : node);
  }
  Thing dice{.sort = Sort::Dice, .origin = Origin::Rolled, .kinds = {kind}};
  if (isDry_) return dice;
  requireFewDice(count, node);
  count = min(max(count, 0), maxPool);
  // Dice that nobody rolls would only multiply the exact solver's states.
  if (!count.isConstant()) count = select(active_, count, 0);
  dice.pool = Pool::rolled(tray_, *kind, count);
  tellRoll(*kind, dice.pool);
  return dice;
}

Thing Player::rollNotation(const Node& name) {
  requireMayRoll(name);
  if (isDry_) return Thing::number(1, Origin::Rolled);
  const auto expression = d20::Expression::parse(session_.inputs.text(normalName(name.text)));
  session_.steps += expression.text.size();
  return Thing::number(d20::roll(trial_, expression), Origin::Rolled);
}

Thing Player::reroll(Thing dice, const Node& node) {
  requireMayRoll(node);
  const Node& picked = node[2].syntax == Syntax::Chain ? node[2][0] : node[2];
  if (picked.syntax == Syntax::Dice || picked.syntax == Syntax::Of)
    source_.fail(
        picked.place,
        "this rolls new dice; name the pool first, and write reroll(pool, pool where it = 1)");
  const Thing some = asDice(evaluate(node[2]), node[2], "reroll");
  if (std::ranges::any_of(dice.kinds, &Kind::isDeck))
    source_.fail(node[1].place,
                 "cards cannot be rolled; draw others, as in draw(cards without hand, 2)");
  const Pool part = dice.pool.sharedWith(some.pool);
  const Pool again = part.rolledAgain();
  if (isTelling())
    trial_.say(part.size() > 0, "Reroll {}, and get {}.", {part.listed(), again.listed()});
  dice.pool = dice.pool.replacing(part, again);
  dice.origin = Origin::Rolled;
  return dice;
}

Thing Player::draw(Thing dice, const Node& node) {
  requireMayRoll(node);
  const Value most = number(node[2]).value;
  dice.pool = dice.pool.drawn(most);
  dice.origin = Origin::Rolled;
  if (isTelling())
    trial_.say(dice.pool.size() > 0,
               std::ranges::any_of(dice.kinds, &Kind::isDeck) ? "Draw {card}{}: {}."
                                                              : "Pick {die/dice}{}: {}.",
               {dice.pool.size(), forTarget(), dice.pool.listed()});
  return dice;
}

}  // namespace oddsmith::language
