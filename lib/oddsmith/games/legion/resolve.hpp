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

/// All that the wounds depend on once step 6 is over.
struct Threat {
  Value results;  ///< Hits and crits.
  Value pierce;
};

/// The two halves of `resolveStrike`, which are far cheaper to solve apart.
Threat threatOf(Recorder& trial, const Attack& attack, const Strike& strike);
Value woundsFrom(Recorder& trial, const Attack& attack, const Threat& threat);

/// The defender's tokens, less any that can make no difference to this attack.
Tokens tokensThatCount(const Attack& attack);

/// Step 4: 0 for no cover, 1 for light, 2 for heavy.
Value coverLevel(const Attack& attack);

/// Step 7: whether every defense surge is a block, whatever tokens the defender has.
Value surgesToBlock(const Attack& attack);

/// Step 8: how much of this Pierce counts against the defender.
Value pierceFaced(const Attack& attack, Value pierce);

}  // namespace oddsmith::legion
