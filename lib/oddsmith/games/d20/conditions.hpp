#pragma once

#include <optional>

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/model/description.hpp"

namespace oddsmith::d20 {

enum class AttackType : std::uint8_t { Standard, Opportunity };
enum class Effect : std::uint8_t {
  Advantage,
  Disadvantage,
  Cancellation,
  Crit,       ///< Any hit is one.
  NoDefense,  ///< The target cannot block, dodge or parry.
  Failure,    ///< Of a save, whatever is rolled.
  Bonus,
};

inline const Strings effectNames{"advantage",  "disadvantage", "cancellation", "crit",
                                 "no-defense", "failure",      "bonus"};
inline const Strings abilityNames{"str", "dex", "con", "int", "wis", "cha"};
inline const Strings triggerNames{"spell", "trap", "concentration", "feature", "environment"};

/// What a d20 is rolled for. An attack has a type; a save has a trigger and an ability.
struct Occasion {
  std::optional<AttackType> attack{};
  bool isDistant = false;  ///< The attacker is more than 5 feet from its target.
  bool ignoresDisengage = false;
  std::string trigger{};
  std::string ability{};
};

/// A creature's part in a roll.
enum class Part : bool { Roller, Target };
using Roles = std::vector<std::pair<Part, Occasion>>;

/// In a duel, how far a creature is with its first turn.
enum class FirstTurn : std::uint8_t { Ahead, Under, Over };

/// One thing that a condition does. A condition that does two has two rows.
struct Condition {
  enum class Until : std::uint8_t { Never, TurnStart, TurnEnd };

  std::string name;
  Effect effect;
  dice::Expression bonus;  ///< If that is its effect.
  Strings to;
  Strings abilities;  ///< If only some saves count.
  Strings triggers;
  Until until;

  bool applies(Part part, const Occasion& occasion) const;
  bool lasts(FirstTurn turn) const;

  /// "advantage to its DEX saves"
  std::string reason() const;
};

using Conditions = std::vector<Condition>;

/// Those in a creature's list of this name, and for `condition` those that it has as flags.
Conditions conditionsOf(const Inputs& creature, std::string_view list = "condition");

Conditions stillOn(Conditions conditions, FirstTurn turn);

/// Such a creature takes no action, and loses the benefit of the Dodge action.
bool isIncapacitated(const Conditions& conditions);

/// A list of conditions, under this name.
Input conditionList(std::string name, std::string_view whose);

/// `condition`, after a flag for each of the oldest conditions that matters in any of these roles.
InputTable conditionInputs(const Roles& roles);

/// Notes each of a creature's conditions that matters in none of its roles.
void noteUnusedConditions(Description& description, NoEffectNotes& unused, const Inputs& creature,
                          const Roles& roles, std::string_view list = "condition");

}  // namespace oddsmith::d20
