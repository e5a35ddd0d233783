#pragma once

#include <string>

#include "oddsmith/games/legion/rules/dice.hpp"

/// Dice as players write them.
namespace oddsmith::legion {

/// Reads `3r3b4w`, `3R + 3B`, `rrbw` or `3 red, 2 black`.
AttackPool parsePool(std::string_view text);

/// Reads `r:hit r:blank b:surge`, or `2 red: hit, white: crit`.
RolledPool parseRolled(std::string_view text);

std::string notationOf(const AttackPool& pool);  ///< "3r2b"
std::string notationOf(const RolledPool& rolled);
std::string poolInWords(const AttackPool& pool);  ///< "3 red + 2 black"

}  // namespace oddsmith::legion
