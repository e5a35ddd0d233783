#include "oddsmith/games/d20/defenses.hpp"

#include <fmt/format.h>

namespace oddsmith::d20 {
namespace {

/// Empty if nothing keeps the creature from the action.
std::string obstacles(const Inputs& creature, const DefenseRules::Rule& rule) {
  Words reasons;
  if (rule.needsShield && !creature.optionalNumber("shield")) reasons.emplace_back("no shield");
  if (rule.barredByHeavyArmor && creature.flag("heavy-armor")) reasons.emplace_back("heavy armor");
  if (rule.needsMeleeWeapon && creature.flag("unarmed")) reasons.emplace_back("no melee weapon");
  return listed(reasons);
}

std::optional<Action> chosenReaction(const Inputs& creature) {
  if (creature.text("reaction") == "none") return std::nullopt;
  return creature.text("reaction") == "dodge" ? Dodge : Parry;
}

std::string howItWorks(const Defenses& defenses, Action action) {
  const DefenseRules::Rule& rule = defenses.rules.actions[action];
  std::string text = action == Block
                         ? fmt::format("removes {:g}% of the damage, then {}",
                                       100 * defenses.rules.blockReduction, defenses.shield)
                         : fmt::format("d20{:+} against the attack's total", defenses.dex);
  if (rule.dcBonus != 0) text += fmt::format(" {:+}", rule.dcBonus);
  return text + (rule.usesReaction ? "; takes the reaction" : "") +
         (rule.counters ? "; counters" : "");
}

}  // namespace

Defenses Defenses::of(const Inputs& creature) {
  DefenseRules rules;
  if (creature.given("defense-config"))
    rules = DefenseRules::load(creature.files(), creature.text("defense-config"));
  if (creature.given("block-reduction"))
    rules.blockReduction = creature.decimal("block-reduction") / 100;
  if (creature.given("parry-dc-bonus"))
    rules.actions[Parry].dcBonus = creature.number("parry-dc-bonus");

  const auto isAble = [&](Action action) {
    return obstacles(creature, rules.actions[action]).empty();
  };
  const auto chosen = chosenReaction(creature);
  return {.rules = rules,
          .blocks = isAble(Block),
          .shield = creature.optionalNumber("shield").value_or(0),
          .reaction = chosen && isAble(*chosen) ? chosen : std::nullopt,
          .dex = creature.number("dex")};
}

Section describeDefenses(const Inputs& creature, std::string title) {
  const Defenses defenses = Defenses::of(creature);
  Section section{std::move(title)};
  for (const Action action : {Block, Dodge, Parry}) {
    const std::string lacking = obstacles(creature, defenses.rules.actions[action]);
    const bool isUsed = action == Block || defenses.reaction == action;
    const std::string use = isUsed ? "used: " + howItWorks(defenses, action) : "available";
    section.rows.push_back(
        {std::string(actionNames[action]), lacking.empty() ? use : "not available: " + lacking});
  }
  return section;
}

Settings valuesFromFile(const Inputs& creature) {
  Settings values;
  const Defenses defenses = Defenses::of(creature);
  for (const auto& [key, value] : defenses.rules.fromFile)
    values.set(fmt::format("{} {}", creature.keyOf("defense-config"), key), value);
  return values;
}

void noteIdleDefenses(const Inputs& creature, IdleInputs& idle) {
  const Defenses defenses = Defenses::of(creature);
  if (const auto chosen = chosenReaction(creature)) {
    idle.noteIf(!defenses.reaction, {"reaction"},
                fmt::format("{} is not available ({})", actionNames[*chosen],
                            obstacles(creature, defenses.rules.actions[*chosen])));
  }
  idle.noteIf(!defenses.reaction, {"dex"}, "there is no dodge or parry");
  idle.noteIf(defenses.reaction != Parry, {"parry-dc-bonus"}, "there is no parry");
  idle.noteIf(!defenses.blocks, {"block-reduction"}, "there is no block");
  idle.noteIf(!defenses.mayCounter(), {"counter-bonus", "counter-damage", "attacker-ac"},
              "there is no counter-attack");
}

}  // namespace oddsmith::d20
