#pragma once

#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/model/inputs.hpp"

namespace oddsmith::legion {

/// A list of groups, each of which names one unit of an army and says how it stands.
InputType unitStatesType();

/// Gives each group's state to the unit that it names. One of several alike leaves the others.
void giveStates(Army& army, const std::vector<Inputs>& groups);

}  // namespace oddsmith::legion
