#pragma once

#include <string_view>

#include "oddsmith/scenarios/scenario.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {

inline constexpr std::size_t maxScenarios = 1'000'000;

/// Evenly spaced numbers, from the first towards the last.
struct Steps {
  double first, last, step;
  bool isPercent = false;

  /// Reads `0..3` or `0..50:10`.
  static Steps read(const std::string& text, double usualStep = 1);

  /// As a floating-point number, since it may be vast.
  double count() const;
  double at(std::size_t index) const;
  std::string textAt(std::size_t index) const;
};

/// An input, and the values that it takes in turn; or a place, and the rows of a roster that do.
struct Axis {
  /// What a row adds to a scenario.
  struct Row {
    Settings settings, rows;
    Strings notes;
    double cost;
  };

  std::string key;
  Strings values;
  std::vector<Row> rows{};  ///< By value.

  /// Each of `items` is a value, or a range such as `0..3` or `0..50:10`.
  static Axis read(const InputTable& table, std::string_view key, const Strings& items);
};

using Axes = std::vector<Axis>;

/// As a floating-point number, since it may be vast.
double combinations(const Axes& axes);

/// Refuses more than `maxScenarios`.
void requireFewScenarios(double count);

/// Replaces each scenario of a model that has a lineup by those that it stands for.
Scenarios linedUp(Scenarios scenarios, Files& files, Problems& problems);

/// Adds every combination of the axes' values to `out`. Axes of rows come first, and the last axis
/// changes fastest.
void sweep(const Scenario& scenario, const Axes& axes, Scenarios& out);

}  // namespace oddsmith
