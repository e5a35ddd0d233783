#pragma once

#include "oddsmith/games/d20/turn.hpp"

namespace oddsmith::d20 {

enum Side : std::size_t { A, B };
inline Side otherThan(Side side) { return side == A ? B : A; }

enum class Targeting : std::uint8_t { Weakest, First, Random };

/// What one group `a` or `b` of a fight says: one creature, or several alike.
struct Creature {
  static constexpr int mostOnASide = 20;

  struct Healing {
    dice::Expression amount;
    int uses;
    double below;  ///< In percent of an ally's full hit points.
  };

  /// What forces a save, with the inputs of `hazardInputs`.
  struct Hazard {
    Inputs inputs;
    std::string trigger;

    std::string ability() const { return Save::abilityOf(inputs, trigger); }
  };

  struct Area {
    Hazard hazard;
    int targets;
    int uses;
    std::optional<int> recharge;  ///< The least roll of a d6 that brings a use back.
  };

  /// `own` has `creatureInputs`, or some of them. It goes over the rules of the `fight`.
  static Creature of(const Inputs& own, const Inputs& fight, Side side, Files& files);

  /// Its attacks, when it and its foe are this far with their first turns.
  Turn turnAgainst(const Creature& foe, FirstTurn attacking, FirstTurn attacked) const;
  Save saveAgainst(const Hazard& hazard, FirstTurn turn) const;

  bool changesAfter(FirstTurn turn) const;
  bool canAct(FirstTurn turn) const;
  bool hasRider() const {
    return std::ranges::any_of(riders, [](const auto& each) { return each.has_value(); });
  }

  /// Its parts in the attack rolls of a fight.
  static const Roles& attackRoles();

  Inputs inputs;
  Side side;
  std::string name;  ///< It may have none.
  int count;
  int hp;
  Conditions conditions;
  Target target;
  Targeting targeting;
  int attacks = 0;                         ///< In a turn.
  std::vector<dice::Expression> damage{};  ///< All that it can deal.
  std::optional<Healing> healing{};
  std::optional<Area> area{};
  std::vector<std::optional<Hazard>> riders{};  ///< By strike: the save that a hit forces.

  /// It is the same for two creatures if an attack treats them alike but for their armor class.
  std::string likeness{};
};

/// Gives each its `likeness`, which depends on its enemies.
void markLikenesses(std::vector<Creature>& creatures);

/// Those of a duel's fighter.
InputTable duelistInputs();

/// Those, and what only an encounter has.
const InputTable& creatureInputs();

}  // namespace oddsmith::d20
