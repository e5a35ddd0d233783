#pragma once

#include "oddsmith/games/d20/conditions.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::d20 {

/// Something that bears on a roll.
struct Source {
  std::string name;
  Effect effect;
  std::string reason;
  dice::Expression bonus;  ///< If that is its effect.
};

/// The sources of one d20 roll. Conditions and features add to it, and never touch the roll.
class Modifiers {
 public:
  /// Nothing but the bonus that one input gives.
  static Modifiers bonusOnly(const Inputs& roller, std::string_view bonusInput);

  /// What the roller brings: its bonus, the sources that the user names, Lucky, Elven Accuracy.
  static Modifiers of(const Inputs& own, std::string_view bonusInput);

  /// Adds what the conditions of a creature with this part in the roll do on this occasion.
  Modifiers& addConditions(const Conditions& conditions, Part part, const Occasion& occasion);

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

}  // namespace oddsmith::d20
