#pragma once

#include <optional>
#include <string>
#include <vector>

#include "oddsmith/games/legion/rules/steps_1_to_3.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::legion {

/// What best play makes as high as it can: `mean(wounds)` or `P(wounds>=N)`.
struct Goal {
  std::optional<std::int64_t> leastWounds;

  static Goal parse(std::string_view text);

  Statistic statistic() const;
  std::string text() const { return statistic().name; }
  double scoreOf(std::int64_t wounds) const {
    return static_cast<double>(leastWounds ? wounds >= *leastWounds : wounds);
  }
  double scoreOf(const Distribution& wounds) const;

  /// A score, or a difference between two, as a player reads it.
  std::string show(double score) const;
};

/// What each strike is worth towards the goal. The numbers come from running steps 4 to 9.
struct Payoffs {
  /// The defender's tokens are constants.
  static Payoffs of(const Attack& attack, Goal goal, const Solver& solver);

  double at(const Strike& strike) const;
  bool operator==(const Payoffs&) const = default;

  int dice = 0;
  std::vector<std::vector<double>> byPierce;
  double sniperShot = 0;
};

}  // namespace oddsmith::legion
