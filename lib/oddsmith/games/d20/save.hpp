#pragma once

#include "oddsmith/games/d20/sources.hpp"

namespace oddsmith::d20 {

struct SaveResult {
  Value saved;
  Value damage;
};

/// A saving throw that a hazard forces on a creature.
struct Save {
  /// `hazard` has `hazardInputs`, and `creature` has `saverInputs` and `resistanceInputs`.
  const Inputs& hazard;
  const Inputs& creature;
  Trigger trigger;

  Occasion occasion() const;
  Modifiers modifiers() const;
  int dc() const;

  /// Whether Evasion would count.
  bool isDexForHalf() const;

  SaveResult roll(Recorder& trial) const;
};

}  // namespace oddsmith::d20
