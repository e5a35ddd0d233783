#include "oddsmith/games/legion/rules/steps_1_to_3.hpp"

namespace oddsmith::legion {

// --- Step 1: roll attack dice ---

std::vector<Rolled> rollAttackDice(Recorder& trial, const PerColour<Value>& dice, int most) {
  return trial.rollHandful({{&attackDie(Red), dice[Red]},
                            {&attackDie(Black), dice[Black]},
                            {&attackDie(White), dice[White]}},
                           most);
}

// --- Step 2: reroll attack dice ---

int dicePerAim(const Attacker& attacker) {
  return std::min(2 + attacker.precise, attacker.pool.size());
}

Value mostLethalAims(const Attacker& attacker, Value unspentAims) {
  return min(unspentAims, attacker.lethal);
}

/// Each aim that goes to Lethal adds Pierce 1, and so does a Duelist for spending any on a reroll.
Value pierceFromAims(const Attacker& attacker, Value lethalAims, Value spentAim) {
  return mostLethalAims(attacker, lethalAims) + (attacker.duelist && spentAim);
}

// --- Step 3: convert attack surges ---

Results convertSurges(Recorder& trial, const Attacker& attacker, const AttackFaces& faces) {
  trial.say(true, "# Convert attack surges");
  Value surges = faces.surges;
  const Value critical = take(surges, attacker.critical);
  trial.say(critical > 0, "Critical turns {surge} into {crit}.", {critical, critical});

  const Value chartCrits = take(surges, attacker.chart == AttackSurge::Crit ? unlimited : 0);
  const Value chartHits = take(surges, attacker.chart == AttackSurge::Hit ? unlimited : 0);

  const Value tokens = take(surges, attacker.surgeTokens);
  trial.say(tokens > 0, "Spend {surge token}: {surge} into {hit}.", {tokens, tokens, tokens});

  const int dice = attacker.pool.size();
  return {.crits = within(faces.crits + critical + chartCrits, 0, dice),
          .hits = within(faces.hits + chartHits + tokens, 0, dice),
          .blanks = within(faces.blanks + surges, 0, dice)};
}

/// Each Jar'Kai token, and with Marksman each aim, raises a die by one step. Two take it to a crit.
Value mostRaises(const Attacker& attacker, Value unspentAims) {
  return min(attacker.jarKai + (attacker.marksman ? unspentAims : 0),
             Value(2) * attacker.pool.size());
}

Strike strikeAfter(const Attacker& attacker, const Results& results, const Finish& finish) {
  const Results raised{.crits = results.crits + finish.hitsRaised,
                       .hits = deduct(results.hits + finish.blanksRaised, finish.hitsRaised),
                       .blanks = deduct(results.blanks, finish.blanksRaised)};
  return {.results = raised,
          .extraPierce = pierceFromAims(attacker, finish.lethalAims, finish.spentAim),
          .sniperShot = finish.wantsSniperShot && attacker.sniperShot && raised.crits > 0};
}

Strike finishStrike(Recorder& trial, const Attacker& attacker, const Results& results,
                    const Finish& finish) {
  const Value blanks = finish.blanksRaised;
  const Value hits = finish.hitsRaised;
  trial.say(blanks > 0, "Spend {token} to turn {blank} into {hit}.", {blanks, blanks, blanks});
  trial.say(hits > 0, "Spend {token} to turn {hit} into {crit}.", {hits, hits, hits});
  Strike strike = strikeAfter(attacker, results, finish);

  // Overwhelm needs an aim to be spent on a reroll. One that has no other use is, be it of no dice.
  if (attacker.overwhelm) {
    const Value forMarksman = deduct(blanks + hits, attacker.jarKai);
    strike.overwhelms = mostLethalAims(attacker, finish.lethalAims) + forMarksman < attacker.aims;
  }
  return strike;
}

}  // namespace oddsmith::legion
