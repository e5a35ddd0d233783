#pragma once

#include <string_view>

#include "oddsmith/program/operators.hpp"
#include "oddsmith/scenario/input_table.hpp"

namespace oddsmith::daoc {

/// The inputs of one swing, under the headings Attack, Defender, Allies and Server.
const InputTable& swingInputs();

/// `200` or `180..260`.
Range parseDamage(std::string_view text);

}  // namespace oddsmith::daoc
