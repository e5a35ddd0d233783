#include "oddsmith/games/legion/play/roll_space.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <map>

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
  AttackDice dice{fate};
  for (const Pile pile : piles) *pilesOf(dice, colour)[pile] = sizes[pile];
  dice.addOne(colour, shown);
  return sizesOf(dice, colour);
}

auto runOf(auto& scores, std::size_t start, std::size_t length) {
  return Eigen::ArrayXd::Map(scores.data() + start, static_cast<Eigen::Index>(length));
}

std::size_t cellOf(const LookupTable& ranks, const PerPile<int>& sizes) {
  std::size_t cell = 0;
  for (const Pile pile : piles)
    cell = cell * ranks.extents[pile] + static_cast<std::size_t>(sizes[pile]);
  return cell;
}

}  // namespace

ColourSpace::ColourSpace(const Attacker& attacker, Colour colour)
    : dice(attacker.pool.dice[colour]) {
  const int surgeRoom = mostSurges(attacker, colour);
  for (const int most : {dice, surgeRoom, dice})
    ranks.extents.push_back(static_cast<std::uint32_t>(most + 1));
  ranks.cells.resize(std::size_t{ranks.extents[Hits]} * ranks.extents[Surges] *
                     ranks.extents[Misses]);
  for (int lying = 0; lying <= dice; ++lying) {
    for (int surges = 0; surges <= std::min(surgeRoom, lying); ++surges) {
      for (int hits = 0; hits + surges <= lying; ++hits) {
        states.push_back({hits, surges, lying - hits - surges});
        ranks.cells[cellOf(ranks, states.back())] = static_cast<std::uint32_t>(size() - 1);
      }
    }
    sizes_.insert(sizes_.begin(), size());
  }

  const Die& die = attackDie(colour);
  const SurgeFate fate = SurgeFate::of(attacker);
  for (const PerPile<int>& sizes : states) {
    std::map<PerPile<int>, double> odds;
    if (sizes[Hits] + sizes[Surges] + sizes[Misses] < dice) {
      for (const std::string_view shown : {face::crit, face::hit, face::surge, face::blank}) {
        odds[withDie(sizes, colour, fate, shown)] +=
            sidesShowing(die, shown) / static_cast<double>(die.sides.size());
      }
    }
    std::ranges::transform(odds, afterRoll.emplace_back().begin(), [&](const auto& landing) {
      return Landing{indexOf(landing.first), landing.second};
    });

    PerPile<std::size_t>& picks = afterPick.emplace_back();
    for (const Pile pile : piles) {
      PerPile<int> fewer = sizes;
      picks[pile] = fewer[pile]-- > 0 ? indexOf(fewer) : none;
    }
  }
}

std::size_t ColourSpace::indexOf(const PerPile<int>& sizes) const {
  return ranks.cells[cellOf(ranks, sizes)];
}

RollSpace::RollSpace(const Attacker& attacker)
    : colours{ColourSpace(attacker, Red), ColourSpace(attacker, Black),
              ColourSpace(attacker, White)},
      strides{1, colours[Red].size(), colours[Red].size() * colours[Black].size()} {}

double RollSpace::sizeFor(const Attacker& attacker) {
  double product = 1;
  for (const Colour colour : legion::colours) {
    double ways = 0;
    for (int surges = mostSurges(attacker, colour); surges >= 0; --surges) {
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

void RollSpace::scoreBeforeLanding(const Hand& hand, Colour colour, const Scores& after,
                                   Scores& before) const {
  before.resize(size());
  forEachRun(hand, colour, [&](auto start, auto length, auto state, auto origin) {
    const auto [a, b, c, d] = colours[colour].afterRoll[state];
    const auto landed = [&](ColourSpace::Landing landing) {
      return landing.probability * runOf(after, origin + landing.state * strides[colour], length);
    };
    runOf(before, start, length) = landed(a) + landed(b) + landed(c) + landed(d);
  });
}

void RollSpace::addLandings(const Hand& hand, Colour colour, const Scores& before,
                            Scores& after) const {
  forEachRun(hand, colour, [&](auto start, auto length, auto state, auto origin) {
    for (const auto& [landed, probability] : colours[colour].afterRoll[state])
      runOf(after, origin + landed * strides[colour], length) +=
          probability * runOf(before, start, length);
  });
}

}  // namespace oddsmith::legion
