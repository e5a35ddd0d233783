#include "oddsmith/games/legion/briefing.hpp"
#include "oddsmith/games/legion/inputs.hpp"
#include "oddsmith/games/legion/link.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play.hpp"
#include "oddsmith/games/legion/resolve.hpp"

namespace oddsmith::legion {
namespace {

Briefing describeAttack(const Inputs& inputs) {
  const Attack attack = Attack::read(inputs);
  const Play play = inputs.choice<Play>("play");
  const std::string goal(inputs.text("goal"));
  Briefing briefing{.summary = {"Attack: " + describeAttacker(inputs, attack.attacker),
                                "Against: " + describeDefender(inputs), playInWords(play, goal)}};
  noteIdleDefender(inputs, {attack}, briefing.notes);
  noteIdleAttacker(inputs, attack, briefing.notes);
  IdleInputs idle(inputs, briefing.notes);
  idle.noteIf(play == Play::Simple, {"goal"}, "simple play has none");
  idle.noteIf(!hasChoices(attack.attacker), {"goal"}, "the attacker has nothing to choose");
  if (inputs.changed("goal"))
    briefing.highlights.push_back({.label = "Goal: " + goal, .statistic = goal, .isTabled = true});
  if (inputs.given("cost")) {
    briefing.highlights.push_back({.label = "wounds per 100 points",
                                   .statistic = "mean(wounds)",
                                   .scale = 100 / inputs.decimal("cost"),
                                   .isTabled = true});
  }
  return briefing;
}

void addFindings(const Attack& attack, Goal goal, std::optional<double> bestScore,
                 const Services& services) {
  if (services.findings == nullptr) return;
  const Attacker& attacker = attack.attacker;
  if (attacker.play == Play::Simple) {
    if (attacker.rolled)
      services.findings->push_back({"For advice on these dice, use --play best."});
    return;
  }
  if (attacker.rolled && !hasChoices(attacker))
    services.findings->push_back({"There is nothing to choose: no token can change these dice."});
  if (!hasChoices(attacker) && attack.defender.guardian.hits == 0) return;
  const auto wounds = [&](Recorder& trial, Play play) {
    Attack played = attack;
    played.attacker.play = play;
    return resolveStrike(trial, played, strike(trial, played, goal, {}).strike).wounds;
  };
  findGain(services, goal, goal.text(), wounds, bestScore);
}

void playAttack(const Inputs& inputs, Recorder& trial, const Services& services) {
  const Attack attack = Attack::read(inputs);
  const Goal goal = Goal::parse(inputs.text("goal"));
  const auto [struck, score] = strike(trial, attack, goal, services);
  addFindings(attack, goal, score, services);
  const Results& results = struck.results;
  trial.measure("hits", results.hits);
  trial.measure("crits", results.crits);
  trial.measure("successes", results.hits + results.crits);

  const Damage damage = resolveStrike(trial, attack, struck);
  trial.measure("wounds", damage.wounds);
  trial.measure("blocks", damage.blocks);
  trial.measure("defense_dice", damage.defenseDice);
  trial.measure("guardian_wounds", damage.guardianWounds);
  trial.measure("attacker_wounds", damage.attackerWounds);
  if (attack.defender.minis) {
    trial.measure("casualties", damage.wounds / attack.defender.health);
    trial.measure("overkill", damage.overkill);
  }
}

}  // namespace

Model attackModel() {
  using enum MeasureSpec::Role;
  return {.name = "legion",
          .summary = "one attack in Star Wars: Legion",
          .inputs = attackInputs(),
          .measures = {{"wounds", "wounds suffered; with minis, at most all that the unit has",
                        Charted},
                       {"blocks", "blocks, converted surges included, before Pierce", Charted},
                       {"casualties", "miniatures defeated; needs minis"},
                       {"overkill", "wounds beyond all that the unit has; needs minis", Optional},
                       {"hits", "hits after surges, Marksman and Jar'Kai"},
                       {"crits", "crits at the same point"},
                       {"successes", "those hits and crits together"},
                       {"defense_dice", "dice in the defense roll"},
                       {"guardian_wounds", "wounds that the Guardian suffers", Optional},
                       {"attacker_wounds", "wounds from Deflect, Shien and Djem So", Optional}},
          .headline = "mean(wounds)",
          .examples = {"--attack 3r3b4w --attack-surge hit --aim 2 --defense red --cover heavy",
                       "--attack 5w --defense white --minis 4 --stat 'P(casualties>=2)'",
                       "--rolled 'r:hit r:blank b:surge w:blank' --aim 1 --defense red --armor 1"},
          .describe = describeAttack,
          .play = playAttack,
          .readLink = readRollerLink};
}

}  // namespace oddsmith::legion
