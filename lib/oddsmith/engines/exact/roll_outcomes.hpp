#pragma once

#include <vector>

#include "oddsmith/program/program.hpp"

namespace oddsmith::exact {

/// Every way that a roll's counters can come out, for one number of dice.
struct RollOutcomes {
  RollOutcomes(const Roll& roll, int dice);

  /// How many ways there are, without listing them.
  static double count(const Roll& roll, int dice);

  std::vector<double> probabilities;
  std::vector<std::vector<int>> counts;  ///< For each counter, by outcome.
};

}  // namespace oddsmith::exact
