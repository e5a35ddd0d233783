#pragma once

#include <map>
#include <vector>
#include "oddsmith/engines/simulation/kernels/plane.hpp"

namespace oddsmith::sliced {

/// The randomness of one chunk of trials.
struct DiceSource {
  static constexpr std::uint64_t multiplier = 6364136223846793005U;
  static constexpr std::uint64_t increment = 1442695040888963407U;
  static constexpr std::uint64_t outputMultiplier = 12605985483714917081U;

  /// Good codes that no trial has seen, to take the place of bad ones. Each lane keeps a few.
  struct SpareCodes {
    static constexpr std::size_t layers = 3;

    /// By layer: the lanes that have a code in it, and then that code's bits.
    std::vector<Plane> planes;
  };

  /// Digits come several at a time. These are the planes of those that no die has used yet.
  struct SpareDigits {
    std::array<Plane, 10> planes;
    std::size_t left = 0;
    SpareCodes codes;
  };

  explicit DiceSource(std::uint64_t seed);

  /// Generators that step together, to give a plane. Word i follows, bit for bit,
  /// `pcg64_oneseq_once_insecure(deriveSeed(seed, i))`.
  Plane generators;
  SpareDigits trits;
  SpareDigits quints;
  std::map<std::pair<unsigned, std::uint64_t>, SpareCodes> bounded;  ///< By width and bound.
};

}  // namespace oddsmith::sliced
