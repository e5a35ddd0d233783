#pragma once

#include <cstdint>
#include <pcg_random.hpp>

#include "oddsmith/program/die.hpp"

namespace oddsmith {

/// The seed of one independent piece of work within the run that `seed` names.
///
/// Seeds are hashed apart (SplitMix64's mixing function), because streams that PCG's `advance`
/// separates by a large power of two are measurably correlated.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t piece) {
  constexpr auto mix = [](std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  };
  constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15U;
  return mix(mix(seed + goldenRatio) + (piece + 1) * goldenRatio);
}

/// Rolls one die at a time, exactly fairly.
class Roller {
 public:
  explicit Roller(std::uint64_t seed) : generator_(seed) {}

  std::uint32_t bits() { return generator_(); }

  /// Uniform on [0, bound). pcg-cpp rejects and redraws what would not divide evenly.
  std::uint32_t below(std::uint32_t bound) { return generator_(bound); }

  std::string_view roll(const Die& die) {
    return die.sides[below(static_cast<std::uint32_t>(die.sides.size()))];
  }

  /// Uniform on [0, 1), in steps of 2^-53.
  double fraction() {
    const std::uint64_t high = generator_();
    return static_cast<double>(high << 21U | generator_() >> 11U) * 0x1p-53;
  }

  /// True with this probability, which is below 1, to within 2^-64.
  bool chance(double probability) {
    const std::uint64_t high = generator_();
    const std::uint64_t low = generator_();
    return ((high << 32U) | low) < static_cast<std::uint64_t>(probability * 0x1p64);
  }

 private:
  pcg32 generator_;
};

}  // namespace oddsmith
