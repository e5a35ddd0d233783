#include "oddsmith/games/d20/attack.hpp"

namespace oddsmith::d20 {

std::string Save::abilityOf(const Inputs& hazard, const std::string& trigger) {
  if (hazard.given("ability")) return std::string(hazard.text("ability"));
  return trigger == "concentration" ? "con" : "dex";
}

Save::Save(const Inputs& hazard, const Inputs& creature, const std::string& trigger, int difficulty,
           FirstTurn turn)
    : occasion{.trigger = trigger, .ability = abilityOf(hazard, trigger)},
      modifiers(Modifiers::of(creature, "save-bonus")
                    .addConditions(stillOn(conditionsOf(creature), turn), Part::Roller, occasion)),
      dc(difficulty),
      damage(dice::Expression::parse(hazard.text("damage"))),
      halves(hazard.text("on-success") == "half"),
      evasion(creature.flag("evasion")),
      resistances(Resistances::of(creature)) {
  resistances.requireTyped(damage);
}

SaveResult Save::roll(Recorder& trial) const {
  const Value saved = succeeds(trial);
  return {saved, damage.text == "0" ? 0 : taken(trial, rollDamage(trial), saved)};
}

Value Save::succeeds(Recorder& trial) const {
  const bool fails = modifiers.has(Effect::Failure);
  trial.say(fails, "There is no roll, since it is {}.",
            {listed(modifiers.namesOf(Effect::Failure))});
  const Value saved = fails ? Value(false) : modifiers.roll(trial).total() >= dc;
  trial.say(true, "Against DC {}, the save {fails|succeeds}.", {Value(dc), saved});
  return saved;
}

Damage Save::rollDamage(Recorder& trial) const {
  Damage rolled;
  rolled.add(trial, damage);
  trial.say(true, "Damage {}: {}.", {damage.text, rolled.total()});
  return rolled;
}

Value Save::taken(Recorder& trial, const Damage& rolled, Value saved) const {
  const bool evades = evasion && isDexForHalf();
  Value total;
  for (const auto& [type, full] : rolled.byType(resistances)) {
    const Value left = select(saved, evades || !halves ? 0 : full / 2, evades ? full / 2 : full);
    trial.say(saved || evades, "{The save|Evasion} leaves {}{}.",
              {Value(evades), left, type.empty() ? "" : ' ' + type});
    total += resistances.apply(trial, type, left);
  }
  return total;
}

}  // namespace oddsmith::d20
