#include "oddsmith/games/daoc/swing.hpp"

#include <fmt/format.h>

namespace oddsmith::daoc {
namespace {

std::string percentText(double percent) { return fmt::format("{:.4g}%", percent); }

/// A check's chance in a swing that gets as far as it.
double chanceWhenReached(const AttackTable& table, std::size_t outcome) {
  if (outcome != Missed) return table[outcome].percent / 100;
  return (table[Missed].percent - table[Fumbled].percent) / (100 - table[Fumbled].percent);
}

std::string summaryOf(const Inputs& inputs, const std::string& heading) {
  InputTable part = inputs.table();
  std::erase_if(part, [&](const Input& input) {
    return input.section != heading || !inputs.changed(input.name) || input.name == "attack-type";
  });
  const bool isAttack = heading == "Attack";
  if (part.empty() && !isAttack) return "";
  return heading + ": " +
         inWords(inputs, part, isAttack ? std::string(inputs.text("attack-type")) : "");
}

}  // namespace

Swings::Swings(const Inputs& inputs)
    : inputs_(inputs),
      table_(attackTable(inputs, inputs.flag("engage"))),
      unengagedBlock_(attackTable(inputs, false)[Blocked].percent),
      damage_(parseDamage(inputs.text("damage"))),
      mostCritPercent_(inputs.flag("defender-npc") ? 100 : 50) {
  const double shortfall = 55 - inputs.decimal("spell-hit");
  if (inputs.text("attack-type") == "spell" && shortfall > 0)
    weakSpellShare_ = std::max(1 - shortfall * inputs.decimal("spell-damage-reduction") / 100, 0.0);
}

Value Swings::rollOutcome(Recorder& trial, const Reserves& reserves) const {
  std::array<Value, Hit> available;
  available.fill(true);
  available[BrittleGuarded] = reserves.brittleGuard;
  available[Intercepted] = reserves.intercept;
  available[Blocked] = reserves.engage || unengagedBlock_ == table_[Blocked].percent;

  // The first success ends the swing, so going from the last check up, each overrules the rest.
  Value outcome = static_cast<std::int64_t>(Hit);
  for (std::size_t check = Hit; check-- > 0;) {
    Value succeeds = trial.chance(chanceWhenReached(table_, check));
    const bool fallsBack = check == Blocked && !available[check].isAlways(1);
    succeeds =
        select(available[check], succeeds, fallsBack ? trial.chance(unengagedBlock_ / 100) : false);
    outcome = select(succeeds, static_cast<std::int64_t>(check), outcome);
  }

  for (std::size_t check = 0; check < Hit; ++check) {
    const auto tell = [&](Value applies, double percent) {
      const auto position = static_cast<std::int64_t>(check);
      trial.say(applies && percent > 0 && outcome >= position,
                "{}, at {}{| with the fumble, on the same roll}? {No|Yes}.",
                {outcomeNames[check], percentText(percent),
                 Value(check == Missed && table_[Fumbled].percent > 0), outcome == position});
    };
    tell(available[check], table_[check].percent);
    if (check == Blocked) tell(!available[check], unengagedBlock_);
  }
  return outcome;
}

Value Swings::rollDamage(Recorder& trial, Value crit) const {
  Value damage = trial.uniform(damage_.low, damage_.high);
  trial.say(true, "It hits for {}.", {damage});
  if (weakSpellShare_) {
    damage = max(1, scaled(damage, *weakSpellShare_));
    trial.say(true, "A spell-hit under 55 leaves {}.", {damage});
  }
  if (table_[Crit].percent == 0) return damage;
  const Value percent = trial.uniform(10, mostCritPercent_);
  const Value critical = damage + damage * percent / 100;
  trial.say(crit, "The crit adds {}%: {}.", {percent, critical});
  return select(crit, critical, damage);
}

Swing Swings::roll(Recorder& trial, const Reserves& reserves) const {
  Swing result{rollOutcome(trial, reserves)};
  const Value lands = result.outcome >= static_cast<std::int64_t>(Crit);
  const Value damage = trial.narratingIf(lands, [&] { return rollDamage(trial, result.is(Crit)); });
  result.damage = select(lands, damage, 0);
  return result;
}

Description Swings::describe() const {
  const Inputs& inputs = inputs_;
  Description description;
  for (const char* heading : {"Attack", "Defender", "Allies", "Server", "Fight"}) {
    if (std::string line = summaryOf(inputs, heading); !line.empty())
      description.summary.push_back(std::move(line));
  }
  Section& section = description.sections.emplace_back(
      Section{"Checks, in order; the first that succeeds ends the swing"});
  for (std::size_t check = 0; check < Hit; ++check) {
    const auto& [percent, history] = table_[check];
    if (history.empty()) continue;
    const bool sharesRoll = check == Missed && table_[Fumbled].percent > 0;
    section.rows.push_back(
        {outcomeNames[check], percentText(percent),
         (history.size() > 1 || !history[0].starts_with("base") ? joined(history, ", ") : "") +
             (sharesRoll ? " (one roll with fumbled)" : "")});
  }

  NoEffectNotes unused(inputs, description.notes);
  const bool isPvp = !inputs.flag("attacker-npc") && !inputs.flag("defender-npc");
  unused.noteIf(inputs.text("attack-type") != "ranged", {"ammo"}, "the attack is not ranged");
  unused.noteIf(inputs.decimal("block") == 0, {"engage", "shield"}, "there is no block chance");
  unused.noteIf(inputs.number("guard-level") == 0,
                {"guard-block", "guard-quality", "guard-condition", "guard-shield"},
                "guard-level is 0");
  unused.noteIf(inputs.text("attack-type") != "spell", {"spell-hit", "spell-damage-reduction"},
                "the attack is not a spell");
  unused.noteIf(inputs.text("attack-type") == "spell",
                {"to-hit", "style-to-hit", "style-defense", "armor-bonus", "base-miss",
                 "intrinsic-bonus", "miss-per-attacker"},
                "a spell misses by spell-hit alone");
  unused.noteIf(inputs.text("attack-type") == "spell" || inputs.text("attack-type") == "ranged",
                {"fumble-debuff", "fumble-immune"}, "only melee attacks fumble");
  unused.noteIf(inputs.decimal("evade") + inputs.decimal("parry") + inputs.decimal("block") == 0,
                {"overwhelm"}, "there is no evade, parry or block chance");
  unused.noteIf(isPvp, {"defender-level"}, "levels change the miss chance only with an NPC");
  unused.noteIf(!isPvp, {"evade-cap", "parry-cap", "block-cap", "strafing"},
                "that counts in PvP only");
  return description;
}

}  // namespace oddsmith::daoc
