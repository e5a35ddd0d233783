#include "oddsmith/games/legion/io/io.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

constexpr std::string_view notRanged = "that counts in ranged attacks only";
constexpr std::string_view notMelee = "that counts in melee only";

/// Those of `names` that belong to one side.
Strings among(Strings names, const InputTable& side) {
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

const Labels& labelsOfLegion() {
  static const Labels labels{.measures = {{"casualties", "miniatures defeated"},
                                          {"guardian_wounds", "wounds on the Guardian"},
                                          {"attacker_wounds", "wounds on the attacker"},
                                          {"shots", "attacks made"}},
                             .events = {{"defeated=1", "the unit is defeated"}},
                             .inputs = {{"attack", "attack dice"},
                                        {"defense", "defense die"},
                                        {"dice", "defense dice"},
                                        {"observe", "observation"},
                                        {"minis", "miniatures"},
                                        {"health", "wounds per miniature"},
                                        {"thresholds", "other wound thresholds"},
                                        {"jarkai", "Jar'Kai tokens"},
                                        {"cover-x", "Cover X"},
                                        {"duelist-attacker", "Duelist, attacking"},
                                        {"duelist-defender", "Duelist, defending"},
                                        {"guardian-defense", "Guardian's defense die"},
                                        {"defense-upgrade", "upgraded defense dice"},
                                        {"repeat", "repeat until it falls"},
                                        {"activation", "whole activation"},
                                        {"arc", "target's arc"},
                                        {"for", "whose slot"},
                                        {"show", "figure"},
                                        {"mine", "my list"},
                                        {"theirs", "their list"}}};
  return labels;
}

std::string describeAttacker(const Inputs& inputs, const Attacker& attacker) {
  return inWords(inputs, without(attackerInputs(), {"attack"}),
                 attacker.rolled ? notationOf(*attacker.rolled) : poolInWords(attacker.pool));
}

std::string describeDefender(const Inputs& inputs) {
  const std::string_view die = inputs.text("defense");
  InputTable side = without(defenderInputs(), {"defense"}) + lastingDefenderInputs();
  std::erase_if(side, [&](const Input& each) { return !findInput(inputs.table(), each.name); });
  return inWords(inputs, side, fmt::format("{} defense dice", die == "none" ? "no" : die));
}

std::string describePlay(Play play, const std::string& goal) {
  return play == Play::Best ? "Play: best, for " + goal : "Play: simple, rerolling misses only";
}

void noteUnusedSurgeTokens(NoEffectNotes& unused, bool surgesToBlock) {
  unused.noteIf(surgesToBlock, {"defense-surge-tokens"},
                "surge tokens apply only when the defense surge is none, and here every surge "
                "already blocks");
}

void noteUnusedAttacker(const Inputs& inputs, const Attack& attack, Strings& notes) {
  const Attacker& attacker = attack.attacker;
  const Defender& defender = attack.defender;
  NoEffectNotes unused(inputs.widenedTo(volleyAttackInputs()), notes);
  unused.noteIf(attacker.type != AttackType::Melee, among(meleeOnly(), attackerInputs()), notMelee);
  unused.noteIf(attacker.chart != AttackSurge::None, {"attack-surge-tokens"},
                "the surge chart already converts every surge");
  unused.noteIf(attacker.chart == AttackSurge::Crit, {"critical"}, "every surge is already a crit");
  unused.noteIf(attacker.aims == 0,
                {"precise", "lethal", "marksman", "duelist-attacker", "overwhelm"},
                "there is no aim token");
  unused.noteIf(defender.armor == 0, {"impact", "primitive"}, "the defender has no Armor");
  unused.noteIf(attack.tokens.shields.isAlways(0), {"ion"}, "the defender has no shields");
  unused.noteIf(!hasCoverToLose(attack), {"sharpshooter", "blast"}, "the defender has no cover");
  unused.noteIf(defender.immuneBlast, {"blast"}, "the defender is immune to Blast");
  unused.noteIf(attacker.blast && !defender.immuneBlast, {"sharpshooter"},
                "Blast already ignores cover");
  unused.noteIf(!defender.deflect, {"immune-deflect"}, "the defender has no Deflect");
  unused.noteIf(attack.tokens.dodge.isAlways(0) && !defender.deflect, {"high-velocity"},
                "the defender has no dodge token and no Deflect");
  unused.noteIf(attacker.pierce == 0, {"makashi"}, "it needs the pierce input at 1 or more");
  unused.noteIf(!defender.immunePierce && !defender.duelist, {"makashi"},
                "the defender is not immune to Pierce");
  if (defender.guardian.hits > 0) return;
  unused.noteIf(!defender.die, {"pierce", "lethal"}, "the defender rolls no dice");
  unused.noteIf(pierceFaced(attack, unlimited).isAlways(0), {"pierce", "lethal"},
                "the defender is immune to Pierce");
}

void noteUnusedDefender(const Inputs& inputs, const std::vector<Attack>& attacks, Strings& notes) {
  const auto always = [&](auto holds) { return std::ranges::all_of(attacks, holds); };
  const Defender& defender = attacks.back().defender;
  NoEffectNotes unused(inputs.widenedTo(volleyAttackInputs()), notes);
  noteUnusedSurgeTokens(unused,
                        always([](const Attack& each) { return surgesToBlock(each).isAlways(1); }));

  const bool neverRanged = always([](const Attack& each) { return !each.isRanged(); });
  unused.noteIf(neverRanged, among(rangedOnly(), defenderInputs()), notRanged);
  unused.noteIf(neverRanged, {"shields", "low-profile", "dug-in", "force-barrier"}, notRanged);
  unused.noteIf(always([](const Attack& each) { return each.attacker.type != AttackType::Melee; }),
                among(meleeOnly(), defenderInputs()), notMelee);
  unused.noteIf(!defender.die,
                {"defense-surge", "defense-surge-tokens", "danger-sense", "uncanny-luck", "vaapad",
                 "defense-upgrade", "block", "deflect", "soresu", "impervious", "immune-pierce"},
                "the defender rolls no dice");
  unused.noteIf(always([](const Attack& each) { return each.attacker.highVelocity; }),
                {"dodge", "outmaneuver", "block", "deflect", "duelist-defender"},
                "the attack has High Velocity");
  unused.noteIf(attacks.front().tokens.dodge.isAlways(0),
                {"outmaneuver", "block", "duelist-defender"}, "there is no dodge token");
  unused.noteIf(defender.chart == DefenseSurge::Block, {"block"}, "every surge already blocks");
  unused.noteIf(always([](const Attack& each) { return coverLevel(each).isAlways(0); }),
                {"cover", "cover-x", defender.dangerSense == 0 ? "suppressed" : "cover",
                 "low-profile", "dug-in"},
                "the defender is left with no cover");
  unused.noteIf(always([](const Attack& each) { return suppressionHeld(each).isAlways(0); }),
                {"danger-sense", "courage"}, "there is no suppression token");
  unused.noteIf(defender.dangerSense == 0 &&
                    always([](const Attack& each) { return !each.defender.courage; }),
                {"suppression", "duck-and-cover"},
                "it counts with courage or danger-sense; suppressed gives the cover alone");
  unused.noteIf(always([](const Attack& each) { return !mayPierce(each.attacker); }),
                {"impervious", "immune-pierce", "immune-melee-pierce"}, "the attack has no Pierce");
  unused.noteIf(always([](const Attack& each) { return !each.attacker.blast; }), {"immune-blast"},
                "the attack has no Blast");
  unused.noteIf(always([](const Attack& each) { return each.defender.guardian.hits == 0; }),
                {"guardian-defense", "guardian-surge", "guardian-immune-pierce", "guardian-courage",
                 "guardian-health"},
                "no Guardian takes any hit");
  unused.noteIf(always([](const Attack& each) { return !mayPierce(each.attacker); }),
                {"guardian-immune-pierce"}, "the attack has no Pierce");
  unused.noteIf(attacks.front().tokens.dodge.isAlways(0), {"nimble"}, "there is no dodge token");
  unused.noteIf(defender.shielded == 0, {"generator"}, "the defender has no shields");
  unused.noteIf(defender.generator == 0, {"shielded"},
                "it counts only with generator; shields gives the tokens");
  unused.noteIf(!inputs.widenedTo(attackInputs()).given("minis"),
                {"health", "thresholds", "wounds-taken"}, "casualties are counted only with minis");
}

}  // namespace oddsmith::legion
