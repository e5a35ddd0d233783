#pragma once

#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {

/// A unit that is shot at several times, and what it carries from one attack to the next.
struct VolleyTarget {
  Tokens tokens;
  Value wounds;  ///< Since the volley began. Regenerate can heal earlier ones, and so go below 0.
  Value poison;
  Value guardianSuppression;
  Value guardianWounds;

  /// This attack, on the unit as it now stands.
  Attack facing(Attack attack) const;

  Damage suffer(Recorder& trial, const Attack& attack, const Strike& strike);

  // The end of a round, in this order.
  void regenerate(Recorder& trial, const Defender& defender);
  void sufferPoison(Recorder& trial, const Defender& defender);
  void generateShields(Recorder& trial, const Defender& defender);

  void becomeIf(Value condition, const VolleyTarget& other);
};

}  // namespace oddsmith::legion
