#include "oddsmith/games/legion/briefing.hpp"
#include "oddsmith/games/legion/inputs.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/resolve.hpp"
#include "oddsmith/games/legion/simple_play.hpp"

namespace oddsmith::legion {
namespace {

Briefing describeAttack(const Inputs& inputs) {
  Briefing briefing{
      .summary = {"Attack: " + describeAttacker(inputs), "Against: " + describeDefender(inputs)}};
  const Attack attack = Attack::read(inputs);
  noteIdleDefender(inputs, {attack}, briefing.notes);
  noteIdleAttacker(inputs, attack, briefing.notes);
  if (inputs.given("cost")) {
    briefing.highlights.push_back(
        {"Wounds per 100 points", "mean(wounds)", 100 / inputs.decimal("cost")});
  }
  return briefing;
}

void playAttack(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  const Attack attack = Attack::read(inputs);
  const Strike strike = playSimply(trial, attack, rollPool(trial, attack.attacker));
  const Results& results = strike.results;
  trial.say(true, "The attack dice come to {crit,hit,blank}.",
            {results.crits, results.hits, results.blanks});
  trial.measure("hits", results.hits);
  trial.measure("crits", results.crits);
  trial.measure("successes", results.hits + results.crits);

  const Damage damage = resolveStrike(trial, attack, strike);
  trial.measure("wounds", damage.wounds);
  trial.measure("blocks", damage.blocks);
  trial.measure("defense_dice", damage.defenseDice);
  trial.measure("guardian_wounds", damage.guardianWounds);
  trial.measure("attacker_wounds", damage.attackerWounds);
  if (const auto minis = attack.defender.minis) {
    trial.measure("casualties", min(*minis, damage.wounds / attack.defender.health));
  }
}

}  // namespace

Model attackModel() {
  using enum MeasureSpec::Role;
  return {.name = "legion",
          .summary = "one attack in Star Wars: Legion",
          .inputs = attackInputs(),
          .measures = {{"wounds", "wounds that the defender suffers", Charted},
                       {"blocks", "blocks, converted surges included, before Pierce", Charted},
                       {"casualties", "miniatures defeated; needs minis"},
                       {"hits", "hits after surges, Marksman and Jar'Kai"},
                       {"crits", "crits at the same point"},
                       {"successes", "those hits and crits together"},
                       {"defense_dice", "dice in the defense roll"},
                       {"guardian_wounds", "wounds that the Guardian suffers", Optional},
                       {"attacker_wounds", "wounds from Deflect, Shien and Djem So", Optional}},
          .headline = "mean(wounds)",
          .examples = {"--attack 3r3b4w --attack-surge hit --aim 2 --defense red --cover heavy",
                       "--attack 5w --defense white --minis 4 --stat 'P(casualties>=2)'"},
          .describe = describeAttack,
          .play = playAttack};
}

}  // namespace oddsmith::legion
