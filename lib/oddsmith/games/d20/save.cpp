#include "oddsmith/games/d20/attack.hpp"

namespace oddsmith::d20 {

Save::Save(const Inputs& hazard, const Inputs& creature, const std::string& trigger, int difficulty)
    : occasion{.trigger = trigger,
               .ability = hazard.given("ability")      ? std::string(hazard.text("ability"))
                          : trigger == "concentration" ? "con"
                                                       : "dex"},
      modifiers(Modifiers::of(creature, "save-bonus")
                    .addConditions(conditionsOf(creature), Part::Roller, occasion)),
      dc(difficulty),
      damage(dice::Expression::parse(hazard.text("damage"))),
      halves(hazard.text("on-success") == "half"),
      evasion(creature.flag("evasion")),
      resistances(Resistances::of(creature)) {
  resistances.requireTyped(damage);
}

SaveResult Save::roll(Recorder& trial) const {
  const bool fails = modifiers.has(Effect::Failure);
  trial.say(fails, "There is no roll, since it is {}.",
            {listed(modifiers.namesOf(Effect::Failure))});
  const Value saved = fails ? Value(false) : modifiers.roll(trial).total() >= dc;
  trial.say(true, "Against DC {}, the save {fails|succeeds}.", {Value(dc), saved});
  if (damage.text == "0") return {saved, 0};

  Damage rolled;
  rolled.add(trial, damage);
  trial.say(true, "Damage {}: {}.", {damage.text, rolled.total()});
  const bool evades = evasion && isDexForHalf();
  Value total;
  for (const auto& [type, full] : rolled.byType(resistances)) {
    const Value taken = select(saved, evades || !halves ? 0 : full / 2, evades ? full / 2 : full);
    trial.say(saved || evades, "{The save|Evasion} leaves {}{}.",
              {Value(evades), taken, type.empty() ? "" : ' ' + type});
    total += resistances.apply(trial, type, taken);
  }
  return {saved, total};
}

}  // namespace oddsmith::d20
