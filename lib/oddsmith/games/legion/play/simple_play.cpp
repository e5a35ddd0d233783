#include "oddsmith/games/legion/play/attack_dice.hpp"

#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

PerColour<Value> pickUpMisses(AttackDice& dice, Value most) {
  PerColour<Value> picked;
  for (const Colour colour : colours) {
    picked[colour] = take(dice.misses[colour], most);
    most = deduct(most, picked[colour]);
  }
  return picked;
}

/// The surges that convert are those of the weakest colours.
void holdWeakestSurges(AttackDice& dice) {
  Value room = dice.fate.held;
  for (const Colour colour : {White, Black, Red}) {
    dice.limitSurges(colour, room);
    room = deduct(room, dice.surges[colour]);
  }
}

/// Forgets the colour of each die that the `rerolls` still to come cannot touch. This changes no
/// result, but leaves far fewer different rolls to solve.
void forgetColours(AttackDice& dice, int rerolls) {
  const SurgeFate fate = dice.fate;
  if (fate.rest == face::hit) dice.surges = {0, 0, sum(dice.surges)};
  if (fate.rest != face::blank || fate.held == 0) return;

  const PerColour<Value> reachable = pickUpMisses(dice, rerolls);
  dice.blanks += sum(std::exchange(dice.misses, reachable));
  // A surge that no weaker one can ever crowd out is as safe as a white one.
  Value room = deduct(fate.held, dice.surges[White] + dice.misses[White]);
  for (const Colour colour : {Black, Red}) {
    const Value claims = dice.surges[colour] + dice.misses[colour];
    dice.surges[White] += take(dice.surges[colour], room);
    room = deduct(room, claims);
  }
}

/// The dice on the table, and the most that all the tokens left could reroll.
class Rerolls {
 public:
  Rerolls(Recorder& trial, const Attacker& attacker, AttackDice dice)
      : trial_(trial),
        attacker_(attacker),
        dice_(dice),
        left_(attacker.aims * dicePerAim(attacker) + attacker.observations) {
    settle();
  }

  const AttackDice& dice() const { return dice_; }

  /// Gives one token, which can reroll `most` dice, its turn.
  void spendIf(Value spending, int most, const std::string& token) {
    const PerColour<Value> picked = pickUpMisses(dice_, select(spending, most, 0));
    trial_.say(
        sum(picked) > 0,
        "Spend {} to reroll {red miss/red misses,black miss/black misses,white miss/white misses}.",
        {token, picked[Red], picked[Black], picked[White]});
    dice_.roll(trial_, attacker_, picked, most);
    left_ -= most;
    settle();
  }

 private:
  void settle() {
    holdWeakestSurges(dice_);
    if (left_ > 0) forgetColours(dice_, left_);
  }

  Recorder& trial_;
  const Attacker& attacker_;
  AttackDice dice_;
  int left_;
};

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

/// Aims are held back for Lethal only if the defender would feel it.
Value aimsForLethal(const Attack& attack, int aims, bool dueling) {
  const int most = mostLethalAims(attack.attacker, aims).constant();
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
  Rerolls rerolls(trial, attacker, dice);

  const bool dueling = attacker.duelist && attacker.aims > 0;
  const int aims = attacker.aims - (dueling ? 1 : 0);
  trial.say(dueling, "The Duelist spends an aim in any case, and gains Pierce 1.");
  if (dueling) rerolls.spendIf(true, dicePerAim(attacker), "that aim");

  const Value held = aimsForLethal(attack, aims, dueling);
  trial.say(held > 0, "Hold back {aim} for Lethal: Pierce +{}.", {held, held});

  Value saved;
  for (int aim = 0; aim < aims; ++aim) {
    Value spending = aim < aims - held;
    if (attacker.marksman) {
      AttackDice imagined = rerolls.dice();
      const Value worthIt =
          expectsOverOneSuccess(attacker, pickUpMisses(imagined, dicePerAim(attacker)));
      trial.say(spending && !worthIt,
                "Save an aim for Marksman: a reroll expects 1 success at most.");
      saved += spending && !worthIt;
      spending = spending && worthIt;
    }
    rerolls.spendIf(spending, dicePerAim(attacker), "an aim");
  }
  for (int token = 0; token < attacker.observations; ++token) {
    rerolls.spendIf(true, dicePerObservation, "an observation token");
  }

  const Results rolled = rerolls.dice().converted(trial, attacker);
  Value tokens = mostRaises(attacker, saved);
  const Value blanks = take(tokens, rolled.blanks);
  return finishStrike(trial, attacker, rolled,
                      {.blanksRaised = blanks,
                       .hitsRaised = min(tokens, rolled.hits + blanks),
                       .lethalAims = held,
                       .spentAim = dueling,
                       .wantsSniperShot = true});
}

}  // namespace oddsmith::legion
