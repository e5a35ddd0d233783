#pragma once

#include <functional>

#include "oddsmith/games/legion/units.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith::legion {

/// What becomes of a pool's surges. Settling each as soon as its fate is known keeps the number of
/// different rolls small, which is what lets large pools be solved.
struct SurgeFate {
  int held;               ///< Up to this many stay surges, for Critical and the tokens to convert.
  std::string_view rest;  ///< Any more are as good as this face: a crit, a hit or a blank.

  static SurgeFate of(const Attacker& attacker);
};

/// The attack dice on the table, in steps 1 and 2.
struct AttackDice {
  Value crits;
  PerColour<Value> hits;
  PerColour<Value> surges;  ///< Only the held ones.
  PerColour<Value> misses;  ///< Blanks, and surges that nothing will convert.
  Value blanks;             ///< Misses that no reroll is left for.

  /// How many of some newly rolled dice show any of these faces.
  using Counter = std::function<Value(const std::vector<std::string_view>&)>;

  void add(Colour colour, SurgeFate fate, const Counter& count);
  void addOne(Colour colour, SurgeFate fate, std::string_view shown);

  /// Rolls dice of each colour, and adds them.
  void roll(Recorder& trial, const Attacker& attacker, const PerColour<Value>& dice);

  /// Settles all but `room` of one colour's surges.
  void limitSurges(Colour colour, SurgeFate fate, Value room);
};

/// The attack dice from step 3 on, when colours no longer matter.
struct Results {
  Value crits;
  Value hits;
  Value blanks;
};

/// What the attacker has made of steps 1 to 3.
struct Strike {
  Results results;
  Value extraPierce;  ///< From Lethal and Duelist.
  Value sniperShot;   ///< Whether it ends the attack here.
};

/// Step 1.
AttackDice rollPool(Recorder& trial, const Attacker& attacker);

/// Step 3: Critical X, then the chart or the tokens; other surges are blanks.
Results convertSurges(Recorder& trial, const Attacker& attacker, const AttackDice& dice);

/// Step 3: Marksman and Jar'Kai raise some blanks to hits, and then some hits to crits.
Results improve(Recorder& trial, Results results, Value blanks, Value hits);

/// The Pierce that aims add: those `held` back for Lethal, and a Duelist's for `spending` any.
Value pierceFromAims(const Attacker& attacker, Value held, Value spending);

inline Value total(const PerColour<Value>& counts) {
  return counts[Red] + counts[Black] + counts[White];
}

}  // namespace oddsmith::legion
