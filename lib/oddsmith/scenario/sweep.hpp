#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/scenario/scenario.hpp"

namespace oddsmith {

inline constexpr std::size_t maxScenarios = 1'000'000;

/// An input, and the values that it takes in turn.
struct Axis {
  std::string key;
  Words values;

  /// Each of `items` is a value, or a range such as `0..3` or `0..50:10`.
  static Axis read(const InputTable& table, std::string_view key, const Words& items);
};

using Axes = std::vector<Axis>;

/// The items of `none,light,heavy`. Items that hold commas are separated by semicolons. An empty
/// item stands for the default.
Words splitItems(std::string_view text);

/// The two sides of `KEY=VALUE`. `option` is for the error message.
std::pair<std::string, std::string> splitAssignment(std::string_view option, std::string_view text);

/// As a floating-point number, since it may be vast.
double combinations(const Axes& axes);

/// Refuses more than `maxScenarios`.
void requireFewScenarios(double count);

/// Adds every combination of the axes' values to `out`. The last axis changes fastest.
void sweep(const Scenario& scenario, const Axes& axes, Scenarios& out);

}  // namespace oddsmith
