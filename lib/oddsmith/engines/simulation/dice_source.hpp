#pragma once

#include <array>

#include "oddsmith/engines/simulation/kernels.hpp"

namespace oddsmith {

/// One value for each trial of a batch. Dice come in whole steps of the generator, so there is
/// room at the end for those of the last step that are not needed.
template <typename Lane, std::size_t Length = batchSize>
struct alignas(laneBlock) Row {
  std::array<Lane, Length + 8 * VectorPcg::bytesPerStep / sizeof(Lane)> lanes{};

  Lane* data() { return lanes.data(); }
};

/// Rolls dice into rows of bytes.
class DiceSource {
 public:
  explicit DiceSource(const Kernels& kernels) : kernels_(&kernels) {}

  void reseed(std::uint64_t seed) {
    generator_ = VectorPcg(seed);
    spare_ = Roller(deriveSeed(seed, VectorPcg::lanes));
  }

  /// `n` faces, numbered from `lowest`. None may pass 255.
  void roll(std::uint8_t* faces, std::size_t n, Packing packing, std::uint8_t lowest = 0) {
    const std::size_t steps = (n + packing.facesPerStep() - 1) / packing.facesPerStep();
    kernels_->rollFaces(faces, steps, packing, lowest, generator_, spare_);
  }

  /// `n` truths.
  void decide(std::uint8_t* truths, std::size_t n, double probability) {
    roll(truths, n, wholeBytes_);
    kernels_->decideChances(truths, n, probability, spare_);
  }

  /// For what is rare or too large to roll in vectors.
  Roller& spare() { return spare_; }

 private:
  VectorPcg generator_{0};
  const Kernels* kernels_;
  Roller spare_{0};
  Packing wholeBytes_ = Packing::of(Packing::maxSides);
};

}  // namespace oddsmith
