#pragma once

#include "oddsmith/games/legion/attack_dice.hpp"

namespace oddsmith::legion {

/// How an attack ended.
struct Damage {
  Value wounds;
  Value defenseDice;
  Value blocks;  ///< Before Pierce.
  Value guardianWounds;
  Value attackerWounds;
  Tokens tokens;  ///< What the defender has left.
};

/// Steps 4 to 9: all that the defender does about a strike.
Damage resolveStrike(Recorder& trial, const Attack& attack, const Strike& strike);

/// Step 4: 0 for no cover, 1 for light, 2 for heavy.
Value coverLevel(const Attack& attack);

/// Step 7: whether every defense surge is a block, whatever tokens the defender has.
Value surgesToBlock(const Attack& attack);

/// Step 8: how much of this Pierce counts against the defender.
Value pierceFaced(const Attack& attack, Value pierce);

}  // namespace oddsmith::legion
