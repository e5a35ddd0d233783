#pragma once

#include "oddsmith/scenarios/scenario.hpp"

namespace oddsmith {

/// What a real game's trials came to.
struct Log {
  static constexpr std::size_t maxScenarios = 10'000;
  static constexpr std::int64_t maxTrials = 1'000'000'000;

  struct Sighting {
    std::int64_t count = 0;
    std::string origin;  ///< Of the first.
  };

  /// The rows that have the same inputs.
  struct Group {
    Scenario scenario;
    std::map<std::string, std::map<std::int64_t, Sighting>> seen{};  ///< By measure and value.
  };

  /// Reads the log that the scenario names. Its rows' inputs go over the scenario's own.
  static Log of(const Scenario& scenario, Files& files);

  std::string name;
  Strings measures{};
  std::vector<Group> groups{};
  std::int64_t trials = 0;
  Strings notes{};
};

}  // namespace oddsmith
