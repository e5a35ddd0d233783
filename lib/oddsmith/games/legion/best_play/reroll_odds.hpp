#pragma once

#include <span>

#include "oddsmith/games/legion/best_play/strategy.hpp"

namespace oddsmith::legion {

/// The exact odds of the aims left, the hits and the crits once step 2 is over and the surges are
/// converted. `rerolls` is a strategy's table, which this plays forwards from the first roll.
std::vector<Shortcut::Outcome> oddsAfterRerolls(const Choices& choices,
                                                std::span<const std::uint32_t> rerolls,
                                                const Watch& watch);

}  // namespace oddsmith::legion
