#pragma once

#include "oddsmith/games/legion/rules/steps_1_to_3.hpp"

namespace oddsmith::legion {

/// What the defender has to roll against. It is all that steps 7 to 9 know of the attack dice.
struct Incoming {
  Value results;  ///< Hits and crits.
  Value pierce;
};

/// How an attack stands after step 6.
struct ModifiedAttack {
  Incoming incoming;
  Value blanks;   ///< For Djem So.
  Value guarded;  ///< Hits that the Guardian took.
  Value guardianWounds;
  Value dodgesLeft;
  Value shieldsLeft;
  Value barrierLeft;
};

/// Steps 4 to 6: cover, dodge tokens, and the keywords that modify attack dice.
ModifiedAttack modifyAttack(Recorder& trial, const Attack& attack, const Strike& strike);

/// Step 4: the defender's suppression tokens, with the one that Duck and Cover takes.
Value suppressionHeld(const Attack& attack);

/// Step 4: 0 for no cover, 1 for light, 2 for heavy.
Value coverLevel(const Attack& attack);

}  // namespace oddsmith::legion
