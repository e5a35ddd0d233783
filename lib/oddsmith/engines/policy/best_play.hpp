#pragma once

#include "oddsmith/engines/exact/components.hpp"
#include "oddsmith/engines/policy/game_graph.hpp"

namespace oddsmith::policy {

/// The value of each node of a game, and the option to take there.
class BestPlay {
 public:
  /// Throws an `InputError` if the best play never ends.
  BestPlay(const GameGraph& game, exact::Budget& budget);

  /// For the first goal, with the sign that makes high values good for the player.
  double valueOfNode(int node) const { return values_[0][static_cast<std::size_t>(node)]; }
  double valueOfOption(int option) const { return valueOfOption(0, option); }

  int optionAt(int node) const { return chosen_[static_cast<std::size_t>(node)]; }
  bool reaches(int node) const { return isReached_[static_cast<std::size_t>(node)]; }

  /// By node: how often a game comes there, on average.
  std::vector<double> visits() const;

 private:
  double valueOfOption(std::size_t goal, int option) const;

  /// Gives a node the value of its best option that is not ruled out.
  void evaluate(std::size_t goal, int node);
  void iterate(std::size_t goal, std::span<const int> component);

  /// Calls `visit` with each option that is within rounding of the best, until it returns true.
  void forEachBest(std::size_t goal, int node, const auto& visit) const;
  void chooseFirstBest(std::size_t goal, int node);

  /// Changes to equally good options where that lets the game leave the component. Returns the
  /// nodes from which it still never does.
  std::vector<int> avoidStalling(std::size_t goal, std::span<const int> component);

  [[noreturn]] void refuseStall(int node) const;
  void followFromStart(const std::vector<bool>& stalls);

  const GameGraph& game_;
  exact::Budget& budget_;
  exact::Components components_;
  std::vector<std::vector<double>> values_;  ///< For each goal, by node.
  std::vector<bool> isRuledOut_;             ///< By option: it is worse for an earlier goal.
  std::vector<int> chosen_;
  std::vector<bool> isReached_;
  std::vector<int> placeInComponent_;  ///< By node; -1 outside the component in hand.
};

}  // namespace oddsmith::policy
