#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/turn.hpp"

namespace oddsmith::d20 {
namespace {

const Occasion counterOccasion{.attack = AttackType::Standard};

const GoalInfo reactionGoal{"mean(damage - counter_damage)", /*isHighest=*/false};

InputTable roundDefenderInputs() {
  return bodyInputs() + conditionInputs({{Part::Target, {.attack = AttackType::Opportunity}}}) +
         resistanceInputs();
}

class RoundRules : public Rules {
 public:
  RoundRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        occasion_{.attack = inputs.choice<AttackType>("attack-type")},
        turn_(Turn::of(inputs, conditionsOf(inputs, "attacker-condition"), conditionsOf(inputs),
                       occasion_)),
        target_(Target::of(inputs, Defenses::of(inputs, files))),

        hp_(inputs.optionalNumber("hp")),
        attackerAsTarget_{inputs.number("attacker-ac")} {
    turn_.requireTyped(target_);
    if (!inputs.given("counter-damage")) return;
    if (!inputs.given("attacker-ac"))
      throw faultIn("counter-damage",
                    "needs attacker-ac, the armor class that the counter-attack must reach");
    // The named sources and Lucky are the attacker's, so the counter-attack has none of them.
    counter_ = {Modifiers::bonusOnly(inputs, "counter-bonus")
                    .addConditions(conditionsOf(inputs), Part::Roller, counterOccasion)
                    .addConditions(conditionsOf(inputs, "attacker-condition"), Part::Target,
                                   counterOccasion),
                dice::Expression::parse(inputs.text("counter-damage"))};
  }

  Description describe() const override {
    static const InputTable defenderSide = roundDefenderInputs() + defenseInputs();
    Description description{.summary = {"Attack: " + inWords(inputs_, attackerInputs()),
                                        "Against: " + inWords(inputs_, defenderSide)}};
    if (target_.defenses.picksBest)
      description.summary.push_back("Play: best, for the " + reactionGoal.text());
    turn_.describe(description, "");
    turn_.strikes.front().attacker.modifiers.remarkOnNet(description, "rolls");
    NoEffectNotes unused(inputs_, description.notes);
    describeDefenses(description, target_.defenses, inputs_, "Defenses", unused);
    unused.noteIf(!target_.defenses.reacts(), {"dex"}, "there is no dodge or parry");
    unused.noteIf(!target_.defenses.mayCounter(),
                  {"counter-bonus", "counter-damage", "attacker-ac"}, "there is no counter-attack");
    for (const Part part : {Part::Target, Part::Roller}) {
      Roles roles{{part, occasion_}, {part, {.attack = occasion_.attack, .isDistant = true}}};
      if (counter_ && target_.defenses.mayCounter())
        roles.emplace_back(part == Part::Target ? Part::Roller : Part::Target, counterOccasion);
      noteUnusedConditions(description, unused, inputs_, roles,
                           part == Part::Target ? "condition" : "attacker-condition");
    }
    target_.resistances.noteUnused(description.notes, unused, turn_.damage());
    unused.noteIf(!counter_, {"counter-bonus", "attacker-ac"}, "there is no counter-damage");
    const auto hasAdvantage = [](const Turn::Strike& strike) {
      return strike.attacker.modifiers.has(Effect::Advantage) &&
             !strike.attacker.modifiers.has(Effect::Disadvantage);
    };
    unused.noteIf(std::ranges::none_of(turn_.strikes, hasAdvantage), {"elven-accuracy"},
                  "there is no net advantage");
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    if (target_.defenses.picksBest) trial.expectChoices();
    Value reaction = true;
    Blow total;
    Value countered;
    int number = 0;
    turn_.play([&](const Attacker& attacker, const OnceATurn& once) {
      trial.say(true, "# Attack {}", {Value(++number)});
      Chooser chooser;
      if (trial.isAdvising())
        chooser.sees = {{{.name = "attack", .isCounter = true}, {number}},
                        {{"once_damage_left"}, {once.isLeft}}};
      const Blow blow = attack(trial, attacker, target_, reaction, once, chooser);
      if (number == 1) trial.measure("outcome", blow.outcome);
      total.damage += blow.damage;
      total.landed += blow.landed;
      total.crit += blow.crit;
      total.avoided += blow.avoided;
      total.prevented += blow.prevented;
      trial.say(blow.counters && !counter_,
                "The defender may counter-attack; counter-damage would roll that.");
      if (counter_) countered += counterAttack(trial, blow, *counter_, attackerAsTarget_);
      return blow;
    });
    trial.measure("hits", total.landed);
    trial.measure("crits", total.crit);
    trial.measure("avoided", total.avoided);
    trial.measure("prevented", total.prevented);
    trial.measure("counter_damage", countered);
    trial.measure("damage", total.damage);
    if (hp_) trial.measure("defeated", total.damage >= *hp_);
    if (target_.defenses.picksBest) trial.aimFor(reactionGoal, total.damage - countered);
  }

 private:
  Inputs inputs_;
  Occasion occasion_;
  Turn turn_;
  Target target_;
  std::optional<int> hp_;
  std::optional<Attacker> counter_;
  Target attackerAsTarget_;
};

/// A shield blocks beside any reaction, so varying the reaction alone would have it in every row.
std::vector<std::pair<std::string, Settings>> eachDefenseAlone(const Inputs& inputs) {
  std::vector<std::pair<std::string, Settings>> all;
  for (const std::string name : {"no defense", "block", "dodge", "parry"}) {
    Settings& changes = all.emplace_back(name, Settings()).second;
    changes.set("shield", name != "block"            ? "none"
                          : inputs.changed("shield") ? std::string(inputs.text("shield"))
                                                     : "0");
    changes.set("reaction", name == "dodge" || name == "parry" ? name : "none");
  }
  return all;
}

}  // namespace

Model roundModel() {
  using enum MeasureSpec::Role;
  Model model{.name = "d20",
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
              .headline = Statistic::meanOf({"damage"}),
              .read = readAs<RoundRules>};
  model.labels = {.measures = {{"damage", "damage taken"},
                               {"counter_damage", "damage dealt back"},
                               {"outcome", "first attack"},
                               {"avoided", "hits avoided"},
                               {"prevented", "damage blocked"}},
                  .events = {{"defeated=1", "the defender falls"}},
                  .inputs = labelsOfInputs()};
  model.comparisons = {{"defenses",
                        "Block, dodge or parry",
                        eachDefenseAlone,
                        {model.headline, Statistic::meanOf({"counter_damage"})}}};
  model.addSide("attacker", {"Attacker"});
  model.addSide("defender", {"Defender", "Defense actions"});
  return model;
}

}  // namespace oddsmith::d20
