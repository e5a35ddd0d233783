#pragma once

#include <functional>

#include "oddsmith/games/legion/rules/steps_1_to_3.hpp"

namespace oddsmith::legion {

/// What step 3 will make of a pool's surges, found by trying that rule. Counting a surge as the
/// face that it will become keeps the number of different rolls small, so that large pools can be
/// solved.
struct SurgeFate {
  int held;               ///< Up to this many stay surges, for Critical and the tokens to convert.
  std::string_view rest;  ///< Any more are as good as this face: a crit, a hit or a blank.

  static SurgeFate of(const Attacker& attacker);
};

/// The attack dice on the table, in steps 1 and 2.
struct AttackDice {
  SurgeFate fate;
  Value crits;
  PerColour<Value> hits;
  PerColour<Value> surges;  ///< Only the held ones.
  PerColour<Value> misses;  ///< Blanks, and surges that nothing will convert.
  Value blanks;             ///< Misses that no reroll is left for.

  /// How many of some newly rolled dice show any of these faces.
  using Counter = std::function<Value(const std::vector<std::string_view>&)>;

  void add(Colour colour, const Counter& count);
  void addOne(Colour colour, std::string_view shown);

  /// Rolls dice of each colour, `most` at most in all, and adds them.
  void roll(Recorder& trial, const Attacker& attacker, const PerColour<Value>& dice, int most);

  /// Settles all but `room` of one colour's surges.
  void limitSurges(Colour colour, Value room);

  /// Goes on to step 3.
  Results converted(Recorder& trial, const Attacker& attacker) const;
};

/// Step 1, unless the user has rolled already.
AttackDice rollPool(Recorder& trial, const Attacker& attacker);

/// Steps 2 and 3 by rule of thumb: reroll misses, the strongest colour first.
Strike playSimply(Recorder& trial, const Attack& attack, AttackDice dice);

}  // namespace oddsmith::legion
