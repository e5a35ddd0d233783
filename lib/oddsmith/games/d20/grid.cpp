#include "oddsmith/games/d20/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/support/scanner.hpp"

namespace oddsmith::d20 {
namespace {

constexpr std::string_view expectedSquare = "expected a square as x,y, such as 3,-1";

int readCoordinate(Scanner& scanner) {
  const bool negative = scanner.accept("-");
  const auto number = scanner.number(1'000'000, "a coordinate");
  if (!number) scanner.fail(expectedSquare);
  return static_cast<int>(negative ? -*number : *number);
}

Square readSquare(Scanner& scanner) {
  const int x = readCoordinate(scanner);
  if (!scanner.accept(",")) scanner.fail(expectedSquare);
  return {x, readCoordinate(scanner)};
}

}  // namespace

Square Square::parse(std::string_view text) {
  Scanner scanner(text);
  const Square square = readSquare(scanner);
  if (!scanner.atEnd()) scanner.fail("expected one square only");
  return square;
}

std::string Square::text() const { return fmt::format("{},{}", x, y); }

int distance(Square a, Square b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

std::vector<Square> parsePath(std::string_view text) {
  Scanner scanner(text);
  std::vector<Square> path{readSquare(scanner)};
  while (!scanner.atEnd()) {
    if (path.size() == maxPathSquares)
      scanner.fail(fmt::format("a path has at most {} squares", maxPathSquares));
    const std::size_t position = scanner.position();
    const Square next = readSquare(scanner);
    if (distance(path.back(), next) != 1)
      scanner.failAt(position,
                     fmt::format("{} is not next to {}", next.text(), path.back().text()));
    path.push_back(next);
  }
  return path;
}

}  // namespace oddsmith::d20
