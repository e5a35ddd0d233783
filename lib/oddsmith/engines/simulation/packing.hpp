#pragma once

#include <bit>

#include "oddsmith/engines/simulation/vector_pcg.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith {

/// How random 16-bit words become the faces of one kind of die, numbered from 0.
///
/// A power of two takes its bits as they come. For any other die, multiplying a word by `sides`
/// pushes a face out of the top and leaves a word for the next. That is exactly fair once the words
/// that leave less than `threshold` at the end are redrawn: Lemire's method, on several dice at
/// once.
struct Packing {
  static constexpr int maxSides = 256;
  static constexpr std::size_t mostPeeled = 5;

  /// The words in one step of the generator, and so the distance between one word's faces.
  static constexpr std::size_t stride = VectorPcg::bytesPerStep / 2;

  std::uint16_t sides;
  std::uint16_t dicePerWord;
  std::uint16_t threshold;  ///< 2^16 modulo the number of ways that a word's dice can fall.

  /// The cheapest one.
  static Packing of(int sides);

  bool isPowerOfTwo() const { return std::has_single_bit(sides); }
  std::size_t facesPerStep() const { return dicePerWord * stride; }

  /// Writes one word's faces, and tells whether they may stand.
  bool peel(std::uint16_t word, std::uint8_t* faces, std::uint8_t plus) const {
    for (std::size_t die = 0; die < dicePerWord; ++die) {
      const std::uint32_t product = std::uint32_t{word} * sides;
      faces[die * stride] = static_cast<std::uint8_t>((product >> 16U) + plus);
      word = static_cast<std::uint16_t>(product);
    }
    return word >= threshold;
  }

  /// Rolls afresh the faces of two neighbouring words.
  void redrawPair(std::uint8_t* faces, std::uint8_t plus, Roller& spare) const {
    for (bool fair = false; !fair;) {
      const std::uint32_t bits = spare.bits();
      fair = peel(static_cast<std::uint16_t>(bits), faces, plus) &&
             peel(static_cast<std::uint16_t>(bits >> 16U), faces + 1, plus);
    }
  }
};

}  // namespace oddsmith
