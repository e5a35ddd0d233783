#pragma once

#include "oddsmith/games/legion/rules/steps_4_to_6.hpp"

namespace oddsmith::legion {

inline constexpr int mostVaapadDice = 3;

/// How the defense went.
struct Defense {
  Value dice;
  Value blocks;  ///< Before Pierce.
  Value surgeTokensLeft;
  Value deflected;  ///< Wounds that Deflect or Shien deals the attacker.
  Value wounds;
  Value overkill;
  Value isCapped;  ///< Wounds beyond those that the unit has.
};

/// Steps 7 to 9: the defense roll, Pierce, and the wounds.
Defense defend(Recorder& trial, const Attack& attack, const Incoming& incoming);

/// Whether the defender has a dodge token that it may spend.
Value canDodge(const Attack& attack);

/// Step 7: how many dice the defender rolls against this many hits and crits.
Value defenseDiceCount(const Attack& attack, Value results);

/// Step 7: whether every defense surge is a block, whatever tokens the defender has.
Value surgesToBlock(const Attack& attack);

/// Step 8: how much of this Pierce counts against the defender.
Value pierceFaced(const Attack& attack, Value pierce);

/// Whether spending a dodge token gives Block's chart or a Duelist's immunity to any purpose.
Value dodgeHelpsDefenseRoll(const Attack& attack, const Incoming& incoming);

}  // namespace oddsmith::legion
