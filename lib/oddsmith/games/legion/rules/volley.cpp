#include "oddsmith/games/legion/rules/volley.hpp"

namespace oddsmith::legion {

// --- From one attack to the next ---

Attack VolleyTarget::facing(Attack attack) const {
  const Defender& defender = attack.defender;
  attack.tokens = tokens;
  if (defender.woundCap == 0) attack.tokens.canCap = Value(0);
  attack.tokens.canGuard =
      defender.guardian.hits == 0 || (guardianSuppression < defender.guardian.courage &&
                                      guardianWounds < defender.guardian.health);
  if (defender.hasVaapad)
    attack.tokens.vaapad =
        deduct(tokens.vaapad + defender.minis.woundTokens(wounds), defender.minis.woundTokens(0));
  return attack;
}

Damage VolleyTarget::suffer(Recorder& trial, const Attack& attack, const Strike& strike) {
  const Defender& defender = attack.defender;
  const Damage damage = resolveStrike(trial, attack, strike);
  // A unit that has healed can take more than it could when the volley began.
  const Value dealt = damage.wounds + (wounds.range().low < 0 ? damage.overkill : 0);
  wounds = min(wounds + dealt, defender.totalWounds());
  trial.say(wounds == defender.totalWounds(), "The unit is defeated.");
  poison += select(damage.wounds > 0, attack.attacker.poison, 0);

  const Value successes = strike.results.hits + strike.results.crits;
  trial.say(strike.overwhelms, "Overwhelm gives 1 more suppression token.");
  const Value suppression =
      (attack.isRanged() && successes > 0) + attack.attacker.suppressive + strike.overwhelms;
  tokens.suppression = damage.tokens.suppression +
                       (defender.shien ? select(damage.wounds > 0, suppression, 0) : suppression);
  tokens.surge = damage.tokens.surge;
  tokens.shields = damage.tokens.shields;
  tokens.barrier = damage.tokens.barrier;
  if (defender.woundCap > 0) tokens.canCap = damage.tokens.canCap;
  trial.say(defender.nimble && damage.tokens.dodge < tokens.dodge,
            "Nimble gives a dodge token back.");
  tokens.dodge = defender.nimble ? min(damage.tokens.dodge + 1, tokens.dodge) : damage.tokens.dodge;

  if (defender.guardian.courage < unlimited) guardianSuppression += damage.guarded > 0;
  guardianWounds = min(guardianWounds + damage.guardianWounds, defender.guardian.health);
  return damage;
}

void VolleyTarget::becomeIf(Value condition, const VolleyTarget& other) {
  for (const auto part : {&VolleyTarget::wounds, &VolleyTarget::poison,
                          &VolleyTarget::guardianSuppression, &VolleyTarget::guardianWounds})
    this->*part = select(condition, other.*part, this->*part);
  for (const auto kind : tokenKinds)
    tokens.*kind = select(condition, other.tokens.*kind, tokens.*kind);
}

// --- The end of a round ---

void VolleyTarget::regenerate(Recorder& trial, const Defender& defender) {
  if (defender.regenerate == 0) return;
  const Value dice = select(wounds < defender.totalWounds(),
                            min(defender.minis.woundTokens(wounds), defender.regenerate), 0);
  trial.say(dice > 0, "# Regenerate");
  const Value healed = trial.roll(defenseDie(White), dice).count({face::block, face::surge});
  trial.say(healed > 0, "Regenerate heals {wound}.", {healed});
  wounds = max(wounds - healed, 0 - defender.minis.woundTokens(0));
}

void VolleyTarget::sufferPoison(Recorder& trial, const Defender& defender) {
  const Value suffered = min(poison, defender.totalWounds() - wounds);
  trial.say(suffered > 0, "Poison deals {wound}.", {suffered});
  trial.say(suffered > 0 && wounds + suffered == defender.totalWounds(), "The unit is defeated.");
  wounds = min(wounds + poison, defender.totalWounds());
  poison = Value(0);
}

void VolleyTarget::generateShields(Recorder& trial, const Defender& defender) {
  if (defender.generator == 0) return;
  const Value shields = min(tokens.shields + defender.generator, defender.shielded);
  trial.say(shields > tokens.shields && wounds < defender.totalWounds(),
            "Generator brings back {shield}.", {shields - tokens.shields});
  tokens.shields = shields;
}

}  // namespace oddsmith::legion
