#include "oddsmith/games/d20/attack.hpp"

namespace oddsmith::d20 {

Save::Save(const Inputs& hazard, const Inputs& creature, Trigger trigger, int difficulty)
    : occasion{.trigger = trigger,
               .ability = hazard.given("ability")             ? hazard.choice<Ability>("ability")
                          : trigger == Trigger::Concentration ? Ability::Con
                                                              : Ability::Dex},
      modifiers(Modifiers::of(creature, "save-bonus").addConditions(creature, occasion)),
      dc(difficulty),
      damage(Expression::parse(hazard.text("damage"))),
      halves(hazard.text("on-success") == "half"),
      evasion(creature.flag("evasion")),
      resistances(Resistances::of(creature)) {}

SaveResult Save::roll(Recorder& trial) const {
  const Value saved = modifiers.roll(trial).total() >= dc;
  trial.say(true, "Against DC {}, the save {fails|succeeds}.", {Value(dc), saved});
  if (damage.text == "0") return {saved, 0};

  const Value full = max(d20::roll(trial, damage), 0);
  trial.say(true, "Damage {}: {}.", {damage.text, full});
  const bool evades = evasion && isDexForHalf();
  const Value taken = select(saved, evades || !halves ? 0 : full / 2, evades ? full / 2 : full);
  trial.say(saved || evades, "{The save|Evasion} leaves {}.", {Value(evades), taken});
  return {saved, resistances.apply(trial, taken)};
}

}  // namespace oddsmith::d20
