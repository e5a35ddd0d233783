#pragma once

#include "oddsmith/games/legion/cards/encounter.hpp"

/// From the cards of the defender, and of a unit that guards it, to the defender's inputs.
namespace oddsmith::legion {

Derived defenseOf(const Encounter& encounter);

// Why these cannot apply to an attack. The text is empty if they can.
std::string obstacleToBackup(const Encounter& encounter);
std::string obstacleToGuardian(const Encounter& encounter);

}  // namespace oddsmith::legion
