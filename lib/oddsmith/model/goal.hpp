#pragma once

#include "oddsmith/model/statistic.hpp"

namespace oddsmith {

/// What a game's choices are made for: `highest P(winner=first)`.
struct PlayGoal {
  Statistic statistic;
  bool isHighest = true;

  /// One goal, and perhaps `, then` another to break its ties. One without a direction has that of
  /// the same statistic among the game's `own`, and is otherwise highest.
  static std::vector<PlayGoal> parse(const Model& model, std::string_view text,
                                     const std::vector<PlayGoal>& own);

  GoalInfo info() const { return {statistic.name, isHighest, statistic.isProbability()}; }

  /// Once the rules have taken their measures.
  void addTo(Recorder& trial) const;
};

/// "highest mean(a), then lowest mean(b)"
std::string textOf(const std::vector<PlayGoal>& goals);

}  // namespace oddsmith
