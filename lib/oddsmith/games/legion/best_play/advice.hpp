#pragma once

#include <string>
#include <vector>

#include "oddsmith/games/legion/best_play/strategy.hpp"

namespace oddsmith::legion {

struct Advice {
  std::string action;  ///< In plain words.
  double score;        ///< With best play from there on.
  bool stops = false;  ///< It spends no token on a reroll.
};

/// What can be done with the dice on the table, best first. A reroll that keeps a miss, and picks
/// up a better die of its colour, is left out.
std::vector<Advice> advise(const Choices& choices, const Strategy& strategy);

/// The best few, and always the best way to reroll nothing.
Section adviceSection(const std::vector<Advice>& advice, Goal goal);

}  // namespace oddsmith::legion
