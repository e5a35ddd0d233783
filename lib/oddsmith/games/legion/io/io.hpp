#pragma once

#include <vector>

#include "oddsmith/games/legion/rules/units.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::legion {

const InputTable& attackerInputs();
const InputTable& defenderInputs();

/// All the inputs of one attack.
const InputTable& attackInputs();

/// What an attack does, and what a unit does, that only later attacks can feel.
const InputTable& lastingAttackerInputs();
const InputTable& lastingDefenderInputs();

/// Those of one attack, and these.
const InputTable& volleyAttackInputs();

const Labels& labelsOfLegion();

/// The inputs of the defense roll alone.
InputTable defenseRollInputs();

/// Inputs that count in one kind of attack only. In any other, they are read as absent.
const Strings& rangedOnly();
const Strings& meleeOnly();

/// Reads the inputs of `attackInputs` or `volleyAttackInputs`.
Attack readAttack(const Inputs& inputs);

/// The scenario in a Legion Roller link, or the two of a comparison. Nothing is fetched.
std::vector<std::pair<std::string, Settings>> readRollerLink(std::string_view url);

std::string describeAttacker(const Inputs& inputs, const Attacker& attacker);
std::string describeDefender(const Inputs& inputs);
std::string describePlay(Play play, const std::string& goal);

/// Notes the attacker's inputs that can have no effect on this attack.
void noteUnusedAttacker(const Inputs& inputs, const Attack& attack, Strings& notes);

/// Notes the defender's inputs that can have no effect on any of these attacks.
void noteUnusedDefender(const Inputs& inputs, const std::vector<Attack>& attacks, Strings& notes);

void noteUnusedSurgeTokens(NoEffectNotes& unused, bool surgesToBlock);

}  // namespace oddsmith::legion
