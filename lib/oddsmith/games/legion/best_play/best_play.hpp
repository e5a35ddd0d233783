#pragma once

#include "oddsmith/games/legion/attack_dice.hpp"
#include "oddsmith/games/legion/best_play/payoffs.hpp"

namespace oddsmith::legion {

bool hasChoices(const Attacker& attacker);

struct BestStrike {
  Strike strike;
  std::optional<double> score;  ///< Towards the goal. Worked out only for `services.findings`.
};

/// Steps 1 to 3, with every choice solved in advance and looked up as the dice fall. Where the
/// defender's tokens differ between trials, it is solved for each set that it may hold; findings
/// are for a defender whose tokens are known.
BestStrike playBest(Recorder& trial, const Attack& attack, Goal goal, const Services& services);

}  // namespace oddsmith::legion
