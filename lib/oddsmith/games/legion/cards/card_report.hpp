#pragma once

#include "oddsmith/games/legion/cards/card_attack.hpp"

/// What a report says about the cards behind an attack.
namespace oddsmith::legion {

/// Adds the pool, the keywords, the notes and the doubts. `shot` tells one attack of several apart.
void describeCards(Description& description, const CardAttack& attack,
                   const std::string& shot = "");

/// "Stormtroopers + DLT-19 Stormtrooper (62 points)", and who is left after any losses.
std::string withPoints(const Unit& unit);

}  // namespace oddsmith::legion
