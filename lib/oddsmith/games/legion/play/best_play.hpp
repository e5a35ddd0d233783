#pragma once

#include <functional>

#include "oddsmith/games/legion/play/strategy.hpp"

namespace oddsmith::legion {

bool hasChoices(const Attacker& attacker);

/// Steps 1 to 3, with every choice solved in advance and looked up as the dice fall. Where the
/// defender's tokens differ between trials, it is solved for each set that it may hold.
class BestPlay {
 public:
  /// Throws `OverBudget` if there are too many choices.
  BestPlay(const Attack& attack, Goal goal, const Solver& solver);

  Strike play(Recorder& trial) const;

  // These are for a defender whose tokens are known.

  /// What the attack is worth before its dice are rolled, or as they lie if they have been.
  double score(const Solver& solver) const;
  Section advice(Goal goal) const;

 private:
  void solveSituations(const Attack& attack, const Tokens& tokens, Goal goal, const Solver& solver);
  void add(const Payoffs& payoffs);
  void reroll(Recorder& trial, Value situation, Value& aims, Value& observations,
              AttackDice& dice) const;
  KnownDistribution::Odds odds() const;

  JobControl control_;
  std::shared_ptr<const Choices> choices_;
  std::optional<Strategy> lastStrategy_;
  Values tokenKeys_;
  LookupTable situations_;  ///< From those keys to the strategy.
  std::shared_ptr<LookupTable> rerolls_ = std::make_shared<LookupTable>();
  std::shared_ptr<LookupTable> finishes_ = std::make_shared<LookupTable>();
};

/// Makes the attacker's choices in one attack. Best play is solved once, when it is first needed.
class AttackPolicy {
 public:
  explicit AttackPolicy(Attack attack, Goal goal = {}) : attack_(std::move(attack)), goal_(goal) {}

  const Attack& attack() const { return attack_; }

  /// Null in simple play, and where there is nothing to choose.
  const BestPlay* bestPlay(const Solver& solver) const;

  /// Steps 1 to 3.
  Strike strike(Recorder& trial, const Solver& solver) const;

  /// What the whole attack is worth towards the goal, against a defender whose tokens are known.
  double score(const Solver& solver) const;

 private:
  Attack attack_;
  Goal goal_;
  mutable std::optional<BestPlay> best_;
};

/// What best play gains, if that shows. `wounds` records the same scenario with either play, and
/// `bestScore` saves solving it with best play.
std::vector<Section> gainOfBestPlay(const Solver& solver, Goal goal, const std::string& name,
                                    const std::function<Value(Recorder&, Play)>& wounds,
                                    std::optional<double> bestScore = {});

}  // namespace oddsmith::legion
