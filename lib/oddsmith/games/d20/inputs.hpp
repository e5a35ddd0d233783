#pragma once

#include "oddsmith/model/input_table.hpp"
#include "oddsmith/model/labels.hpp"

/// The inputs that the d20 models share. Each model picks its own from these.
namespace oddsmith::d20 {

const InputTable& attackerInputs();

/// Armor class and hit points.
InputTable bodyInputs();
InputTable resistanceInputs();
InputTable defenseInputs();

/// Those of the defense inputs that are rules of the game, not traits of a creature.
InputTable gameRuleInputs();

/// What forces a save: its DC, ability and damage.
InputTable hazardInputs();

/// What the saving creature brings.
InputTable saverInputs();

/// With what the model calls its two sides, if it has any.
Labels::Names labelsOfInputs(const std::string& a = "", const std::string& b = "");

}  // namespace oddsmith::d20
