#pragma once

#include "oddsmith/games/d20/fight/fighters.hpp"

namespace oddsmith::d20 {

enum class First : std::uint8_t { A, B, ByInitiative };

Input firstInput();

/// Whose each turn of a round is.
std::vector<OneOf> orderOfTurns(Recorder& trial, std::vector<Fighter>& fighters, First first);

}  // namespace oddsmith::d20
