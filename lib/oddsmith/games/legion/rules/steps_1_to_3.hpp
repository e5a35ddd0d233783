#pragma once

#include "oddsmith/games/legion/rules/units.hpp"
#include "oddsmith/program/recorder.hpp"

/// What the attacker may do. Which of these choices it makes is up to `play/`.
namespace oddsmith::legion {

struct AttackFaces {
  Value crits, hits, surges, blanks;
};

/// The attack dice once their surges are converted.
struct Results {
  Value crits, hits, blanks;
};

/// What the attacker chooses in step 3.
struct Finish {
  Value blanksRaised;  ///< To hits, by Marksman or Jar'Kai.
  Value hitsRaised;    ///< To crits, after that.
  Value lethalAims;
  Value spentAim;  ///< Whether any went on a reroll.
  Value wantsSniperShot;
};

/// What the attacker has made of steps 1 to 3.
struct Strike {
  Results results;
  Value extraPierce;  ///< From Lethal and Duelist.
  Value sniperShot;   ///< Whether it ends the attack here.
  Value overwhelms;
};

inline constexpr int dicePerObservation = 1;

/// By colour. There are `most` dice at most, in all.
std::vector<Rolled> rollAttackDice(Recorder& trial, const PerColour<Value>& dice, int most);
int dicePerAim(const Attacker& attacker);
Results convertSurges(Recorder& trial, const Attacker& attacker, const AttackFaces& faces);
Value mostRaises(const Attacker& attacker, Value unspentAims);
Value mostLethalAims(const Attacker& attacker, Value unspentAims);
Value pierceFromAims(const Attacker& attacker, Value lethalAims, Value spentAim);
Strike strikeAfter(const Attacker& attacker, const Results& results, const Finish& finish);

/// As `strikeAfter`, and tells it.
Strike finishStrike(Recorder& trial, const Attacker& attacker, const Results& results,
                    const Finish& finish);

}  // namespace oddsmith::legion
