#include "oddsmith/dice/drawing.hpp"

namespace oddsmith::dice {
namespace {

/// True in `part` cases out of `whole`, which is 1 or more.
Value chanceOf(Recorder& trial, Value part, Value whole) {
  if (whole.isConstant()) return trial.uniform(0, whole.constant() - 1) < part;
  // A coin picks one binary digit of the fraction, the nth with a chance of 1 in 2^n.
  constexpr int digits = 64;
  Value rest = min(part, whole);
  Value digit;
  trial.repeat(digits, {{rest, {0, whole.range().high}}, {digit, {0, 1}}}, [&] {
    digit = rest * 2 >= whole;
    rest = select(digit, deduct(rest * 2, whole), rest * 2);
    return trial.uniform(0, 1);
  });
  return digit;
}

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

}  // namespace

Value matchesDrawn(Recorder& trial, Value wanted, Value matching, Value total) {
  // The two may trade places, so go through whichever are fewer.
  if (matching.range().high < wanted.range().high) std::swap(wanted, matching);
  Value found;
  for (int i = 0; i < wanted.range().high; ++i)
    found += chanceOf(trial, deduct(matching, found), max(total - i, 1)) && wanted > i;
  if (found.isConstant()) return found;

  const int base = static_cast<int>(std::max(total.range().high, matching.range().high)) + 1;
  const auto known = std::make_shared<std::map<int, Outcomes>>();
  trial.knownDistribution(
      {&found}, (wanted * base + matching) * base + total, [=](int key) -> const Outcomes& {
        if (!known->contains(key))
          known->emplace(key, hypergeometric(key / base / base, key / base % base, key % base));
        return known->at(key);
      });
  return found;
}

}  // namespace oddsmith::dice
