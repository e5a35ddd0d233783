#pragma once

#include <optional>

#include "oddsmith/games/d20/defense_rules.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::d20 {

/// The defense actions of one creature. By default it has none.
struct Defenses {
  DefenseRules rules;
  bool blocks = false;
  int shield = 0;
  std::optional<Action> reaction;  ///< The dodge or parry that it chose, if it is able to.
  int dex = 0;
  int reactionDie = 20;

  std::optional<Action> chosen;
  std::array<std::string, 3>
      obstacles;  ///< By action: what keeps the creature from it, if anything.

  /// Explicit inputs win over the `defense-config`.
  static Defenses of(const Inputs& creature, Files& files);

  bool counters(Action action) const {
    return rules.actions[action].counters && (action == Block ? blocks : reaction == action);
  }
  bool mayCounter() const { return counters(Block) || counters(Dodge) || counters(Parry); }
};

/// Adds which actions the creature has and why it lacks the others, what its `defense-config` says,
/// and which of its inputs go unused.
void describeDefenses(Description& description, const Defenses& defenses, const Inputs& creature,
                      std::string title, NoEffectNotes& unused);

}  // namespace oddsmith::d20
