#include "oddsmith/games/d20/save.hpp"

#include "oddsmith/games/d20/damage.hpp"
#include "oddsmith/games/d20/rolling.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::d20 {

Occasion Save::occasion() const {
  const Ability usual = trigger == Trigger::Concentration ? Ability::Con : Ability::Dex;
  return {.trigger = trigger,
          .ability = hazard.given("ability") ? hazard.choice<Ability>("ability") : usual};
}

Modifiers Save::modifiers() const {
  return Modifiers::of(creature, "save-bonus").addConditions(creature, occasion());
}

int Save::dc() const {
  if (hazard.given("dc")) return hazard.number("dc");
  if (trigger == Trigger::Concentration) return std::max(10, hazard.number("damage-taken") / 2);
  throw InputError("{} is required: the total that saves{}", hazard.keyOf("dc"),
                   hazard.changed("damage-taken")
                       ? "; damage-taken sets it only with trigger concentration"
                       : "");
}

bool Save::isDexForHalf() const {
  return occasion().ability == Ability::Dex && hazard.text("on-success") == "half";
}

SaveResult Save::roll(Recorder& trial) const {
  const Value saved = modifiers().roll(trial).total() >= dc();
  trial.say(true, "Against DC {}, the save {fails|succeeds}.", {Value(dc()), saved});
  if (!hazard.changed("damage")) return {saved, 0};

  const Expression dice = Expression::parse(hazard.text("damage"));
  const Value full = max(d20::roll(trial, dice), 0);
  trial.say(true, "Damage {}: {}.", {dice.text, full});
  const bool evades = creature.flag("evasion") && isDexForHalf();
  const Value onSuccess = evades || hazard.text("on-success") == "none" ? 0 : full / 2;
  const Value damage = select(saved, onSuccess, evades ? full / 2 : full);
  trial.say(saved || evades, "{The save|Evasion} leaves {}.", {Value(evades), damage});
  return {saved, Resistances::of(creature).apply(trial, damage)};
}

}  // namespace oddsmith::d20
