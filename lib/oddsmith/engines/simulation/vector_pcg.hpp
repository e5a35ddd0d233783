#pragma once

#include <array>
#include <cstdint>

namespace oddsmith {

/// Many `pcg32` generators that step together. Lane i gives, bit for bit, what
/// `pcg32(deriveSeed(seed, i))` gives. The number of lanes is part of what a seed means, so it is
/// the same whatever the processor's vector width.
struct VectorPcg {
  static constexpr std::size_t lanes = 64;
  static constexpr std::size_t bytesPerStep = lanes * sizeof(std::uint32_t);
  static constexpr std::uint64_t multiplier = 6364136223846793005U;
  static constexpr std::uint64_t increment = 1442695040888963407U;

  explicit VectorPcg(std::uint64_t seed);

  // The halves of each 64-bit state are kept apart, since most vector units multiply 32 bits.
  alignas(64) std::array<std::uint32_t, lanes> low{};
  alignas(64) std::array<std::uint32_t, lanes> high{};
};

}  // namespace oddsmith
