#include "oddsmith/dice/explode.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::dice {
namespace {

double chanceOfAtLeast(const DieType& die, std::int64_t least) {
  double all = 0;
  double high = 0;
  for (std::size_t side = 0; side < die.faces.size(); ++side) {
    all += die.weights[side];
    if (die.faces[side].number >= least) high += die.weights[side];
  }
  return high / all;
}

}  // namespace

int explosionsAt(double chance) {
  constexpr double usual = 30;
  constexpr double most = 1000;
  const double needed =
      chance < 1 ? std::ceil(std::log(Limit::realChance) / std::log(chance)) : most + 1;
  if (needed > most)
    throw InputError(
        "this die would explode for ever, or over 1,000 times; let fewer faces explode");
  return static_cast<int>(std::max(usual, needed));
}

DieType exploding(const DieType& die, const DieType& extra, std::int64_t from,
                  std::int64_t mostFaces) {
  constexpr double beyondNotice = 1e-15;
  constexpr std::size_t mostWork = 300'000;
  const double again = chanceOfAtLeast(extra, from);
  const int explosions = explosionsAt(again);
  std::map<Face, double> odds;
  std::map<std::int64_t, double> going{{0, 1}};  // By the total so far.
  for (int done = 0; !going.empty(); ++done) {
    const DieType& rolled = done == 0 ? die : extra;
    const double total = std::accumulate(rolled.weights.begin(), rolled.weights.end(), 0.0);
    // A die with many faces stops sooner, if it must, where no figure could show it.
    const bool isFull = std::ssize(odds) + 2 * std::ssize(extra.faces) > mostFaces;
    const bool isLast = done == explosions || (isFull && std::pow(again, done + 1) < beyondNotice);
    for (const auto& [before, chance] : std::exchange(going, {})) {
      for (std::size_t side = 0; side < rolled.faces.size(); ++side) {
        const std::int64_t shown = rolled.faces[side].number;
        requireFits({before + shown, before + shown});
        (shown >= from && !isLast ? going[before + shown] : odds[{before + shown}]) +=
            chance * rolled.weights[side] / total;
      }
    }
    if (std::ssize(odds) > mostFaces || going.size() * extra.faces.size() > mostWork)
      throw OverBudget("exploding, this die would have over {} faces, which is the limit",
                       withThousands(static_cast<std::uint64_t>(mostFaces)));
  }
  return {"exploding " + die.name, odds};
}

Value rollExplosions(Recorder& trial, int most, std::int64_t from, Range scores,
                     const std::function<Value()>& rollFace,
                     const std::function<Value(Value face)>& scoreOf) {
  Value total;
  trial.repeat(most, {{total, {scores.low * most, scores.high * most}}}, [&] {
    const Value face = rollFace();
    total += scoreOf(face);
    return face >= from;
  });
  return total;
}

}  // namespace oddsmith::dice
