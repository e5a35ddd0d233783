#include "oddsmith/dice/die_type.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "oddsmith/program/value.hpp"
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

int Face::countOf(const std::string& symbol) const {
  const auto found = symbols.find(symbol);
  return found == symbols.end() ? 0 : found->second;
}

std::string Face::label() const {
  Strings parts;
  for (const auto& [symbol, count] : symbols)
    parts.push_back(count == 1 ? symbol : fmt::format("{} {}", count, symbol));
  return parts.empty() ? std::to_string(number) : joined(parts, " + ");
}

bool Face::operator<(const Face& other) const {
  return std::tie(number, symbols) < std::tie(other.number, other.symbols);
}

DieType::DieType(std::string called, const std::map<Face, double>& odds) : name(std::move(called)) {
  for (const auto& [face, weight] : odds) {
    for (const auto& [symbol, count] : face.symbols) symbols.insert(symbol);
    if (weight <= 0) continue;
    faces.push_back(face);
    weights.push_back(weight);
  }
}

DieType DieType::plain(std::int64_t sides) {
  DieType die(fmt::format("d{}", sides), {{Face(), 0}});
  for (std::int64_t number = 1; number <= sides; ++number) die.faces.push_back({number});
  die.weights.assign(die.faces.size(), 1);
  return die;
}

DieType DieType::withOdds(std::string called, const Distribution& odds) {
  DieType die(std::move(called), {{Face(), 0}});
  for (const std::int64_t number : odds.values) die.faces.push_back({number});
  die.weights = odds.weights;
  if (std::ranges::count(die.weights, die.weights.front()) == std::ssize(die.weights))
    die.weights.assign(die.faces.size(), 1);
  return die;
}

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

}  // namespace oddsmith::dice
