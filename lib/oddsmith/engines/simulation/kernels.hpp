#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "oddsmith/engines/simulation/vector_pcg.hpp"
#include "oddsmith/program/operators.hpp"

namespace oddsmith {

class Roller;

/// Every row of lanes is a multiple of this long, and aligned for any vector.
inline constexpr std::size_t laneBlock = 64;

/// How random 16-bit words become dice.
///
/// Multiplying a word by `sides` pushes a face out of the top and leaves a word for the next die.
/// That is exactly fair once the words that leave less than `threshold` at the end are redrawn
/// (Lemire's method, on all of a word's dice at once).
struct Packing {
  static constexpr std::size_t wordsPerBlock = VectorPcg::bytesPerStep / 2;

  std::uint16_t sides;
  std::uint16_t dicePerWord;
  std::uint16_t combinations;  ///< sides^dicePerWord, modulo 2^16.
  std::uint16_t threshold;     ///< 2^16 modulo the number of combinations.

  bool rejects(std::uint16_t word) const {
    return static_cast<std::uint16_t>(std::uint32_t{word} * combinations) < threshold;
  }
};

/// One pass over a few dice of each lane, which adds to two counters at once.
struct FaceCount {
  static constexpr std::size_t maxDice = 15;  ///< The counters share a byte.

  const std::uint8_t* faces;  ///< A row for each die.
  std::size_t dice;
  std::size_t diceBefore;      ///< In earlier passes. The counters start afresh if this is 0.
  const std::uint8_t* wanted;  ///< How many dice each lane rolls in all; null if all of them.
  const std::uint8_t*
      scores;  ///< For each of 16 sides: 1 for the first counter, 16 for the second.
  std::array<std::uint8_t*, 2> counters;
};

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

  /// Writes `steps` outputs of every lane, a step at a time.
  void (*generate)(VectorPcg& generator, void* out, std::size_t steps);
  /// Turns blocks of words into faces. `spare` redraws the rejected words.
  void (*unpackFaces)(std::uint8_t* faces, std::uint16_t* words, std::size_t blocks,
                      Packing packing, Roller& spare);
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
