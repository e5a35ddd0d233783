#pragma once

#include <string>

#include "oddsmith/report/layout.hpp"
#include "oddsmith/scenario/scenario.hpp"
#include "oddsmith/support/progress.hpp"

namespace oddsmith {

/// Plays the one trial that the seed names, and tells it.
std::string storyText(const Scenario& scenario, std::uint64_t seed, const Style& style,
                      const Watch& watch = {});

}  // namespace oddsmith
