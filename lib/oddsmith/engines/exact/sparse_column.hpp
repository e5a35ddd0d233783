#pragma once

#include <array>
#include <span>

namespace oddsmith::exact {

struct Transition {
  double chance;
  int target;
};

using SparseColumn = std::span<const Transition>;

/// The mass of several states that share a column, side by side.
struct alignas(64) Lanes {
  static constexpr int size = 8;

  std::array<double, size> mass{};
};

}  // namespace oddsmith::exact
