#include "oddsmith/games/d20/defenses.hpp"

#include <fmt/format.h>

namespace oddsmith::d20 {
namespace {

/// Empty if nothing keeps the creature from the action.
std::string obstaclesTo(const Inputs& creature, const DefenseRules::Rule& rule) {
  Strings reasons;
  if (rule.needsShield && !creature.optionalNumber("shield")) reasons.emplace_back("no shield");
  if (rule.barredByHeavyArmor && creature.flag("heavy-armor")) reasons.emplace_back("heavy armor");
  if (rule.needsMeleeWeapon && creature.flag("unarmed")) reasons.emplace_back("no melee weapon");
  return listed(reasons);
}

std::string howItWorks(const Defenses& defenses, Action action) {
  const DefenseRules::Rule& rule = defenses.rules.actions[action];
  std::string text =
      action == Block
          ? fmt::format("removes {:g}% of the damage, then {}", 100 * defenses.rules.blockReduction,
                        defenses.shield)
          : fmt::format("d{}{:+} against the attack's total", defenses.reactionDie, defenses.dex);
  if (rule.dcBonus != 0) text += fmt::format(" {:+}", rule.dcBonus);
  return text + (rule.usesReaction ? "; takes the reaction" : "") +
         (rule.counters ? "; counters" : "");
}

}  // namespace

Defenses Defenses::of(const Inputs& creature, Files& files) {
  Defenses defenses{.shield = creature.optionalNumber("shield").value_or(0),
                    .dex = creature.number("dex"),
                    .reactionDie = creature.number("reaction-die")};
  DefenseRules& rules = defenses.rules;
  if (creature.given("defense-config"))
    rules = DefenseRules::load(files, creature.text("defense-config"));
  if (creature.given("block-reduction"))
    rules.blockReduction = creature.decimal("block-reduction") / 100;
  if (creature.given("parry-dc-bonus"))
    rules.actions[Parry].dcBonus = creature.number("parry-dc-bonus");

  for (const Action action : {Block, Dodge, Parry}) {
    defenses.obstacles[action] = obstaclesTo(creature, rules.actions[action]);
    if (creature.text("reaction") == actionNames[action]) defenses.chosen = action;
  }
  defenses.blocks = defenses.obstacles[Block].empty();
  const bool isBest = creature.text("reaction") == "best";
  for (const Action action : {Dodge, Parry}) {
    if ((isBest || defenses.chosen == action) && defenses.obstacles[action].empty())
      defenses.reactions.push_back(action);
  }
  defenses.picksBest = isBest && defenses.reacts();
  return defenses;
}

void describeDefenses(Description& description, const Defenses& defenses, const Inputs& creature,
                      std::string title, NoEffectNotes& unused) {
  Section& section = description.sections.emplace_back(Section{std::move(title)});
  for (const Action action : {Block, Dodge, Parry}) {
    const std::string& lacking = defenses.obstacles[action];
    const bool isUsed = action == Block || defenses.reactsWith(action);
    const std::string use =
        isUsed ? (defenses.picksBest && action != Block ? "used where best: " : "used: ") +
                     howItWorks(defenses, action)
               : "available";
    section.rows.push_back(
        {std::string(actionNames[action]), lacking.empty() ? use : "not available: " + lacking});
  }
  for (const auto& [key, value] : defenses.rules.fromFile)
    description.fromFiles.set(fmt::format("{} {}", creature.keyOf("defense-config"), key), value);

  if (const auto chosen = defenses.chosen) {
    unused.noteIf(
        !defenses.reacts(), {"reaction"},
        fmt::format("{} is not available ({})", actionNames[*chosen], defenses.obstacles[*chosen]));
  }
  unused.noteIf(!defenses.reacts(), {"reaction", "reaction-die"}, "there is no dodge or parry");
  unused.noteIf(!defenses.reactsWith(Parry), {"parry-dc-bonus"}, "there is no parry");
  unused.noteIf(!defenses.blocks, {"block-reduction"}, "there is no block");
}

}  // namespace oddsmith::d20
