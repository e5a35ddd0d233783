#pragma once

#include "harness/shell.hpp"

namespace oddsmith::test {

/// A shell with the examples `skirmish.odds` and `units.csv` at hand.
struct Armoury : Shell {
  Armoury() { output("cp examples/games/skirmish.odds examples/roster/units.csv ."); }
};

/// The command for each unit's share of each other, with its better weapon.
std::string allPairs(const std::string& roster);

/// The same, for their fair costs.
std::string pricing(const std::string& roster);

nlohmann::json rosterReference();

/// Checks the shares, best weapons and fair costs of the example's units.
void checkAgainstReference(const Armoury& shell, const std::string& roster);

}  // namespace oddsmith::test
