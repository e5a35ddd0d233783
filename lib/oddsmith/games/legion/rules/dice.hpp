#pragma once

#include <array>

#include "oddsmith/program/die.hpp"

namespace oddsmith::legion {

namespace face {
inline constexpr std::string_view crit = "crit";
inline constexpr std::string_view hit = "hit";
inline constexpr std::string_view block = "block";
inline constexpr std::string_view surge = "surge";
inline constexpr std::string_view blank = "blank";
}  // namespace face

/// Strongest first.
enum Colour : std::size_t { Red, Black, White };
inline constexpr std::array colours{Red, Black, White};

template <typename T>
using PerColour = std::array<T, colours.size()>;

inline constexpr PerColour<std::string_view> colourNames{"red", "black", "white"};

const Die& attackDie(Colour colour);

/// Red or white.
const Die& defenseDie(Colour colour);

int sidesShowing(const Die& die, std::string_view face);

/// Dice by colour.
struct AttackPool {
  static constexpr int maxDice = 100;

  PerColour<int> dice{};

  int size() const { return dice[Red] + dice[Black] + dice[White]; }
};

/// Attack dice that lie on the table.
struct RolledPool {
  PerColour<std::vector<std::string_view>> faces;

  int showing(Colour colour, std::string_view face) const;
  AttackPool pool() const;
};

}  // namespace oddsmith::legion
