#include "oddsmith/games/legion/best_play/roll_space.hpp"

#include <algorithm>

namespace oddsmith::legion {
namespace {

int mostSurges(const Attacker& attacker, Colour colour) {
  return std::min(SurgeFate::of(attacker).held, attacker.pool.dice[colour]);
}

PerPile<int> sizesOf(AttackDice dice, Colour colour) {
  const auto [hits, surges, misses] = pilesOf(dice, colour);
  return {hits->constant(), surges->constant(), misses->constant()};
}

/// The rules' own account of one more die that shows this face.
PerPile<int> withDie(const PerPile<int>& sizes, Colour colour, SurgeFate fate,
                     std::string_view shown) {
  AttackDice dice;
  for (const Pile pile : piles) *pilesOf(dice, colour)[pile] = sizes[pile];
  dice.addOne(colour, fate, shown);
  return sizesOf(dice, colour);
}

}  // namespace

ColourSpace::ColourSpace(const Attacker& attacker, Colour colour)
    : dice(attacker.pool.dice[colour]) {
  const int surgeRoom = mostSurges(attacker, colour);
  for (const int most : {dice, surgeRoom, dice})
    ranks.extents.push_back(static_cast<std::uint32_t>(most + 1));
  for (int hits = 0; hits <= dice; ++hits) {
    for (int surges = 0; surges <= surgeRoom; ++surges) {
      for (int misses = 0; misses <= dice; ++misses) {
        const bool isPossible = hits + surges + misses <= dice;
        ranks.cells.push_back(isPossible ? static_cast<std::uint32_t>(states.size()) : 0);
        if (isPossible) states.push_back({hits, surges, misses});
      }
    }
  }

  const Die& die = attackDie(colour);
  for (const PerPile<int>& sizes : states) {
    std::map<std::size_t, double> odds;
    if (sizes[Hits] + sizes[Surges] + sizes[Misses] < dice) {
      for (const std::string_view shown : {face::crit, face::hit, face::surge, face::blank}) {
        odds[indexOf(withDie(sizes, colour, SurgeFate::of(attacker), shown))] +=
            sidesShowing(die, shown) / static_cast<double>(die.sides.size());
      }
    }
    std::vector<Landing>& landings = afterRoll.emplace_back();
    for (const auto& [state, probability] : odds) landings.push_back({state, probability});

    PerPile<std::size_t>& picks = afterPick.emplace_back();
    for (const Pile pile : piles) {
      PerPile<int> fewer = sizes;
      picks[pile] = fewer[pile]-- > 0 ? indexOf(fewer) : none;
    }
  }
}

std::size_t ColourSpace::indexOf(const PerPile<int>& sizes) const {
  std::size_t cell = 0;
  for (const Pile pile : piles)
    cell = cell * ranks.extents[pile] + static_cast<std::size_t>(sizes[pile]);
  return ranks.cells[cell];
}

RollSpace::RollSpace(const Attacker& attacker)
    : colours{ColourSpace(attacker, Red), ColourSpace(attacker, Black),
              ColourSpace(attacker, White)},
      strides{colours[Black].size() * colours[White].size(), colours[White].size(), 1} {}

double RollSpace::sizeFor(const Attacker& attacker) {
  double product = 1;
  for (const Colour colour : legion::colours) {
    double ways = 0;
    for (int surges = 0; surges <= mostSurges(attacker, colour); ++surges) {
      const double others = attacker.pool.dice[colour] - surges;
      ways += (others + 1) * (others + 2) / 2;
    }
    product *= ways;
  }
  return product;
}

std::size_t RollSpace::indexOf(AttackDice dice) const {
  std::size_t index = 0;
  for (const Colour colour : legion::colours)
    index += colours[colour].indexOf(sizesOf(dice, colour)) * strides[colour];
  return index;
}

RollSpace::Scores RollSpace::beforeRolling(Colour colour, const Scores& after) const {
  const std::size_t length = strides[colour];
  Scores before(after.size());
  forEachRun(colour, [&](std::size_t start, std::size_t state) {
    for (const auto& [landed, probability] : colours[colour].afterRoll[state]) {
      const std::size_t from = start - state * length + landed * length;
      for (std::size_t i = 0; i < length; ++i) before[start + i] += probability * after[from + i];
    }
  });
  return before;
}

}  // namespace oddsmith::legion
