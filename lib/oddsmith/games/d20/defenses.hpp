#pragma once

#include <optional>

#include "oddsmith/games/d20/defense_rules.hpp"
#include "oddsmith/scenario/model.hpp"

namespace oddsmith::d20 {

/// The defense actions of one creature. By default it has none.
struct Defenses {
  DefenseRules rules;
  bool blocks = false;
  int shield = 0;
  std::optional<Action> reaction;  ///< The dodge or parry that it chose, if it is able to.
  int dex = 0;

  /// Explicit inputs win over the `defense-config`.
  static Defenses of(const Inputs& creature);

  bool counters(Action action) const {
    return rules.actions[action].counters && (action == Block ? blocks : reaction == action);
  }
  bool mayCounter() const { return counters(Block) || counters(Dodge) || counters(Parry); }
};

/// Which actions the creature has, and why it lacks the others.
Section describeDefenses(const Inputs& creature, std::string title);

/// What its `defense-config` says.
Settings valuesFromFile(const Inputs& creature);

void noteIdleDefenses(const Inputs& creature, IdleInputs& idle);

}  // namespace oddsmith::d20
