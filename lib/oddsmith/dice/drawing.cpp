#include "oddsmith/dice/drawing.hpp"

#include "oddsmith/dice/chance.hpp"

namespace oddsmith::dice {
namespace {

Outcomes hypergeometric(int wanted, int matching, int total) {
  std::vector<double> odds{1};
  for (int drawn = 0; drawn < wanted; ++drawn) {
    odds.push_back(0);
    for (int found = drawn; found >= 0; --found) {
      const auto at = static_cast<std::size_t>(found);
      const double left = total - drawn;
      odds[at + 1] += odds[at] * ((matching - found) / left);
      odds[at] *= (left - (matching - found)) / left;
    }
  }
  Outcomes outcomes{.values = {{}}};
  for (std::size_t found = 0; found < odds.size(); ++found) {
    if (odds[found] <= 0) continue;
    outcomes.probabilities.push_back(odds[found]);
    outcomes.values[0].push_back(static_cast<int>(found));
  }
  return outcomes;
}

/// How many of the cards that are drawn have one face.
Value matchesDrawn(Recorder& trial, Value wanted, Value matching, Value total) {
  // The two may trade places, so go through whichever are fewer.
  if (matching.range().high < wanted.range().high) std::swap(wanted, matching);
  Value found;
  for (int i = 0; i < wanted.range().high; ++i)
    found += chanceOf(trial, deduct(matching, found), max(total - i, 1)) && wanted > i;
  return found;
}

/// One roll for each card picks its place in the pile. That needs a pile of a known size.
Values drawnCardByCard(Recorder& trial, Value wanted, const Values& counts, int total) {
  Values upTo(counts.size());  // The cards of this face and those before it.
  std::partial_sum(counts.begin(), counts.end(), upTo.begin());
  Values drawnUpTo(counts.size() - 1);
  for (int i = 0; i < wanted.range().high; ++i) {
    const Value place = trial.uniform(0, total - i - 1);
    for (std::size_t face = 0; face < drawnUpTo.size(); ++face)
      drawnUpTo[face] += place + drawnUpTo[face] < upTo[face] && wanted > i;
  }
  for (std::size_t face = drawnUpTo.size(); face-- > 1;) {
    drawnUpTo[face] = min(deduct(drawnUpTo[face], drawnUpTo[face - 1]), counts[face].range().high);
  }
  return drawnUpTo;
}

/// Gives the exact solver the odds of `found`, so that it need not follow the draw.
Value withKnownOdds(Recorder& trial, Value found, Value wanted, Value matching, Value total) {
  if (found.isConstant()) return found;
  if (matching.range().high < wanted.range().high) std::swap(wanted, matching);

  const int base = static_cast<int>(std::max(total.range().high, matching.range().high)) + 1;
  return trial.withKnownOdds(found, (wanted * base + matching) * base + total, [base](int key) {
    return hypergeometric(key / base / base, key / base % base, key % base);
  });
}

}  // namespace

Values drawCards(Recorder& trial, Value wanted, const Values& counts, Value total) {
  constexpr std::int64_t mostCardByCard = 20;
  const bool goesByCard = total.isConstant() && wanted.range().high <= mostCardByCard;
  const Values byCard =
      goesByCard ? drawnCardByCard(trial, wanted, counts, total.constant()) : Values();
  Values hand;
  for (std::size_t face = 0; face + 1 < counts.size(); ++face) {
    const Value found =
        goesByCard ? byCard[face] : matchesDrawn(trial, wanted, counts[face], total);
    hand.push_back(withKnownOdds(trial, found, wanted, counts[face], total));
    wanted = deduct(wanted, hand.back());
    total = deduct(total, counts[face]);
  }
  hand.push_back(wanted);
  return hand;
}

}  // namespace oddsmith::dice
