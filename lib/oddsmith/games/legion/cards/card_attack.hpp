#pragma once

#include "oddsmith/games/legion/cards/encounter.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::legion {

/// An attack whose inputs may name units, turned into plain inputs by their cards.
class CardAttack {
 public:
  /// `given` has the table of `namedAttackInputs`.
  CardAttack(const Inputs& given, Files& files, Moment moment = {});

  /// Solves each pool that is worth trying, and takes the best. Tells whether that is a change.
  /// What the pools differ in is taken from the cards for this, and replaced only in the best one.
  bool choosePool(const Solver& solver);

  const Encounter& encounter() const { return encounter_; }
  bool reaches() const { return reaches_; }
  bool isSuppressive() const { return pool().isSuppressive; }

  /// With the table of `attackInputs`. An attacker that does not reach has a die that stands in.
  const Inputs& inputs() const { return options_[chosen_].inputs; }

  /// What the cards give the inputs that would replace it, as `Description::inForce` has them.
  Settings fromCards() const;

  /// Adds the pool, the keywords and the doubts. `shot` tells one attack of several apart.
  void describeCards(Description& description, const std::string& shot = "") const;

 private:
  struct Option {
    ChosenWeapons pool;
    Inputs inputs;
  };

  const ChosenWeapons& pool() const { return options_[chosen_].pool; }
  bool takesNoTerrain() const;
  /// What is given for the inputs that are `leftToCards` does not count.
  Inputs inputsWith(const ChosenWeapons& pool, const Strings& leftToCards = {}) const;
  Strings inputsThatPoolsDifferIn() const;
  void settleSuppression(Settings& all) const;
  void describeCircumstances(Description& description, const std::string& shot) const;
  void describeUnmodelled(Description& description) const;

  Encounter encounter_;
  Derived defense_;
  std::vector<Option> options_;
  std::size_t chosen_ = 0;
  bool reaches_ = true;
};

/// "Stormtroopers + DLT-19 Stormtrooper (62 points)"
std::string withPoints(const Unit& unit);

}  // namespace oddsmith::legion
