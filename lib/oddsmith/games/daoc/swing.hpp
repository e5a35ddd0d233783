#pragma once

#include "oddsmith/games/daoc/attack_table.hpp"
#include "oddsmith/scenario/model.hpp"

namespace oddsmith::daoc {

/// What a fight uses up. Each is a truth.
struct Reserves {
  Value brittleGuard = true;
  Value intercept = true;
  Value engage = true;
};

struct Swing {
  Value outcome;
  Value damage;

  Value is(Outcome wanted) const { return outcome == static_cast<std::int64_t>(wanted); }
};

Swing swing(Recorder& trial, const Inputs& inputs, const Reserves& reserves = {});

/// The scenario in words, and its attack table.
Briefing describeSwing(const Inputs& inputs);

}  // namespace oddsmith::daoc
