#pragma once

#include <string_view>
#include <vector>

namespace oddsmith {

/// A die with symbols on its sides. A symbol is a *face*, and several sides may show the same one.
struct Die {
  std::string_view name;
  std::vector<std::string_view> sides;  ///< The face on each side.
};

}  // namespace oddsmith
