#pragma once

#include "oddsmith/model/inputs.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith::d20 {

struct Resistances {
  bool resistant = false;
  bool vulnerable = false;
  bool immune = false;

  static Resistances of(const Inputs& creature) {
    return {creature.flag("resistant"), creature.flag("vulnerable"), creature.flag("immune")};
  }

  Value apply(Recorder& trial, Value damage) const {
    trial.say(immune, "Immunity makes that 0.");
    if (immune) return 0;
    if (resistant) damage = damage / 2;
    trial.say(resistant, "Resistance halves that: {}.", {damage});
    if (vulnerable) damage = damage * 2;
    trial.say(vulnerable, "Vulnerability doubles that: {}.", {damage});
    return damage;
  }
};

}  // namespace oddsmith::d20
