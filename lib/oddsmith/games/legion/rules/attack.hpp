#pragma once

#include "oddsmith/games/legion/rules/steps_7_to_9.hpp"

namespace oddsmith::legion {

/// How an attack ended.
struct Damage {
  Value wounds;
  Value overkill;
  Value defenseDice;
  Value blocks;   ///< Before Pierce.
  Value guarded;  ///< Hits that the Guardian took.
  Value guardianWounds;
  Value attackerWounds;
  Tokens tokens;  ///< What the defender has left.
};

/// Steps 4 to 9: all that the defender does about a strike.
Damage resolveStrike(Recorder& trial, const Attack& attack, const Strike& strike);

/// The defender's tokens, less any that can make no difference to this attack.
Tokens tokensThatCount(const Attack& attack);

}  // namespace oddsmith::legion
