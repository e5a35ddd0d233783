#pragma once

#include <optional>

#include "oddsmith/games/d20/notation.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::d20 {

enum class AttackType : std::uint8_t { Standard, Opportunity };
enum class Trigger : std::uint8_t { Spell, Trap, Concentration, Feature, Environment };
enum class Ability : std::uint8_t { Str, Dex, Con, Int, Wis, Cha };
enum class Effect : std::uint8_t { Advantage, Disadvantage, Cancellation, Bonus };

/// What a d20 is rolled for. An attack has a type; a save has a trigger and an ability.
struct Occasion {
  std::optional<AttackType> attack;
  bool ignoresDisengage = false;
  std::optional<Trigger> trigger;
  std::optional<Ability> ability;
};

/// Something that bears on a roll.
struct Source {
  std::string name;
  Effect effect;
  std::string reason;
  Expression bonus;  ///< If that is its effect.
};

/// The sources of one d20 roll. Conditions and features add to it, and never touch the roll.
class Modifiers {
 public:
  /// Nothing but the bonus that one input gives.
  static Modifiers bonusOnly(const Inputs& roller, std::string_view bonusInput);

  /// What the roller brings: its bonus, the sources that the user names, Lucky, Elven Accuracy.
  static Modifiers of(const Inputs& own, std::string_view bonusInput);

  /// Adds what the conditions of the attack's target, or of the saving creature, do on this
  /// occasion.
  Modifiers& addConditions(const Inputs& creature, const Occasion& occasion);

  std::size_t size() const { return sources_.size(); }
  bool has(Effect effect) const;
  Strings namesOf(Effect effect) const;

  /// Adds how many d20 the sources come to, if any bears on that.
  void remarkOnNet(Description& description, std::string_view column) const;

  /// Each source with its reason, and the net result.
  Section section(std::string title) const;

  struct Result {
    Value natural;
    Value bonus;

    Value total() const { return natural + bonus; }
  };
  Result roll(Recorder& trial) const;

 private:
  Value rollNatural(Recorder& trial) const;
  int diceCount() const;
  std::string net() const;

  std::vector<Source> sources_;
  bool lucky_ = false;
  bool elvenAccuracy_ = false;
};

/// A flag for each condition that matters on any of these occasions.
InputTable conditionInputs(const std::vector<Occasion>& occasions);

/// Notes each of the table's conditions that is set and does not matter on this occasion.
void noteUnusedConditions(NoEffectNotes& unused, const InputTable& table, const Occasion& occasion);

}  // namespace oddsmith::d20
