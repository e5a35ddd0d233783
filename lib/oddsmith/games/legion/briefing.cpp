#include "oddsmith/games/legion/briefing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/games/legion/inputs.hpp"
#include "oddsmith/games/legion/resolve.hpp"

namespace oddsmith::legion {
namespace {

constexpr std::string_view notRanged = "that counts in ranged attacks only";
constexpr std::string_view notMelee = "that counts in melee only";

/// Those of `names` that belong to one side.
Words among(Words names, const InputTable& side) {
  std::erase_if(names, [&](const std::string& name) { return findInput(side, name) == nullptr; });
  return names;
}

bool hasCoverToLose(Attack attack) {
  attack.attacker.blast = false;
  attack.attacker.sharpshooter = 0;
  return !coverLevel(attack).isAlways(0);
}

bool mayPierce(const Attacker& attacker) {
  return attacker.pierce > 0 ||
         !pierceFromAims(attacker, attacker.aims, attacker.aims > 0).isAlways(0);
}

}  // namespace

std::string describeAttacker(const Inputs& inputs, const Attacker& attacker) {
  return inWords(inputs, without(attackerInputs(), {"attack"}),
                 attacker.rolled ? attacker.rolled->notation() : attacker.pool.inWords());
}

std::string describeDefender(const Inputs& inputs) {
  const std::string_view die = inputs.text("defense");
  return inWords(inputs, without(defenderInputs(), {"defense"}),
                 fmt::format("{} defense dice", die == "none" ? "no" : die));
}

void noteIdleSurgeTokens(IdleInputs& idle, bool surgesToBlock) {
  idle.noteIf(surgesToBlock, {"defense-surge-tokens"},
              "surge tokens apply only when the defense surge is none, and here every surge "
              "already blocks");
}

void noteIdleAttacker(const Inputs& inputs, const Attack& attack, Words& notes) {
  const Attacker& attacker = attack.attacker;
  const Defender& defender = attack.defender;
  IdleInputs idle(inputs, notes);
  idle.noteIf(attacker.type != AttackType::Melee, among(meleeOnly(), attackerInputs()), notMelee);
  idle.noteIf(attacker.chart != AttackSurge::None, {"attack-surge-tokens"},
              "the surge chart already converts every surge");
  idle.noteIf(attacker.chart == AttackSurge::Crit, {"critical"}, "every surge is already a crit");
  idle.noteIf(attacker.aims == 0, {"precise", "lethal", "marksman", "duelist-attacker"},
              "there is no aim token");
  idle.noteIf(defender.armor == 0, {"impact", "primitive"}, "the defender has no Armor");
  idle.noteIf(attack.tokens.shields.isAlways(0), {"ion"}, "the defender has no shields");
  idle.noteIf(!hasCoverToLose(attack), {"sharpshooter", "blast"}, "the defender has no cover");
  idle.noteIf(defender.immuneBlast, {"blast"}, "the defender is immune to Blast");
  idle.noteIf(attacker.blast && !defender.immuneBlast, {"sharpshooter"},
              "Blast already ignores cover");
  idle.noteIf(!defender.deflect, {"immune-deflect"}, "the defender has no Deflect");
  idle.noteIf(attack.tokens.dodge.isAlways(0) && !defender.deflect, {"high-velocity"},
              "the defender has no dodge token and no Deflect");
  idle.noteIf(attacker.pierce == 0, {"makashi"}, "it needs the pierce input at 1 or more");
  idle.noteIf(!defender.immunePierce && !defender.duelist, {"makashi"},
              "the defender is not immune to Pierce");
  if (defender.guardian.hits > 0) return;
  idle.noteIf(!defender.die, {"pierce", "lethal"}, "the defender rolls no dice");
  idle.noteIf(pierceFaced(attack, Inputs::plenty).isAlways(0), {"pierce", "lethal"},
              "the defender is immune to Pierce");
}

void noteIdleDefender(const Inputs& inputs, const std::vector<Attack>& attacks, Words& notes) {
  const auto always = [&](auto holds) { return std::ranges::all_of(attacks, holds); };
  const Attack& last = attacks.back();  // It has the most suppression.
  const Defender& defender = last.defender;
  IdleInputs idle(inputs, notes);
  noteIdleSurgeTokens(idle,
                      always([](const Attack& each) { return surgesToBlock(each).isAlways(1); }));

  const bool neverRanged = always([](const Attack& each) { return !each.isRanged(); });
  idle.noteIf(neverRanged, among(rangedOnly(), defenderInputs()), notRanged);
  idle.noteIf(neverRanged, {"shields", "low-profile", "dug-in"}, notRanged);
  idle.noteIf(always([](const Attack& each) { return each.attacker.type != AttackType::Melee; }),
              among(meleeOnly(), defenderInputs()), notMelee);
  idle.noteIf(!defender.die,
              {"defense-surge", "defense-surge-tokens", "danger-sense", "uncanny-luck", "vaapad",
               "block", "deflect", "soresu", "impervious", "immune-pierce"},
              "the defender rolls no dice");
  idle.noteIf(always([](const Attack& each) { return each.attacker.highVelocity; }),
              {"dodge", "outmaneuver", "block", "deflect", "duelist-defender"},
              "the attack has High Velocity");
  idle.noteIf(attacks.front().tokens.dodge.isAlways(0),
              {"outmaneuver", "block", "duelist-defender"}, "there is no dodge token");
  idle.noteIf(defender.chart == DefenseSurge::Block, {"block"}, "every surge already blocks");
  idle.noteIf(always([](const Attack& each) { return coverLevel(each).isAlways(0); }),
              {"cover", "cover-x", "suppressed", "low-profile", "dug-in"},
              "the defender is left with no cover");
  idle.noteIf(last.tokens.suppression.isAlways(0), {"danger-sense", "courage"},
              "there is no suppression token");
  idle.noteIf(defender.dangerSense == 0 && !inputs.given("courage"), {"suppression"},
              "it counts with courage or danger-sense; suppressed gives the cover alone");
  idle.noteIf(always([](const Attack& each) { return !mayPierce(each.attacker); }),
              {"impervious", "immune-pierce", "immune-melee-pierce"}, "the attack has no Pierce");
  idle.noteIf(always([](const Attack& each) { return !each.attacker.blast; }), {"immune-blast"},
              "the attack has no Blast");
  idle.noteIf(defender.guardian.hits == 0, {"guardian-defense", "guardian-surge"},
              "no Guardian takes any hit");
  idle.noteIf(!defender.minis, {"health"}, "casualties are counted only with minis");
}

}  // namespace oddsmith::legion
