#include "oddsmith/games/legion/rules/dice.hpp"

#include <algorithm>

namespace oddsmith::legion {

const Die& attackDie(Colour colour) {
  using namespace face;
  static const PerColour<Die> dice{{
      {"red attack", {crit, hit, hit, hit, hit, hit, surge, blank}},
      {"black attack", {crit, hit, hit, hit, surge, blank, blank, blank}},
      {"white attack", {crit, hit, surge, blank, blank, blank, blank, blank}},
  }};
  return dice[colour];
}

const Die& defenseDie(Colour colour) {
  using namespace face;
  static const Die red{"red defense", {block, block, block, surge, blank, blank}};
  static const Die white{"white defense", {block, surge, blank, blank, blank, blank}};
  return colour == Red ? red : white;
}

int sidesShowing(const Die& die, std::string_view face) {
  return static_cast<int>(std::ranges::count(die.sides, face));
}

int RolledPool::showing(Colour colour, std::string_view face) const {
  return static_cast<int>(std::ranges::count(faces[colour], face));
}

AttackPool RolledPool::pool() const {
  AttackPool pool;
  for (const Colour colour : colours) pool.dice[colour] = static_cast<int>(faces[colour].size());
  return pool;
}

}  // namespace oddsmith::legion
