#include "plain_jobs.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "plain_dice.hpp"

namespace oddsmith::bench::plain {
namespace {

using Odds = std::vector<double>;

Odds add(const Odds& a, const Odds& b) {
  Odds sum(a.size() + b.size() - 1);
  for (std::size_t j = 0; j < b.size(); ++j) {
    for (std::size_t i = 0; i < a.size(); ++i) sum[i + j] += a[i] * b[j];
  }
  return sum;
}

Odds oddsOf(int count, std::size_t sides, std::size_t plus) {
  Odds total(plus + 1);
  Odds one(sides + 1, 1 / static_cast<double>(sides));
  total[plus] = 1;
  one[0] = 0;
  for (int i = 0; i < count; ++i) total = add(total, one);
  return total;
}

/// The chance that the target falls in each round.
Odds falls(std::size_t hp, int attacks, double hit, int count, std::size_t sides,
           std::size_t plus) {
  Odds blow = oddsOf(2 * count, sides, plus);
  const Odds ordinary = oddsOf(count, sides, plus);
  for (std::size_t i = 0; i < blow.size(); ++i)
    blow[i] = blow[i] / 20 + (i < ordinary.size() ? ordinary[i] * (hit - 0.05) : 0);
  blow[0] += 1 - hit;
  Odds taken{1};
  Odds byRound(400);
  for (double& chance : byRound) {
    for (int i = 0; i < attacks; ++i) taken = add(taken, blow);
    for (std::size_t i = hp; i < taken.size(); ++i) chance += taken[i];
    taken.resize(std::min(taken.size(), hp));
  }
  return byRound;
}

/// Those who tie roll again among themselves.
void sortByInitiative(std::span<std::size_t> order, const std::array<int, 8>& dex, Dice& dice) {
  std::array<int, 8> rolls{};
  for (const std::size_t each : order) rolls[each] = dice.roll<20>() + dex[each];
  std::ranges::sort(order, std::greater{}, [&](std::size_t each) { return rolls[each]; });
  for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
    while (end < order.size() && rolls[order[end]] == rolls[order[first]]) ++end;
    if (end - first > 1) sortByInitiative(order.subspan(first, end - first), dex, dice);
  }
}

}  // namespace

double sumOfD100s(int dice) {
  const Odds total = oddsOf(dice, 100, 0);
  double mean = 0;
  for (std::size_t i = 0; i < total.size(); ++i) mean += static_cast<double>(i) * total[i];
  return mean;
}

double duel(int hitPoints) {
  const Odds b = falls(static_cast<std::size_t>(hitPoints), 3, 0.6, 2, 8, 5);
  const Odds a = falls(static_cast<std::size_t>(hitPoints), 2, 0.8, 3, 10, 6);
  double wins = 0;
  double standing = 1;
  for (std::size_t round = 0; round < a.size(); ++round) {
    wins += standing * b[round];
    standing -= a[round];
  }
  return wins;
}

double pigForTwo(int target) {
  std::vector<double> wins(static_cast<std::size_t>(target) *
                           static_cast<std::size_t>(target * target));
  const auto at = [&](int mover, int waiting, int held) -> double& {
    const int index = (mover * target + waiting) * target + held;
    return wins[static_cast<std::size_t>(index)];
  };
  const auto sweep = [&](int mine, int theirs) {
    double moved = 0;
    for (int held = target - mine - 1; held >= 0; --held) {
      double rolling = 1 - at(theirs, mine, 0);
      for (int roll = 2; roll <= 6; ++roll)
        rolling += mine + held + roll >= target ? 1 : at(mine, theirs, held + roll);
      const double best = std::max(rolling / 6, held > 0 ? 1 - at(theirs, mine + held, 0) : 0);
      moved = std::max(moved, std::abs(best - at(mine, theirs, held)));
      at(mine, theirs, held) = best;
    }
    return moved;
  };
  for (int sum = 2 * target - 2; sum >= 0; --sum) {
    for (int one = std::max(0, sum - target + 1); 2 * one <= sum; ++one) {
      while (sweep(one, sum - one) + sweep(sum - one, one) > 1e-13) {
      }
    }
  }
  return at(0, 0, 0);
}

double risk(int armies, std::uint64_t trials) {
  return meanOf<2>(trials, [=](Dice& dice) {
    int attacking = armies;
    int holding = armies;
    while (attacking > 0 && holding > 0) {
      std::array<int, 3> red{};
      std::array<int, 2> white{};
      std::generate_n(red.begin(), std::min(attacking, 3), [&] { return dice.roll<6>(); });
      std::generate_n(white.begin(), std::min(holding, 2), [&] { return dice.roll<6>(); });
      const auto [bottom, top] = std::minmax({red[0], red[1], red[2]});
      const int middle = red[0] + red[1] + red[2] - top - bottom;
      const int pairs = attacking > 1 && holding > 1 ? 2 : 1;
      const int won = static_cast<int>(top > std::max(white[0], white[1])) +
                      static_cast<int>(pairs == 2 && middle > std::min(white[0], white[1]));
      holding -= won;
      attacking -= pairs - won;
    }
    return holding == 0;
  });
}

double party(bool rollsInitiative, std::uint64_t trials) {
  constexpr std::array armor{18, 15, 18, 12, 13, 13, 13, 13};
  constexpr std::array dex{1, 4, 0, 2, 1, 1, 1, 1};
  return meanOf<2>(trials, [=](Dice& dice) {
    std::array hp{44, 33, 38, 27, 42, 42, 42, 42};
    std::array<int, 2> standing{4, 4};
    const auto attack = [&](std::size_t side, int bonus, int plus, auto rollDamage) {
      if (standing[side] == 0) return;
      std::size_t target = 4 * side;
      for (std::size_t i = target + 1; i < 4 * side + 4; ++i) {
        if (hp[i] > 0 && (hp[target] <= 0 || hp[i] < hp[target])) target = i;
      }
      const int natural = dice.roll<20>();
      if (natural + bonus < armor[target]) return;
      hp[target] -= rollDamage() + plus + (natural == 20 ? rollDamage() : 0);
      standing[side] -= hp[target] <= 0 ? 1 : 0;
    };
    std::array<std::size_t, 8> order{0, 1, 2, 3, 4, 5, 6, 7};
    if (rollsInitiative) sortByInitiative(order, dex, dice);
    while (standing[0] > 0 && standing[1] > 0) {
      for (const std::size_t actor : order) {
        if (hp[actor] <= 0) continue;
        for (int i = 0; actor == 0 && i < 2; ++i) attack(1, 7, 4, [&] { return dice.roll<8>(); });
        if (actor == 1)
          attack(1, 7, 4,
                 [&] { return dice.roll<6>() + dice.roll<6>() + dice.roll<6>() + dice.roll<6>(); });
        if (actor == 2) attack(1, 5, 2, [&] { return dice.roll<8>(); });
        if (actor == 3) attack(1, 7, 0, [&] { return dice.roll<10>() + dice.roll<10>(); });
        for (int i = 0; actor > 3 && i < 2; ++i) attack(0, 5, 3, [&] { return dice.roll<12>(); });
      }
    }
    return standing[0] > 0;
  });
}

double keepHalfOfD6s(int dice, std::uint64_t trials) {
  return meanOf<4096>(trials, [=](Dice& roller) {
    std::array<int, 7> counts{};
    for (int i = 0; i < dice; ++i) ++counts[static_cast<std::size_t>(roller.roll<6>())];
    int total = 0;
    for (int face = 6, left = dice / 2; face > 0; --face) {
      const int kept = std::min(left, counts[static_cast<std::size_t>(face)]);
      total += face * kept;
      left -= kept;
    }
    return total;
  });
}

double rounds(int endingFaces, std::uint64_t trials) {
  return meanOf<10'001>(trials, [=](Dice& dice) {
    int count = 1;
    while (dice.roll<20>() != 20 || dice.roll<6>() > endingFaces) ++count;
    return count;
  });
}

double openingHand(std::uint64_t trials) {
  return meanOf<2>(trials, [](Dice& dice) {
    int lands = 0;
    int keys = 0;
    for (int drawn = 0; drawn < 10; ++drawn) {
      if (drawn == 7 && (lands < 2 || lands > 5)) return false;
      const int card = dice.below(60 - drawn);
      keys += static_cast<int>(card >= 56 - drawn + keys);
      lands += static_cast<int>(card < 24 - lands);
    }
    return lands >= 4 && keys >= 1;
  });
}

double rollAndKeep(std::uint64_t trials) {
  return meanOf<1024>(trials, [](Dice& dice) {
    std::array<int, 6> totals{};
    for (int& total : totals) {
      while (total % 10 == 0) total += dice.roll<10>();
    }
    std::ranges::sort(totals);
    return totals[3] + totals[4] + totals[5];
  });
}

double abilitySets(std::uint64_t trials) {
  return meanOf<2>(trials, [](Dice& dice) {
    std::array<std::array<int, 6>, 2> sets{};
    for (auto& set : sets) {
      for (int& score : set) {
        const std::array four{dice.roll<6>(), dice.roll<6>(), dice.roll<6>(), dice.roll<6>()};
        score = std::reduce(four.begin(), four.end()) - std::ranges::min(four);
      }
      std::ranges::sort(set);
    }
    return std::ranges::equal(sets[0], sets[1], std::greater_equal{});
  });
}

double warhammer(std::uint64_t trials) {
  return meanOf<11>(trials, [](Dice& dice) {
    const auto passing = [&](int count, int needed) {
      int passed = 0;
      for (int i = 0; i < count; ++i) passed += static_cast<int>(dice.roll<6>() >= needed);
      return passed;
    };
    const int wounding = passing(passing(20, 3), 4);
    return (wounding - passing(wounding, 4)) / 2;
  });
}

}  // namespace oddsmith::bench::plain
