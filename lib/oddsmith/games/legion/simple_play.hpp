#pragma once

#include "oddsmith/games/legion/attack_dice.hpp"

namespace oddsmith::legion {

/// Steps 2 and 3 by rule of thumb: reroll misses, the strongest colour first.
Strike playSimply(Recorder& trial, const Attack& attack, AttackDice dice);

}  // namespace oddsmith::legion
