#pragma once

#include "oddsmith/games/d20/attack.hpp"

namespace oddsmith::d20 {

/// The attacks that a creature makes in one turn.
struct Turn {
  static constexpr int maxAttacks = 100;

  struct Strike {
    Attacker attacker;
    int attacks;
  };

  std::vector<Strike> strikes;
  std::optional<dice::Expression> onceDamage;

  /// `own` and `targets` are the conditions that the two sides have at the time.
  static Turn of(const Inputs& attacker, const Conditions& own, const Conditions& targets,
                 const Occasion& occasion);

  /// All that it can deal.
  std::vector<const dice::Expression*> damage() const;
  void requireTyped(const Target& target) const;

  /// Adds its rolls and its damage, under titles that begin with `whose`.
  void describe(Description& description, const std::string& whose) const;

  /// The position among the strikes of the attack with this number, from 1.
  std::size_t strikeOf(int attack) const;

  /// `isLeft` is whether no attack of the turn has landed yet.
  OnceATurn once(Value isLeft) const;

  /// Calls `each` with every attack in order, and with the once-a-turn damage if that may be left.
  void play(const std::function<Blow(const Attacker&, const OnceATurn&)>& each) const;
};

}  // namespace oddsmith::d20
