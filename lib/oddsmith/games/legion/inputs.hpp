#pragma once

#include "oddsmith/scenario/input_table.hpp"

namespace oddsmith::legion {

const InputTable& attackerInputs();
const InputTable& defenderInputs();

/// All the inputs of one attack.
const InputTable& attackInputs();

InputTable volleyInputs();

/// The inputs of the defense roll alone.
InputTable defenseRollInputs();

}  // namespace oddsmith::legion
