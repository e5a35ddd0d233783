#pragma once

#include "oddsmith/engines/policy/best_play.hpp"
#include "oddsmith/engines/policy/strategy.hpp"

namespace oddsmith::policy {

/// A program's game, with its best play.
class SolvedGame {
 public:
  /// Throws an `OverBudget` if it is too large.
  static std::shared_ptr<SolvedGame> of(const Program& program, const JobControl& control,
                                        bool keepsAllPools = false);

  SolvedGame(const Program& program, const JobControl& control, bool keepsAllPools);

  /// Of the first goal, in its own sign.
  double value() const { return inGoalsSign(play.valueOfNode(GameGraph::start)); }
  double inGoalsSign(double value) const;

  /// The cuts that are choices, in the order of the program.
  std::vector<std::size_t> choices() const;
  const Choose& choiceAt(std::size_t cut) const { return graph.cuts()[cut].choice.value(); }

  std::string textOf(std::size_t cut, int decision) const;

  /// The one that is taken first, and then from the best down.
  std::vector<RatedOption> optionsAt(int node) const;

  /// Whether a part of the goal is earned before some choice, and is not in its options' values.
  bool valuesLeaveOutThePast() const;

  GoalInfo goal;
  exact::Budget budget;
  GameGraph graph;
  BestPlay play;
};

}  // namespace oddsmith::policy
