#include "baselines.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "plain_dice.hpp"

namespace oddsmith::bench {
namespace {

struct MeteredDice {
  template <int Sides>
  int roll() {
    bits += std::log2(Sides);
    return dice.roll<Sides>();
  }

  Dice dice;
  double bits = 0;
};

/// Legion attack dice. Side 1 is a crit, side 2 a surge, and the last few are blanks.
constexpr std::array firstBlank{8, 6, 4};

int countUpTo(auto& dice, int count, int highestSide) {
  int found = 0;
  for (int i = 0; i < count; ++i) found += static_cast<int>(dice.template roll<6>() <= highestSide);
  return found;
}

int squadTrial(auto& dice) {
  constexpr std::array pool{3, 3, 4};
  int crits = 0;
  std::array<int, 3> blanks{};
  const auto roll = [&](std::size_t colour, int count) {
    for (int i = 0; i < count; ++i) {
      const int side = dice.template roll<8>();
      crits += static_cast<int>(side == 1);
      blanks[colour] += static_cast<int>(side >= firstBlank[colour]);
    }
  };
  for (std::size_t colour = 0; colour < 3; ++colour) roll(colour, pool[colour]);
  for (int aim = 0; aim < 2; ++aim) {
    int left = 2;
    for (std::size_t colour = 0; colour < 3; ++colour) {
      const int count = std::min(left, blanks[colour]);
      left -= count;
      blanks[colour] -= count;
      roll(colour, count);
    }
  }
  int hits = 10 - crits - blanks[0] - blanks[1] - blanks[2];
  hits -= countUpTo(dice, hits, 2);
  const int incoming = std::max(hits - 1, 0) + crits;
  int blocks = 0;
  int surges = 0;
  for (int i = 0; i < incoming; ++i) {
    const int side = dice.template roll<6>();
    blocks += static_cast<int>(side <= 3);
    surges += static_cast<int>(side == 4);
  }
  return incoming - std::max(blocks + std::min(surges, 1) - 1, 0);
}

struct HordeRoll {
  int crits = 0;
  std::array<int, 3> surges{};
  std::array<int, 3> blanks{};

  void roll(Dice& dice, std::size_t colour, int count) {
    for (int i = 0; i < count; ++i) {
      const int side = dice.roll<8>();
      crits += static_cast<int>(side == 1);
      surges[colour] += static_cast<int>(side == 2);
      blanks[colour] += static_cast<int>(side >= firstBlank[colour]);
    }
  }

  void rerollBlanks(Dice& dice, int most) {
    for (std::size_t colour = 0; colour < 3; ++colour) {
      const int count = std::min(most, blanks[colour]);
      most -= count;
      blanks[colour] -= count;
      roll(dice, colour, count);
    }
  }

  /// The weakest colours' surges get the tokens; any others are as good as blanks.
  void keepSurges(int tokens) {
    for (std::size_t colour = 3; colour-- > 0;) {
      const int kept = std::min(tokens, surges[colour]);
      tokens -= kept;
      blanks[colour] += surges[colour] - kept;
      surges[colour] = kept;
    }
  }

  int hitsOf(int pool) const { return pool - crits - blanks[0] - blanks[1] - blanks[2]; }
};

/// The damage of one d20 attack with `Count` dice of `Sides` plus `extra`, given its natural roll.
template <int Count, int Sides>
int damageOf(Dice& dice, int natural, int extra) {
  for (int i = 0; i < (natural == 20 ? 2 * Count : Count); ++i) extra += dice.roll<Sides>();
  return extra;
}

}  // namespace

double squadBaseline(std::uint64_t trials) {
  return meanOf<11>(trials, [](Dice& dice) { return squadTrial(dice); });
}

double squadBitsPerTrial() {
  constexpr int trials = 100'000;
  MeteredDice dice;
  for (int i = 0; i < trials; ++i) squadTrial(dice);
  return dice.bits / trials;
}

double hordeBaseline(std::uint64_t trials) {
  return meanOf<25>(trials, [](Dice& dice) {
    HordeRoll attack;
    for (std::size_t colour = 0; colour < 3; ++colour) attack.roll(dice, colour, 8);
    attack.keepSurges(2);
    for (int aim = 0; aim < 4; ++aim) {
      attack.rerollBlanks(dice, 3);
      attack.keepSurges(2);
    }
    const int hits = attack.hitsOf(24);
    const int incoming = hits - countUpTo(dice, hits, 1) + attack.crits;
    return incoming - countUpTo(dice, incoming, 3);
  });
}

double riposteBaseline(std::uint64_t trials) {
  return meanOf<28>(trials, [](Dice& dice) {
    const int natural = dice.roll<20>();
    if (natural + 5 < 12) return 0;
    const int needed = natural + 5 + 2 - 3;
    if (needed <= 20 && dice.roll<20>() >= needed) return 0;
    return damageOf<2, 6>(dice, natural, 3);
  });
}

double duelBaseline(std::uint64_t trials) {
  return meanOf<2>(trials, [](Dice& dice) {
    int a = 10;
    int b = 10;
    for (int round = 0; round < 100; ++round) {
      if (const int natural = dice.roll<20>(); natural + 5 >= 13)
        b -= damageOf<1, 8>(dice, natural, 3);
      if (b <= 0) return 1;
      if (const int natural = dice.roll<20>(); natural + 4 >= 14)
        a -= damageOf<1, 6>(dice, natural, 2);
      if (a <= 0) break;
    }
    return 0;
  });
}

[[gnu::flatten]] double shieldwallBaseline(std::uint64_t trials) {
  enum Outcome : std::size_t { Evaded, Parried, Blocked, Fumbled, Missed, Crit, Hit };
  const auto swing = [](Dice& dice) {
    if (dice.roll<1000>() <= 200) return Evaded;
    if (dice.roll<1000>() <= 250) return Parried;
    if (dice.roll<1000>() <= 300) return Blocked;
    if (const int roll = dice.roll<1000>(); roll <= 130) return roll <= 1 ? Fumbled : Missed;
    return dice.roll<1000>() <= 100 ? Crit : Hit;
  };
  Dice dice;
  std::array<std::uint64_t, Hit + 1> counts{};
  for (std::uint64_t i = 0; i < trials; ++i) ++counts[swing(dice)];
  return static_cast<double>(counts[Crit] + counts[Hit]) / static_cast<double>(trials);
}

}  // namespace oddsmith::bench
