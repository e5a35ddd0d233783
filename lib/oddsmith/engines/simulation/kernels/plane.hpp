#pragma once

#include <array>
#include <cstdint>

namespace oddsmith::sliced {

/// One bit of each trial of a batch. Trial t has bit t % 64 of word t / 64.
struct alignas(64) Plane {
  static constexpr std::size_t size = 32;

  std::array<std::uint64_t, size> words{};
};

/// Part of what a seed means, so it is the same whatever the width of the processor's vectors.
inline constexpr std::size_t batchSize = 64 * Plane::size;

/// Randomness belongs to a chunk of trials, not to the thread that happens to run it.
inline constexpr std::uint64_t chunkSize = 32 * batchSize;

/// A 32-bit number for each trial of a batch: a plane for each bit, or else transposed, when half
/// h of word w of plane p is the number of trial 64w + 32h + p.
using Numbers = std::array<Plane, 32>;

}  // namespace oddsmith::sliced
