#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {

Damage resolveStrike(Recorder& trial, const Attack& attack, const Strike& strike) {
  const ModifiedAttack modified = modifyAttack(trial, attack, strike);
  const Defense defense = defend(trial, attack, modified.incoming);
  trial.say(modified.incoming.results == 0 && !strike.sniperShot,
            "No hit or crit is left: no wounds.");

  const Value punished = attack.defender.djemSo && modified.blanks > 0;
  trial.say(punished, "Djem So deals the attacker 1 wound.");

  Tokens left = attack.tokens;
  left.dodge = modified.dodgesLeft;
  left.shields = modified.shieldsLeft;
  left.barrier = modified.barrierLeft;
  left.suppression = suppressionHeld(attack);
  left.surge = defense.surgeTokensLeft;
  left.canCap = deduct(left.canCap, defense.isCapped);
  return {.wounds = select(strike.sniperShot, 1, defense.wounds),
          .overkill = defense.overkill,
          .defenseDice = defense.dice,
          .blocks = defense.blocks,
          .guarded = modified.guarded,
          .guardianWounds = modified.guardianWounds,
          .attackerWounds = defense.deflected + punished,
          .tokens = left};
}

Tokens tokensThatCount(const Attack& attack) {
  const Defender& defender = attack.defender;
  const Tokens& tokens = attack.tokens;
  const int dice = attack.attacker.pool.size();
  return {.dodge = min(tokens.dodge, dice),
          .surge = min(tokens.surge, dice + defender.dangerSense + mostVaapadDice),
          .shields = min(tokens.shields, dice + dice),  // Ion may put out one for each die.
          .suppression =
              min(tokens.suppression, std::max(defender.dangerSense, defender.courage.value_or(0))),
          .vaapad = min(tokens.vaapad, mostVaapadDice),
          .canCap = tokens.canCap,
          .canGuard = tokens.canGuard,
          .barrier = tokens.barrier};
}

}  // namespace oddsmith::legion
