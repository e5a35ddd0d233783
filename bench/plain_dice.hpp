#pragma once

#include <array>
#include <pcg_random.hpp>
#include <random>

namespace oddsmith::bench {

class Dice {
 public:
  /// From 1 to `Sides`.
  template <int Sides>
  int roll() {
    return std::uniform_int_distribution<int>(1, Sides)(generator_);
  }

  int below(int bound) { return std::uniform_int_distribution<int>(0, bound - 1)(generator_); }

 private:
  pcg32 generator_{1};
};

/// Compiled as one function, as it would be in a program of its own.
template <std::size_t Values>
[[gnu::flatten]] double meanOf(std::uint64_t trials, auto trial) {
  Dice dice;
  std::array<std::uint64_t, Values> counts{};
  for (std::uint64_t i = 0; i < trials; ++i) ++counts[static_cast<std::size_t>(trial(dice))];
  double sum = 0;
  for (std::size_t value = 0; value < Values; ++value)
    sum += static_cast<double>(value * counts[value]);
  return sum / static_cast<double>(trials);
}

}  // namespace oddsmith::bench
