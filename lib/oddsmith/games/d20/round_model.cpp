#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::d20 {
namespace {

InputTable roundDefenderInputs() {
  return bodyInputs() +
         conditionInputs({{.attack = AttackType::Standard}, {.attack = AttackType::Opportunity}}) +
         resistanceInputs();
}

Occasion occasionOf(const Inputs& inputs) {
  return {.attack = inputs.choice<AttackType>("attack-type")};
}

Briefing describeRound(const Inputs& inputs) {
  static const InputTable attackerSide = attackerInputs();
  static const InputTable defenderSide = roundDefenderInputs() + defenseInputs();
  if (inputs.given("counter-damage") && !inputs.given("attacker-ac")) {
    throw InputError(
        "counter-damage needs attacker-ac, the armor class that the counter-attack must reach");
  }
  const Modifiers modifiers = Attacker::of(inputs, inputs, occasionOf(inputs)).modifiers;
  Briefing briefing{
      .summary = {"Attack: " + inWords(inputs, attackerSide),
                  "Against: " + inWords(inputs, defenderSide)},
      .sections = {modifiers.section("Attack roll"), describeDefenses(inputs, "Defenses")}};
  briefing.fromFiles = valuesFromFile(inputs);
  if (const std::string net = modifiers.netOfSources(); !net.empty())
    briefing.remarks.set("rolls", net);
  IdleInputs idle(inputs, briefing.notes);
  noteIdleDefenses(inputs, idle);
  noteIdleConditions(idle, {occasionOf(inputs)});
  idle.noteIf(!inputs.given("counter-damage"), {"counter-bonus", "attacker-ac"},
              "there is no counter-damage");
  idle.noteIf(!modifiers.has(Effect::Advantage) || modifiers.has(Effect::Disadvantage),
              {"elven-accuracy"}, "there is no net advantage");
  return briefing;
}

Value counterDamage(Recorder& trial, const Inputs& inputs, const Blow& blow) {
  if (!inputs.given("counter-damage")) {
    trial.say(blow.counters, "The defender may counter-attack; counter-damage would roll that.");
    return 0;
  }
  // The named sources and Lucky are the attacker's, so the counter-attack has its bonus alone.
  const Attacker defender{Modifiers::bonusOnly(inputs, "counter-bonus"),
                          Expression::parse(inputs.text("counter-damage"))};
  return counterAttack(trial, blow, defender, {inputs.number("attacker-ac")});
}

void playRound(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  const Attacker attacker = Attacker::of(inputs, inputs, occasionOf(inputs));
  Target target = Target::of(inputs);
  target.defenses = Defenses::of(inputs);

  Value reaction = true;
  Blow sum;
  Value countered;
  for (int number = 1; number <= inputs.number("attacks"); ++number) {
    trial.say(true, "# Attack {}", {Value(number)});
    const Blow blow = attack(trial, attacker, target, reaction);
    if (number == 1) trial.measure("outcome", blow.outcome);
    sum.damage += blow.damage;
    sum.landed += blow.landed;
    sum.crit += blow.crit;
    sum.avoided += blow.avoided;
    sum.prevented += blow.prevented;
    countered += counterDamage(trial, inputs, blow);
  }
  trial.measure("hits", sum.landed);
  trial.measure("crits", sum.crit);
  trial.measure("avoided", sum.avoided);
  trial.measure("prevented", sum.prevented);
  trial.measure("counter_damage", countered);
  trial.measure("damage", sum.damage);
  if (inputs.given("hp")) trial.measure("defeated", sum.damage >= inputs.number("hp"));
}

}  // namespace

Model roundModel() {
  using enum MeasureSpec::Role;
  return {.name = "d20",
          .summary = "a round of d20 attacks against block, dodge and parry",
          .inputs = sections({{"Attacker", attackerInputs()},
                              {"Defender", roundDefenderInputs()},
                              {"Defense actions", defenseInputs()}}),
          .measures = {{"damage", "damage taken in the round; hp does not cap it", Charted},
                       {"outcome", "the first attack's: " + listed(outcomeNames, "or"), Charted,
                        outcomeNames},
                       {"defeated", "1 if the damage reaches hp; needs hp"},
                       {"hits", "attacks that landed, crits included"},
                       {"crits", "crits that landed"},
                       {"avoided", "hits that were dodged or parried", Optional},
                       {"prevented", "damage that blocks prevented", Optional},
                       {"counter_damage", "damage of the counter-attacks", Optional}},
          .headline = "mean(damage)",
          .examples = {"--attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --reaction parry",
                       "--attack-bonus '7+1d4[bless]' --damage 1d8+4 --attacks 2 --advantage "
                       "flanking --ac 17 --shield 2"},
          .describe = describeRound,
          .play = playRound};
}

}  // namespace oddsmith::d20
