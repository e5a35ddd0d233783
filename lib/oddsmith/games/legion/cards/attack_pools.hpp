#pragma once

#include "oddsmith/games/legion/cards/encounter.hpp"

/// From a unit's cards to the pools that it may form.
namespace oddsmith::legion {

/// One legal way to attack.
struct ChosenWeapons {
  AttackPool dice;
  Derived derived;
  std::vector<Strings> weapons;  ///< Each with how many fire it, and their dice.
  Conditions holding;            ///< Those that depend on the pool, such as "flipped".
  std::string arc = "front";     ///< Of the attacker, in which the target is.
};

/// The attacker's legal pools, but for those that another is plainly as good as. Spray counts the
/// `targets`, and `face` is a value of the input `flipped`.
std::vector<ChosenWeapons> poolsWorthTrying(const Encounter& encounter, int targets,
                                            std::string_view face);

/// The attacker's weapons that are in range, but do not point into this arc.
Strings weaponsOutOfArc(const Encounter& encounter, const ChosenWeapons& pool);

}  // namespace oddsmith::legion
