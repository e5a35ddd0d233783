#include "oddsmith/games/legion/rules/steps_7_to_9.hpp"

#include "oddsmith/games/legion/rules/defense_roll.hpp"

namespace oddsmith::legion {
namespace {

bool deflects(const Attack& attack) {
  return attack.defender.deflect && !attack.attacker.highVelocity;
}

// --- Step 7: roll defense dice ---

struct DefenseDiceSources {
  Value results;
  Value dangerSense;
  Value vaapad;  ///< These are white.
};

DefenseDiceSources gatherDefenseDice(const Attack& attack, Value results) {
  if (!attack.defender.die) return {};
  const Tokens& tokens = attack.tokens;
  return {results,
          select(results > 0, min(attack.defender.dangerSense, suppressionHeld(attack)), 0),
          select(results > 0, min(mostVaapadDice, tokens.vaapad), 0)};
}

Defense rollDefenseDice(Recorder& trial, const Attack& attack, Value results) {
  trial.say(true, "# Roll defense dice");
  const Defender& defender = attack.defender;
  const DefenseDiceSources dice = gatherDefenseDice(attack, results);
  trial.say(dice.dangerSense > 0, "Danger Sense adds {die/dice}.", {dice.dangerSense});
  trial.say(dice.vaapad > 0, "Vaapad adds {white die/white dice}.", {dice.vaapad});
  const Value own = dice.results + dice.dangerSense;
  DefensePool pool{.red = defender.die == Red ? own : 0,
                   .white = defender.die == White ? dice.vaapad + own : dice.vaapad,
                   .uncannyLuck = defender.uncannyLuck,
                   .soresu = defender.soresu};
  Defense defense{.dice = pool.red + pool.white};
  const Value upgraded = take(pool.white, defender.upgrades);
  trial.say(upgraded > 0, "Upgrade {white die/white dice} to red.", {upgraded});
  pool.red += upgraded;

  // Where Block's chart hangs on a dodge that only some trials have, it acts as a token a die.
  const Value chart = surgesToBlock(attack);
  const Value mostDice = defense.dice.range().high;
  pool.chart = chart.isAlways(1) ? DefenseSurge::Block : DefenseSurge::None;
  pool.surgeTokens = select(chart, mostDice, min(attack.tokens.surge, mostDice));
  trial.say(chart && defender.chart == DefenseSurge::None && defense.dice > 0,
            "{Block|Deflect} gives the defender surge to block.", {Value(deflects(attack))});

  const DefenseRoll roll = rollDefense(trial, pool);
  defense.blocks = roll.blocks;
  defense.surgeTokensLeft = deduct(attack.tokens.surge, select(chart, 0, roll.converted));

  if (deflects(attack) && !attack.attacker.immuneDeflect)
    defense.deflected = defender.shien ? roll.converted : roll.converted > 0;
  trial.say(defense.deflected > 0, "{Deflect|Shien} deals the attacker {wound}.",
            {Value(defender.shien), defense.deflected});
  return defense;
}

// --- Step 8: Pierce ---

Value applyPierce(Recorder& trial, const Attack& attack, Value blocks, Value pierce) {
  const Value faced = pierceFaced(attack, pierce);
  trial.say(faced < pierce && blocks > faced, "Of Pierce {}, the defender faces {}.",
            {pierce, faced});
  const Value pierced = take(blocks, faced);
  trial.say(pierced > 0, "Pierce cancels {block}.", {pierced});
  return blocks;
}

}  // namespace

Value canDodge(const Attack& attack) {
  return !attack.attacker.highVelocity && attack.tokens.dodge > 0;
}

Value defenseDiceCount(const Attack& attack, Value results) {
  const DefenseDiceSources dice = gatherDefenseDice(attack, results);
  return dice.results + dice.dangerSense + dice.vaapad;
}

Value surgesToBlock(const Attack& attack) {
  const Defender& defender = attack.defender;
  return (defender.chart == DefenseSurge::Block || deflects(attack)) ||
         (defender.block && canDodge(attack));
}

Value pierceFaced(const Attack& attack, Value pierce) {
  const Defender& defender = attack.defender;
  const Value immune = defender.immunePierce || (defender.duelist && canDodge(attack));
  const bool makashi = attack.attacker.makashi && attack.attacker.pierce > 0;
  const Value throughImmunity = makashi ? deduct(pierce, 1) : 0;
  return select(immune, throughImmunity, deduct(pierce, defender.impervious));
}

Value dodgeHelpsDefenseRoll(const Attack& attack, const Incoming& incoming) {
  Attack undodged = attack;
  undodged.tokens.dodge = 0;
  const Value gainsChart = surgesToBlock(attack) > surgesToBlock(undodged);
  const Value lowersPierce =
      pierceFaced(attack, incoming.pierce) < pierceFaced(undodged, incoming.pierce);
  return defenseDiceCount(attack, incoming.results) > 0 && (gainsChart || lowersPierce);
}

Defense defend(Recorder& trial, const Attack& attack, const Incoming& incoming) {
  Defense defense = rollDefenseDice(trial, attack, incoming.results);

  trial.say(true, "# Compare results");
  const Value blocks = applyPierce(trial, attack, defense.blocks, incoming.pierce);

  // --- Step 9: wounds ---
  Value dealt = deduct(incoming.results, blocks);
  trial.say(incoming.results > 0, "{success/successes} against {block}: {wound}.",
            {incoming.results, blocks, dealt});
  defense.isCapped = attack.tokens.canCap && dealt > attack.defender.woundCap;
  trial.say(defense.isCapped, "The wound cap lowers that to {}.",
            {Value(attack.defender.woundCap)});
  dealt = select(attack.tokens.canCap, min(dealt, attack.defender.woundCap), dealt);
  defense.wounds = take(dealt, attack.defender.totalWounds());
  defense.overkill = dealt;
  trial.say(defense.overkill > 0, "The unit has only {wound}.", {defense.wounds});
  return defense;
}

}  // namespace oddsmith::legion
