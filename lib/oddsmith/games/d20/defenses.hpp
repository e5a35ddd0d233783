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
  std::vector<Action> reactions;  ///< The dodge or parry that it chose, or both, if it is able to.
  bool picksBest = false;         ///< It decides for each hit whether to use one, and which.
  int dex = 0;
  int reactionDie = 20;

  std::optional<Action> chosen;
  std::array<std::string, 3>
      obstacles;  ///< By action: what keeps the creature from it, if anything.

  /// Explicit inputs win over the `defense-config`.
  static Defenses of(const Inputs& creature, Files& files);

  bool reacts() const { return !reactions.empty(); }
  bool reactsWith(Action action) const { return std::ranges::count(reactions, action) > 0; }
  bool counters(Action action) const {
    return rules.actions[action].counters && (action == Block ? blocks : reactsWith(action));
  }
  bool usesReaction() const { return reacts() || (blocks && rules.actions[Block].usesReaction); }
  bool mayCounter() const { return counters(Block) || counters(Dodge) || counters(Parry); }
};

/// Adds which actions the creature has and why it lacks the others, what its `defense-config` says,
/// and which of its inputs go unused.
void describeDefenses(Description& description, const Defenses& defenses, const Inputs& creature,
                      std::string title, NoEffectNotes& unused);

}  // namespace oddsmith::d20
