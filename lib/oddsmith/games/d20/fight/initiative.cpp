#include "oddsmith/games/d20/fight/initiative.hpp"

#include <cmath>
#include <span>

#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

constexpr int initiativeDie = 20;

/// The chance that fighters with these modifiers come in this order. The order is cut into runs
/// that tie on the first roll, each lower than the one before.
double chanceOfOrder(std::span<const int> dex, std::map<std::vector<int>, double>& known) {
  if (dex.size() == 1) return 1;
  const std::vector<int> key(dex.begin(), dex.end());
  if (known.contains(key)) return known.at(key);
  const auto chanceThatAllRoll = [](std::span<const int> run, int total) {
    const auto [least, most] = std::ranges::minmax(run);
    return total > most && total <= least + initiativeDie
               ? std::pow(1.0 / initiativeDie, run.size())
               : 0;
  };
  std::vector<double> placed(dex.size() + 1);  // By how many have a higher total.
  placed[0] = 1;
  double allTie = 0;
  for (int total = std::ranges::max(dex) + initiativeDie; total > std::ranges::min(dex); --total) {
    allTie += chanceThatAllRoll(dex, total);
    for (std::size_t end = dex.size(); end > 0; --end) {
      for (std::size_t first = end == dex.size() ? 1 : 0; first < end; ++first) {
        const auto run = dex.subspan(first, end - first);
        placed[end] += placed[first] * chanceThatAllRoll(run, total) * chanceOfOrder(run, known);
      }
    }
  }
  return known[key] = placed.back() / (1 - allTie);
}

/// Spares the exact solver from holding all the rolls at once.
Outcomes oddsOfPlaces(const std::vector<int>& dex) {
  constexpr std::size_t most = 6;
  if (dex.size() > most)
    throw OverBudget(
        "with initiative, a fight of more than {} is too large to solve exactly; simulate it",
        most);
  Outcomes odds{{}, std::vector<std::vector<int>>(dex.size())};
  std::map<std::vector<int>, double> known;
  std::vector<int> places(dex.size());
  std::iota(places.begin(), places.end(), 0);
  do {
    std::vector<int> ordered(dex.size());
    for (std::size_t i = 0; i < dex.size(); ++i)
      ordered[static_cast<std::size_t>(places[i])] = dex[i];
    const double chance = chanceOfOrder(ordered, known);
    if (chance == 0) continue;
    odds.probabilities.push_back(chance);
    for (std::size_t i = 0; i < dex.size(); ++i) odds.values[i].push_back(places[i]);
  } while (std::ranges::next_permutation(places).found);
  return odds;
}

/// How many come before each fighter. All roll d20 + DEX, and those who tie roll again.
Values rollPlaces(Recorder& trial, const std::vector<Fighter>& fighters) {
  constexpr int mostTies = 20;  // Two tie more often once in 10^26 fights.
  Values places(fighters.size());
  std::vector<Recorder::Carried> state;
  for (Value& place : places) state.push_back({place, {0, std::ssize(places) - 1}});
  trial.say(true, "# Initiative");
  trial.repeat(mostTies, state, [&] {
    // With only two, a pass comes only while they are level.
    const auto areLevel = [before = places](std::size_t i, std::size_t j) {
      return before.size() == 2 ? true : before[i] == before[j];
    };
    if (places.size() == 2) std::ranges::fill(places, 0);
    Values rolls;
    Values rollsAgain(places.size());
    Value hasTie;
    for (std::size_t i = 0; i < fighters.size(); ++i) {
      rolls.push_back(trial.uniform(1, initiativeDie) + fighters[i].is->target.defenses.dex);
      for (std::size_t j = 0; j < i; ++j) {
        const Value level = areLevel(i, j);
        places[i] += level && rolls[i] < rolls[j];
        places[j] += level && rolls[j] < rolls[i];
        hasTie = hasTie || (level && rolls[i] == rolls[j]);
        for (const std::size_t each : {i, j}) rollsAgain[each] = rollsAgain[each] || level;
      }
    }
    for (std::size_t i = 0; i < fighters.size(); ++i)
      trial.say(rollsAgain[i], "{} has {}.", {fighters[i].name, rolls[i]});
    return hasTie;
  });
  if (places.size() == 2) return places;
  std::vector<Value*> variables;
  std::vector<int> dex;
  for (std::size_t i = 0; i < places.size(); ++i) {
    variables.push_back(&places[i]);
    dex.push_back(fighters[i].is->target.defenses.dex);
  }
  const auto odds = std::make_shared<Outcomes>();
  trial.knownDistribution(variables, 0, [odds, dex](int /*key*/) -> const Outcomes& {
    if (odds->probabilities.empty()) *odds = oddsOfPlaces(dex);
    return *odds;
  });
  return places;
}

}  // namespace

Input firstInput() {
  return {"first", types::choice({"a", "b", "initiative"}), "a",
          "who has the first turn; initiative is d20 + dex"};
}

std::vector<OneOf> orderOfTurns(Recorder& trial, std::vector<Fighter>& fighters, First first) {
  std::vector<OneOf> turns;
  if (first != First::ByInitiative) {
    for (const Side side : first == First::A ? std::array{A, B} : std::array{B, A}) {
      for (Fighter& each : fighters) {
        if (each.is->side == side) turns.emplace_back().add(each, true);
      }
    }
    return turns;
  }
  const Values places = rollPlaces(trial, fighters);
  if (fighters.size() == 2) {
    // One goes before the other or after it, which takes three turns of one, for two of both.
    turns.emplace_back().add(fighters[0], places[1]);
    turns.emplace_back().add(fighters[1], true);
    turns.emplace_back().add(fighters[0], !places[1]);
    return turns;
  }
  for (std::int64_t place = 0; place < std::ssize(fighters); ++place) {
    OneOf& turn = turns.emplace_back();
    for (std::size_t i = 0; i < fighters.size(); ++i) turn.add(fighters[i], places[i] == place);
  }
  return turns;
}

}  // namespace oddsmith::d20
