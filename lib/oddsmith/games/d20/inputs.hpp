#pragma once

#include "oddsmith/scenario/input_table.hpp"

/// The inputs that the d20 models share. Each model picks its own from these.
namespace oddsmith::d20 {

InputTable attackerInputs();

/// Armor class and hit points.
InputTable bodyInputs();
InputTable resistanceInputs();
InputTable defenseInputs();

/// What forces a save: its DC, ability and damage.
InputTable hazardInputs();

/// What the saving creature brings.
InputTable saverInputs();

/// The most passes that a user may allow a fight.
inline constexpr int maxRounds = 10'000;

}  // namespace oddsmith::d20
