#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/inputs.hpp"

namespace oddsmith::d20 {
namespace {

InputTable roundDefenderInputs() {
  return bodyInputs() +
         conditionInputs({{.attack = AttackType::Standard}, {.attack = AttackType::Opportunity}}) +
         resistanceInputs();
}

class RoundRules : public Rules {
 public:
  RoundRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        occasion_{.attack = inputs.choice<AttackType>("attack-type")},
        attacker_(Attacker::of(inputs, inputs, occasion_)),
        target_(Target::of(inputs, Defenses::of(inputs, files))),
        attacks_(inputs.number("attacks")),
        hp_(inputs.optionalNumber("hp")),
        attackerAsTarget_{inputs.number("attacker-ac")} {
    if (!inputs.given("counter-damage")) return;
    if (!inputs.given("attacker-ac"))
      throw InputError(
          "counter-damage needs attacker-ac, the armor class that the counter-attack must reach");
    // The named sources and Lucky are the attacker's, so the counter-attack has its bonus alone.
    counter_ = {Modifiers::bonusOnly(inputs, "counter-bonus"),
                Expression::parse(inputs.text("counter-damage"))};
  }

  Description describe() const override {
    static const InputTable defenderSide = roundDefenderInputs() + defenseInputs();
    const Modifiers& modifiers = attacker_.modifiers;
    Description description{.summary = {"Attack: " + inWords(inputs_, attackerInputs()),
                                        "Against: " + inWords(inputs_, defenderSide)},
                            .sections = {modifiers.section("Attack roll")}};
    modifiers.remarkOnNet(description, "rolls");
    NoEffectNotes unused(inputs_, description.notes);
    describeDefenses(description, target_.defenses, inputs_, "Defenses", unused);
    unused.noteIf(!target_.defenses.mayCounter(),
                  {"counter-bonus", "counter-damage", "attacker-ac"}, "there is no counter-attack");
    noteUnusedConditions(unused, defenderSide, occasion_);
    unused.noteIf(!counter_, {"counter-bonus", "attacker-ac"}, "there is no counter-damage");
    unused.noteIf(!modifiers.has(Effect::Advantage) || modifiers.has(Effect::Disadvantage),
                  {"elven-accuracy"}, "there is no net advantage");
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    Value reaction = true;
    Blow total;
    Value countered;
    for (int number = 1; number <= attacks_; ++number) {
      trial.say(true, "# Attack {}", {Value(number)});
      const Blow blow = attack(trial, attacker_, target_, reaction);
      if (number == 1) trial.measure("outcome", blow.outcome);
      total.damage += blow.damage;
      total.landed += blow.landed;
      total.crit += blow.crit;
      total.avoided += blow.avoided;
      total.prevented += blow.prevented;
      trial.say(blow.counters && !counter_,
                "The defender may counter-attack; counter-damage would roll that.");
      if (counter_) countered += counterAttack(trial, blow, *counter_, attackerAsTarget_);
    }
    trial.measure("hits", total.landed);
    trial.measure("crits", total.crit);
    trial.measure("avoided", total.avoided);
    trial.measure("prevented", total.prevented);
    trial.measure("counter_damage", countered);
    trial.measure("damage", total.damage);
    if (hp_) trial.measure("defeated", total.damage >= *hp_);
  }

 private:
  Inputs inputs_;
  Occasion occasion_;
  Attacker attacker_;
  Target target_;
  int attacks_;
  std::optional<int> hp_;
  std::optional<Attacker> counter_;
  Target attackerAsTarget_;
};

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
          .headline = Statistic::meanOf({"damage"}),
          .examples = {"--attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --reaction parry",
                       "--attack-bonus '7+1d4[bless]' --damage 1d8+4 --attacks 2 --advantage "
                       "flanking --ac 17 --shield 2"},
          .read = readAs<RoundRules>};
}

}  // namespace oddsmith::d20
