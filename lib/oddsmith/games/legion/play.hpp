#pragma once

#include <functional>

#include "oddsmith/games/legion/best_play/best_play.hpp"

namespace oddsmith::legion {

/// Steps 1 to 3. Where there is nothing to choose, the two plays are one and no solver runs.
BestStrike strike(Recorder& trial, const Attack& attack, Goal goal, const Services& services);

/// Adds to the findings what best play gains, if that shows. `wounds` records the same scenario
/// with either play, and `bestScore` saves solving it with best play.
void findGain(const Services& services, Goal goal, const std::string& name,
              const std::function<Value(Recorder&, Play)>& wounds,
              std::optional<double> bestScore = {});

std::string playInWords(Play play, const std::string& goal);

}  // namespace oddsmith::legion
