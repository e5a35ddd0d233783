#include "oddsmith/games/legion/attack_dice.hpp"

namespace oddsmith::legion {
namespace {

std::string whySurgesConvert(const Attacker& attacker) {
  if (attacker.critical >= attacker.pool.size()) return "Critical";
  return attacker.chart == AttackSurge::None ? "surge tokens" : "the surge chart";
}

}  // namespace

SurgeFate SurgeFate::of(const Attacker& attacker) {
  const int dice = attacker.pool.size();
  const int convertible = attacker.critical + attacker.surgeTokens;
  if (attacker.chart == AttackSurge::Crit || attacker.critical >= dice) return {0, face::crit};
  if (attacker.chart == AttackSurge::Hit || convertible >= dice)
    return {attacker.critical, face::hit};
  return {convertible, face::blank};
}

void AttackDice::add(Colour colour, SurgeFate fate, const Counter& count) {
  const auto asGoodAs = [&](std::string_view shown) {
    return fate.held == 0 && fate.rest == shown ? count({shown, face::surge}) : count({shown});
  };
  crits += asGoodAs(face::crit);
  hits[colour] += asGoodAs(face::hit);
  misses[colour] += asGoodAs(face::blank);
  if (fate.held == 0) return;
  surges[colour] += count({face::surge});
  limitSurges(colour, fate, fate.held);
}

void AttackDice::addOne(Colour colour, SurgeFate fate, std::string_view shown) {
  add(colour, fate, [&](const auto& faces) { return std::ranges::count(faces, shown); });
}

void AttackDice::limitSurges(Colour colour, SurgeFate fate, Value room) {
  (fate.rest == face::hit ? hits : misses)[colour] += deduct(surges[colour], room);
  surges[colour] = min(surges[colour], room);
}

void AttackDice::roll(Recorder& trial, const Attacker& attacker, const PerColour<Value>& dice) {
  const SurgeFate fate = SurgeFate::of(attacker);
  Value surging;
  for (const Colour colour : colours) {
    const Rolled rolled = trial.roll(attackDie(colour), dice[colour]);
    add(colour, fate, [&](const auto& faces) { return rolled.count(faces); });
    surging += rolled.count({face::surge});
  }
  trial.say(fate.rest != face::blank && surging > 0,
            "{surge} will count as {|a }{}{s|}, by {}{|, but for those that Critical makes crits}.",
            {surging, surging == 1, std::string(fate.rest), surging == 1,
             whySurgesConvert(attacker), Value(fate.held > 0)});
}

AttackDice rollPool(Recorder& trial, const Attacker& attacker) {
  trial.say(true, "# Roll attack dice");
  const PerColour<int>& pool = attacker.pool.dice;
  AttackDice dice;
  if (const auto& rolled = attacker.rolled) {
    trial.say(true, "On the table: {}.", {rolled->notation()});
    for (const Colour colour : colours) {
      for (const std::string_view shown : rolled->faces[colour])
        dice.addOne(colour, SurgeFate::of(attacker), shown);
    }
    return dice;
  }
  dice.roll(trial, attacker, {pool[Red], pool[Black], pool[White]});
  return dice;
}

Results convertSurges(Recorder& trial, const Attacker& attacker, const AttackDice& dice) {
  trial.say(true, "# Convert attack surges");
  const SurgeFate fate = SurgeFate::of(attacker);
  const int size = attacker.pool.size();
  Value surges = total(dice.surges);
  const Value critical = take(surges, attacker.critical);
  trial.say(critical > 0, "Critical turns {surge} into {crit}.", {critical, critical});

  Value blanks = dice.blanks + total(dice.misses);
  if (fate.rest == face::blank) {
    const Value tokens = take(surges, attacker.surgeTokens);
    trial.say(tokens > 0, "Spend {surge token}: {surge} into {hit}.", {tokens, tokens, tokens});
    blanks += surges;
  }
  const Value crits = within(dice.crits + critical, 0, size);
  return {.crits = crits, .hits = deduct(size, crits + blanks), .blanks = within(blanks, 0, size)};
}

Results improve(Recorder& trial, Results results, Value blanks, Value hits) {
  trial.say(blanks > 0, "Spend {token} to turn {blank} into {hit}.", {blanks, blanks, blanks});
  trial.say(hits > 0, "Spend {token} to turn {hit} into {crit}.", {hits, hits, hits});
  return {.crits = results.crits + hits,
          .hits = deduct(results.hits + blanks, hits),
          .blanks = deduct(results.blanks, blanks)};
}

Value pierceFromAims(const Attacker& attacker, Value held, Value spending) {
  return min(held, attacker.lethal) + (attacker.duelist && spending);
}

}  // namespace oddsmith::legion
