#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace oddsmith {

/// A die with symbols on its sides. A symbol is a *face*, and several sides may show the same one.
struct Die {
  static constexpr std::size_t maxSides = 16;

  std::string_view name;
  std::vector<std::string_view> sides;  ///< The face on each side.
};

}  // namespace oddsmith
