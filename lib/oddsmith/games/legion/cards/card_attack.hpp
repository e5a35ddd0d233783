#pragma once

#include "oddsmith/games/legion/cards/attack_pools.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::legion {

/// An attack whose inputs may name units, turned into plain inputs by their cards.
class CardAttack {
 public:
  /// `given` has the table of `namedAttackInputs` or `encounterInputs`.
  CardAttack(const Inputs& given, Files& files, Moment moment = {});

  /// Solves each pool that is worth trying, and takes the best. Tells whether that is a change.
  /// What the pools differ in is taken from the cards for this, and replaced only in the best one.
  bool choosePool(const Solver& solver);

  /// Finds out whether a double-sided card would do better on the face that is down.
  void compareFaces(const Solver& solver);

  const Encounter& encounter() const { return encounter_; }
  bool reaches() const { return reaches_; }
  bool hasOwnPool() const {
    return encounter_.inputs.given("attack") || encounter_.inputs.given("rolled");
  }
  bool otherFaceGains() const { return otherFaceGains_; }
  bool takesNoTerrain() const;

  const ChosenWeapons& pool() const { return options_[chosen_].pool; }
  const Derived& defense() const { return defense_; }

  /// With the table of `volleyAttackInputs`. An attacker that does not reach has a die that stands
  /// in.
  const Inputs& inputs() const { return options_[chosen_].inputs; }

  /// What the cards give the inputs that would replace it, as `Description::inForce` has them.
  Settings fromCards() const;

 private:
  struct Option {
    ChosenWeapons pool;
    Inputs inputs;
  };

  std::size_t bestOf(const std::vector<ChosenWeapons>& pools, const Solver& solver) const;

  /// What is given for the inputs that are `leftToCards` does not count.
  Inputs inputsWith(const ChosenWeapons& pool, const Strings& leftToCards = {}) const;
  void settleSuppression(Settings& all) const;
  void settleNamedDefender(Settings& all) const;

  Encounter encounter_;
  Derived defense_;
  int targets_ = 1;  ///< For Spray.
  std::vector<Option> options_;
  std::size_t chosen_ = 0;
  bool reaches_ = true;
  bool otherFaceGains_ = false;
};

}  // namespace oddsmith::legion
