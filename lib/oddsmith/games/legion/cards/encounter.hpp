#pragma once

#include <set>

#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/model/inputs.hpp"

namespace oddsmith::legion {

/// The inputs that name units, and say how they meet.
const InputTable& unitInputs();

/// Inputs that cards have given, each with the cards that gave it.
struct Derived {
  Settings inputs;
  std::map<std::string, Strings> givers;

  /// Numbers add up, the better attack surge wins, and anything else replaces.
  void give(const std::string& key, const std::string& value, const std::string& giver);
  void give(const std::string& key, int number, const std::string& giver);
};

/// One unit's attack on another. Either may be left to plain inputs.
struct Encounter {
  Encounter(const Inputs& given, Files& files);

  bool isMelee() const { return range == "melee"; }
  bool isRanged() const { return !isMelee() && range != "overrun"; }
  bool hasMoved() const { return inputs.text("stance") == "move"; }

  /// Calls `use` with each effect of a unit's cards whose conditions are met. `holding` has those
  /// that hold for only one side, or only one pool, and the names of the weapons that are fired.
  void forEachEffect(const Unit& unit, const std::set<std::string>& holding,
                     const std::function<void(const Card&, const CardEffect&)>& use) const;

  /// The aims, dodges or surges that a unit has from its keywords, with its order or without.
  void giveTokens(Derived& derived, const Unit& unit, bool isAttacker) const;

  /// The defender's inputs, by its cards.
  Derived defense() const;

  Inputs inputs;
  std::shared_ptr<const Cards> cards;
  std::optional<Unit> attacker;
  std::optional<Unit> defender;
  std::string range;  ///< "melee", "overrun" or a number.
};

/// One legal way to attack.
struct AttackPool {
  Pool dice;
  Derived derived;
  std::vector<Strings> weapons;  ///< Each with how many fire it, and their dice.
};

/// The attacker's legal pools, but for those that another is plainly as good as.
std::vector<AttackPool> poolsWorthTrying(const Encounter& encounter);

}  // namespace oddsmith::legion
