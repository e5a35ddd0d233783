#include "oddsmith/games/d20/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/games/d20/inputs.hpp"

namespace oddsmith::d20 {

Modifiers Modifiers::bonusOnly(const Inputs& roller, std::string_view bonusInput) {
  Modifiers modifiers;
  if (roller.changed(bonusInput)) {
    const dice::Expression bonus = dice::Expression::parse(roller.text(bonusInput));
    modifiers.sources_.push_back(
        {bonus.text, Effect::Bonus, fmt::format("given as {}", bonusInput), bonus});
  }
  return modifiers;
}

Modifiers Modifiers::of(const Inputs& own, std::string_view bonusInput) {
  Modifiers modifiers = bonusOnly(own, bonusInput);
  const Inputs roller = own.widenedTo(attackerInputs());
  modifiers.lucky_ = roller.changed("lucky");
  modifiers.elvenAccuracy_ = roller.changed("elven-accuracy");
  for (const auto& [input, effect] : {std::pair{"advantage", Effect::Advantage},
                                      {"disadvantage", Effect::Disadvantage},
                                      {"cancelled-by", Effect::Cancellation}}) {
    if (!roller.changed(input)) continue;
    for (const std::string& name :
         roller.flag(input) ? Strings{"unnamed"} : split(roller.text(input), ",")) {
      modifiers.sources_.push_back({name, effect, fmt::format("given as {}", input)});
    }
  }
  return modifiers;
}

Modifiers& Modifiers::addConditions(const Conditions& conditions, Part part,
                                    const Occasion& occasion) {
  for (const Condition& each : conditions) {
    if (each.applies(part, occasion))
      sources_.push_back({each.name, each.effect, each.reason(), each.bonus});
  }
  return *this;
}

bool Modifiers::has(Effect effect) const {
  return std::ranges::count(sources_, effect, &Source::effect) > 0;
}

Strings Modifiers::namesOf(Effect effect) const {
  Strings names;
  for (const Source& source : sources_) {
    if (source.effect == effect) names.push_back(source.name);
  }
  return names;
}

int Modifiers::diceCount() const {
  if (has(Effect::Advantage) == has(Effect::Disadvantage)) return 1;
  return has(Effect::Advantage) && elvenAccuracy_ ? 3 : 2;
}

std::string Modifiers::net() const {
  if (has(Effect::Cancellation) || has(Effect::Failure)) return "no roll";
  if (diceCount() == 1)
    return has(Effect::Advantage) ? "one d20, since they cancel out" : "one d20";
  if (diceCount() == 3) return "the best of three d20, with Elven Accuracy";
  return has(Effect::Advantage) ? "the higher of two d20" : "the lower of two d20";
}

void Modifiers::remarkOnNet(Description& description, std::string_view column) const {
  if (sources_.size() != namesOf(Effect::Bonus).size()) description.remarks.set(column, net());
}

Section Modifiers::section(std::string title) const {
  Section section{std::move(title)};
  for (const Source& source : sources_) {
    section.rows.push_back({effectNames[static_cast<std::size_t>(source.effect)],
                            fmt::format("{} ({})", source.name, source.reason)});
  }
  section.rows.push_back({"net", net() + (lucky_ ? "; Lucky rerolls one natural 1" : "")});
  return section;
}

Value Modifiers::rollNatural(Recorder& trial) const {
  for (const Source& source : sources_) {
    trial.say(source.effect <= Effect::Disadvantage, "{Advantage|Disadvantage} from {} ({}).",
              {Value(source.effect == Effect::Disadvantage), source.name, source.reason});
  }
  trial.say(has(Effect::Advantage) || has(Effect::Disadvantage), "So it rolls {}.", {net()});
  Value kept;
  Value luck = lucky_;
  for (int i = 0; i < diceCount(); ++i) {
    Value die = trial.uniform(1, 20);
    trial.say(diceCount() > 1 || lucky_, "A d20 shows {}.", {die});
    if (lucky_) {
      const Value again = take(luck, die == 1);
      die = select(again, trial.uniform(1, 20), die);
      trial.say(again, "Lucky rerolls it: {}.", {die});
    }
    kept = i == 0 || has(Effect::Advantage) ? max(kept, die) : min(kept, die);
  }
  return kept;
}

Modifiers::Result Modifiers::roll(Recorder& trial) const {
  const Value natural = rollNatural(trial);
  Value bonus;
  for (const Source& source : sources_) {
    if (source.effect == Effect::Bonus) bonus += dice::roll(trial, source.bonus);
  }
  const Strings names = namesOf(Effect::Bonus);
  trial.say(true, "Natural {} with a bonus of {}{}: {}.",
            {natural, bonus, bonus.isConstant() ? "" : " from " + listed(names), natural + bonus});
  return {natural, bonus};
}

}  // namespace oddsmith::d20
