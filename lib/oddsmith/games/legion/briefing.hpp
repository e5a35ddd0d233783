#pragma once

#include <vector>

#include "oddsmith/games/legion/units.hpp"
#include "oddsmith/scenario/model.hpp"

namespace oddsmith::legion {

std::string describeAttacker(const Inputs& inputs, const Attacker& attacker);
std::string describeDefender(const Inputs& inputs);

/// Notes the attacker's inputs that can have no effect on this attack.
void noteIdleAttacker(const Inputs& inputs, const Attack& attack, Words& notes);

/// Notes the defender's inputs that can have no effect on any of these attacks.
void noteIdleDefender(const Inputs& inputs, const std::vector<Attack>& attacks, Words& notes);

void noteIdleSurgeTokens(IdleInputs& idle, bool surgesToBlock);

}  // namespace oddsmith::legion
