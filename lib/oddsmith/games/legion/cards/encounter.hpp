#pragma once

#include <set>

#include "oddsmith/games/legion/cards/unit_inputs.hpp"

namespace oddsmith::legion {

/// Inputs that cards have given, each with the cards that gave it.
struct Derived {
  static constexpr std::string_view byUser = "as given";

  Settings inputs;
  std::map<std::string, Strings> givers;

  /// Numbers add up, the better attack surge wins, and anything else replaces.
  void give(const std::string& key, const std::string& value, const std::string& giver);
  void give(const std::string& key, int number, const std::string& giver);
};

/// How much of a fight a question covers.
enum class Span : std::uint8_t { OneAttack, Volley, Rounds };

/// How a unit's cards stand that exhaust or are used once.
enum class Readiness : std::uint8_t {
  AsGiven,
  Spent,
  Cycled,     ///< Spent, but for those that Cycle has readied.
  Recovered,  ///< Only those that are expended are spent.
};

/// Where in a volley an attack comes.
struct Moment {
  Readiness attacker = Readiness::AsGiven;
  Readiness defender = Readiness::AsGiven;
  std::optional<int> standing;   ///< The defender's miniatures, if some have fallen.
  Span span = Span::OneAttack;   ///< Only in a longer one is a Cache spent.
  bool followsAnAttack = false;  ///< In the same round.
  bool followsOwnAttack =
      false;                   ///< In the same activation, which has spent the attacker's tokens.
  bool losesAnAction = false;  ///< To recovering or to a second attack: its aim, or else its move.
  bool forgoesArsenal = false;
};

enum class Role : std::uint8_t { Attacker, Defender, Guardian };

/// Words that the `when` of an effect or a doubt may have, and the weapons that are fired.
using Conditions = std::set<std::string>;

/// One unit's attack on another. Either or both may be left to plain inputs.
struct Encounter {
  Encounter(const Inputs& given, Files& files, Moment when);

  const std::optional<Unit>& unitIn(Role role) const;

  /// One side's value of an input such as `order`: its own, or else the one for both.
  std::string_view stateOf(Role role, const std::string& key) const;
  bool isNear(Role role, std::string_view what) const;

  /// Whether a side has "aimed", "moved" or "dodged", or is "hurt".
  bool is(Role role, const std::string& condition) const {
    return conditionsOf(role).contains(condition);
  }

  /// Whether a card that exhausts, or a Cache, has been used.
  bool hasUsed(Role role, const Card& card) const;

  bool isMelee() const { return range == "melee"; }
  bool isRanged() const { return !isMelee() && range != "overrun"; }
  bool canSuppress() const {
    return !defender || defender->canBeSuppressed() ||
           (!defender->isVehicle() && inputs.given("courage"));
  }

  /// Whether each of these words holds for a side. `holding` has those that only the caller knows.
  bool allHold(const Strings& words, Role role, const Conditions& holding) const;

  /// Calls `use` with each effect of a unit's cards whose conditions are met.
  void forEachEffect(Role role, const Conditions& holding,
                     const std::function<void(const Card&, const CardEffect&)>& use) const;

  /// The aims, dodges and surges that a side has from any source.
  void giveTokens(Derived& derived, Role role) const;

  Inputs inputs;  ///< With the table of `encounterInputs`, and each unit's own state.
  Moment moment;
  std::shared_ptr<const Cards> cards;
  std::optional<Unit> attacker;  ///< After its losses, as is the defender.
  std::optional<Unit> defender;
  std::optional<Unit> guardian;
  std::string range;  ///< "melee", "overrun" or a number.
  Strings warnings;   ///< On state that could not be used.

 private:
  const Conditions& conditionsOf(Role role) const {
    return conditions_[static_cast<std::size_t>(role)];
  }
  void readUnits(Files& files);
  void takeLosses(Role role, Unit& unit);
  void findConditions();

  std::array<Conditions, 3> conditions_;
};

}  // namespace oddsmith::legion
