#include "oddsmith/games/legion/simple_play.hpp"

#include "oddsmith/games/legion/resolve.hpp"

namespace oddsmith::legion {
namespace {

/// The surges that convert are those of the weakest colours; the others are settled.
void holdWeakestSurges(AttackDice& dice, SurgeFate fate) {
  if (fate.rest == face::hit) {
    // None of them will be rerolled, so their colours no longer matter.
    dice.surges = {0, 0, total(dice.surges)};
  }
  Value room = fate.held;
  for (const Colour colour : {White, Black, Red}) {
    dice.limitSurges(colour, fate, room);
    room = deduct(room, dice.surges[colour]);
  }
}

PerColour<Value> pickUpMisses(AttackDice& dice, Value most) {
  PerColour<Value> picked;
  for (const Colour colour : colours) {
    picked[colour] = take(dice.misses[colour], most);
    most = deduct(most, picked[colour]);
  }
  return picked;
}

/// Whether rerolling these dice is better than the one sure success that Marksman gives.
Value expectsOverOneSuccess(const Attacker& attacker, const PerColour<Value>& picked) {
  Value eighths;
  for (const Colour colour : colours) {
    const Die& die = attackDie(colour);
    const int surges = attacker.chart == AttackSurge::None ? 0 : sidesShowing(die, face::surge);
    eighths +=
        picked[colour] * (sidesShowing(die, face::crit) + sidesShowing(die, face::hit) + surges);
  }
  return eighths > std::ssize(attackDie(Red).sides);
}

void rerollMisses(Recorder& trial, const Attacker& attacker, AttackDice& dice, Value most,
                  const std::string& token) {
  const PerColour<Value> picked = pickUpMisses(dice, most);
  trial.say(
      total(picked) > 0,
      "Spend {} to reroll {red miss/red misses,black miss/black misses,white miss/white misses}.",
      {token, picked[Red], picked[Black], picked[White]});
  dice.roll(trial, attacker, picked);
  holdWeakestSurges(dice, SurgeFate::of(attacker));
}

/// Aims are held back for Lethal only if the defender would feel it.
Value aimsForLethal(const Attack& attack, int aims, bool dueling) {
  const int most = std::min(attack.attacker.lethal, aims);
  const auto facedWith = [&](int held) {
    return pierceFaced(attack,
                       attack.attacker.pierce + pierceFromAims(attack.attacker, held, dueling));
  };
  return select(attack.defender.die.has_value() && facedWith(most) > facedWith(0), most, 0);
}

}  // namespace

Strike playSimply(Recorder& trial, const Attack& attack, AttackDice dice) {
  const Attacker& attacker = attack.attacker;
  trial.say(true, "# Reroll attack dice");
  holdWeakestSurges(dice, SurgeFate::of(attacker));

  const bool dueling = attacker.duelist && attacker.aims > 0;
  const int aims = attacker.aims - (dueling ? 1 : 0);
  trial.say(dueling, "The Duelist spends an aim in any case, and gains Pierce 1.");
  if (dueling) rerollMisses(trial, attacker, dice, attacker.dicePerAim(), "that aim");

  const Value held = aimsForLethal(attack, aims, dueling);
  trial.say(held > 0, "Hold back {aim} for Lethal: Pierce +{}.", {held, held});

  Value saved;
  for (int aim = 0; aim < aims; ++aim) {
    Value spending = aim < aims - held;
    if (attacker.marksman) {
      AttackDice imagined = dice;
      const Value worthIt =
          expectsOverOneSuccess(attacker, pickUpMisses(imagined, attacker.dicePerAim()));
      trial.say(spending && !worthIt,
                "Save an aim for Marksman: a reroll expects 1 success at most.");
      saved += spending && !worthIt;
      spending = spending && worthIt;
    }
    rerollMisses(trial, attacker, dice, select(spending, attacker.dicePerAim(), 0), "an aim");
  }
  for (int token = 0; token < attacker.observations; ++token) {
    rerollMisses(trial, attacker, dice, 1, "an observation token");
  }

  const Results rolled = convertSurges(trial, attacker, dice);
  Value tokens = saved + std::min(attacker.jarKai, 2 * attacker.pool.size());
  const Value blanks = take(tokens, rolled.blanks);
  const Results results = improve(trial, rolled, blanks, min(tokens, rolled.hits + blanks));
  return {.results = results,
          .extraPierce = pierceFromAims(attacker, held, dueling),
          .sniperShot = attacker.sniperShot && results.crits > 0};
}

}  // namespace oddsmith::legion
