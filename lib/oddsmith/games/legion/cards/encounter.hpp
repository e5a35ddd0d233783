#pragma once

#include <set>

#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/model/inputs.hpp"

namespace oddsmith::legion {

/// The inputs that name units, and say how they meet.
const InputTable& unitInputs();

/// Those of one attack, and these.
const InputTable& namedAttackInputs();

/// The cards that the inputs and the environment name.
std::shared_ptr<const Cards> cardsOf(const Inputs& inputs, Files& files);

/// Throws an `InputError` if one of `unitInputs` is given, for use where no unit is named.
void requireNoUnitInputs(const Inputs& inputs);

/// The inputs that add to what a named unit has. Any other replaces what its cards say.
inline const Strings tokenInputs{"aim",        "observe", "attack-surge-tokens",
                                 "jarkai",     "dodge",   "defense-surge-tokens",
                                 "suppression"};

/// Inputs that cards have given, each with the cards that gave it.
struct Derived {
  static constexpr std::string_view byUser = "as given";

  Settings inputs;
  std::map<std::string, Strings> givers;

  /// Numbers add up, the better attack surge wins, and anything else replaces.
  void give(const std::string& key, const std::string& value, const std::string& giver);
  void give(const std::string& key, int number, const std::string& giver);
};

/// How a unit's cards stand that exhaust or are used once.
enum class Readiness : std::uint8_t {
  AsGiven,
  Spent,
  Cycled,  ///< Spent, but for those that Cycle has readied.
};

/// Where in a volley an attack comes.
struct Moment {
  Readiness attacker = Readiness::AsGiven;
  Readiness defender = Readiness::AsGiven;
  std::optional<int> standing;  ///< The defender's miniatures, if some have fallen.
  Span span = Span::OneAttack;  ///< Only in a longer one is a Cache spent.
};

/// One unit's attack on another. Either or both may be left to plain inputs.
struct Encounter {
  Encounter(const Inputs& given, Files& files, Moment when);

  /// Whether a card of this unit's that exhausts, or its Cache, has been used.
  bool hasUsed(const Unit& unit, const Card& card) const;

  bool isMelee() const { return range == "melee"; }
  bool isRanged() const { return !isMelee() && range != "overrun"; }
  bool canSuppress() const {
    return !defender || defender->canBeSuppressed() ||
           (!defender->isVehicle() && inputs.given("courage"));
  }
  bool hasMoved() const { return inputs.text("stance") == "move"; }

  /// Calls `use` with each effect of a unit's cards whose conditions are met. `holding` has those
  /// that hold for only one side, or only one pool, and the names of the weapons that are fired.
  void forEachEffect(const Unit& unit, const std::set<std::string>& holding,
                     const std::function<void(const Card&, const CardEffect&)>& use) const;

  /// Why Backup cannot apply to this attack. It is empty if it can.
  std::string obstacleToBackup() const;

  /// The aims, dodges or surges that a unit has from its keywords and its Cache, and those given.
  void giveTokens(Derived& derived, const Unit& unit, bool isAttacker) const;

  /// The defender's inputs, by its cards.
  Derived defense() const;

  Inputs inputs;
  Moment moment;
  std::shared_ptr<const Cards> cards;
  std::optional<Unit> attacker;
  std::optional<Unit> defender;
  std::string range;                    ///< "melee", "overrun" or a number.
  std::set<std::string> circumstances;  ///< The conditions of effects that hold for both sides.
};

/// One legal way to attack.
struct ChosenWeapons {
  AttackPool dice;
  Derived derived;
  std::vector<Strings> weapons;  ///< Each with how many fire it, and their dice.
  bool isSuppressive = false;
};

/// The attacker's weapons that are in range, but do not point forwards.
Strings weaponsOutOfArc(const Encounter& encounter);

/// The attacker's legal pools, but for those that another is plainly as good as. Spray counts the
/// `targets`.
std::vector<ChosenWeapons> poolsWorthTrying(const Encounter& encounter, int targets);

}  // namespace oddsmith::legion
