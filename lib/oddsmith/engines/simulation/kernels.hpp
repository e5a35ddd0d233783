#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "oddsmith/engines/simulation/packing.hpp"
#include "oddsmith/engines/simulation/vector_pcg.hpp"
#include "oddsmith/program/operators.hpp"

namespace oddsmith {

class Roller;

/// Trials that run side by side. It is part of what a seed means.
inline constexpr std::size_t batchSize = 2048;

/// Every row of lanes is a multiple of this long, and aligned for any vector.
inline constexpr std::size_t laneBlock = 128;

/// One pass over a few dice of each lane, which adds to two counters at once.
struct FaceCount {
  static constexpr std::size_t maxDice = 6;  ///< More would crowd the cache.

  const std::uint8_t* faces;  ///< A row for each die.
  std::size_t dice;
  std::size_t diceBefore;      ///< In earlier passes. The counters start afresh if this is 0.
  const std::uint8_t* wanted;  ///< How many dice each lane rolls in all; null if all of them.
  const std::uint8_t*
      scores;  ///< For each of 16 sides: 1 for the first counter, 16 for the second.
  std::array<std::uint8_t*, 2> counters;
};

/// The most faces that are rolled at once.
inline constexpr std::size_t mostFaces = FaceCount::maxDice * batchSize;

/// Loops over `n` lanes of one width.
template <typename Lane>
struct LaneKernels {
  using Compute = void (*)(Lane* out, const Lane* a, const Lane* b, const Lane* c, std::size_t n);

  std::array<Compute, operatorCount> compute;
  void (*widen)(Lane* out, const std::uint8_t* bytes, Lane plus, std::size_t n);
  void (*narrow)(std::uint8_t* out, const Lane* lanes, Lane minus, std::size_t n);
  Range (*extremes)(const Lane* lanes, std::size_t n);
  std::size_t (*countTruths)(const Lane* truths, std::size_t n);
  /// Lists the lanes that are true.
  void (*findTruths)(std::uint16_t* found, const Lane* truths, std::size_t n);
  /// index = index * extent + key
  void (*appendKey)(std::uint32_t* index, const Lane* key, std::uint32_t extent, std::size_t n);
  void (*extractField)(Lane* out, const std::uint32_t* cells, unsigned shift, std::uint32_t mask,
                       std::size_t n);
};

/// The simulation's inner loops, compiled for one instruction set. All sets give the same results.
struct Kernels {
  std::string name;

  /// Writes a block of faces, each with `plus` added, for each of `steps` steps of the generator.
  /// `spare` redraws what would not be fair. Only the last block may pass `mostFaces`.
  void (*rollFaces)(std::uint8_t* faces, std::size_t steps, Packing packing, std::uint8_t plus,
                    VectorPcg& generator, Roller& spare);
  /// Turns random bytes into truths. `spare` settles the one byte in 256 that is too close to call.
  void (*decideChances)(std::uint8_t* bytes, std::size_t n, double probability, Roller& spare);
  void (*countFaces)(const FaceCount& job, std::size_t n);
  /// Adds to `counts[v]` the number of bytes that equal v, for each v below `values`.
  void (*countValues)(std::uint64_t* counts, std::size_t values, const std::uint8_t* bytes,
                      std::size_t n);

  std::tuple<LaneKernels<std::int8_t>, LaneKernels<std::int16_t>, LaneKernels<std::int32_t>> lanes;
};

/// The kernels that this processor can run, fastest first.
const std::vector<Kernels>& availableKernels();

}  // namespace oddsmith
