#pragma once

#include <hwy/aligned_allocator.h>

#include <cstdint>

#include "oddsmith/dice/roller.hpp"
#include "oddsmith/engines/simulation/kernels.hpp"

namespace oddsmith {

/// Trials that run side by side. It is part of what a seed means.
inline constexpr std::size_t batchSize = 2048;

/// The cheapest exactly fair packing for a die of up to `DiceSource::maxSides` sides.
Packing packingFor(int sides);

/// Rolls rows of dice. A returned row is good until the next call.
class DiceSource {
 public:
  static constexpr int maxSides = 256;
  static constexpr std::size_t maxRows = 5;

  explicit DiceSource(const Kernels& kernels);

  void reseed(std::uint64_t seed);

  /// `n` faces, numbered from 0. At most `maxRows` batches' worth.
  const std::uint8_t* faces(Packing packing, std::size_t n);

  /// `n` truths.
  const std::uint8_t* chances(double probability, std::size_t n);

  /// For what is rare or too large to roll in vectors.
  Roller& spare() { return spare_; }

 private:
  const Kernels* kernels_;
  VectorPcg generator_{0};
  Roller spare_{0};
  hwy::AlignedFreeUniquePtr<std::uint16_t[]> words_;
  hwy::AlignedFreeUniquePtr<std::uint8_t[]> faces_;
};

}  // namespace oddsmith
