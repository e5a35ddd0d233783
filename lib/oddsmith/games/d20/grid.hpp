#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddsmith::d20 {

struct Square {
  int x = 0;
  int y = 0;

  static Square parse(std::string_view text);

  std::string text() const;
  bool operator==(const Square&) const = default;
};

inline constexpr std::size_t maxPathSquares = 200;

/// A diagonal step counts as one.
int distance(Square a, Square b);

/// Squares separated by spaces, each next to the one before.
std::vector<Square> parsePath(std::string_view text);

}  // namespace oddsmith::d20
