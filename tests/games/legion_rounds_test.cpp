// What lasts from one attack to the next, and what happens at the end of a round.

#include "harness/odds.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

// A red attack die has 1 crit, 5 hits and 2 misses. Without defense dice, each success is a wound.
constexpr double redSuccess = 6. / 8;

double afterVolley(const std::string& inputs, const std::string& statistic = "mean(wounds)") {
  return exactly("legion-volley", inputs, statistic);
}

/// The mean number of steps from state 0 until a small chain ends. `next` gives the chance of each
/// state that follows one; what is missing from 1 is the chance to end.
double stepsOfChain(int states, const std::function<std::map<int, double>(int)>& next) {
  std::map<int, double> steps;
  for (int pass = 0; pass < 2000; ++pass) {
    for (int state = 0; state < states; ++state) {
      double mean = 1;
      for (const auto& [other, chance] : next(state)) mean += chance * steps[other];
      steps[state] = mean;
    }
  }
  return steps[0];
}

double binomialChance(int dice, int successes, double chance) {
  double ways = 1;
  for (int i = 0; i < successes; ++i) ways = ways * (dice - i) / (i + 1);
  return ways * std::pow(chance, successes) * std::pow(1 - chance, dice - successes);
}

TEST_CASE("rounds: Generator brings back shields, up to those of Shielded") {
  for (const int start : {1, 2}) {
    // A state is the wounds, and the shields. Three dice are fired at 2 wounds.
    const auto stateOf = [&](int wounds, int shields) {
      return wounds * 2 + (shields == start ? 0 : 1);
    };
    const double expected = stepsOfChain(4, [&](int state) {
      const int shields = state % 2 == 0 ? start : 3 - start;
      std::map<int, double> next;
      for (int successes = 0; successes <= 3; ++successes) {
        const int wounds = state / 2 + std::max(0, successes - shields);
        if (wounds < 2)
          next[stateOf(wounds, std::min(2, std::max(0, shields - successes) + 1))] +=
              binomialChance(3, successes, redSuccess);
      }
      return next;
    });
    CHECK(afterVolley(
              fmt::format(
                  "shot='attack=3r' defense=none minis=2 repeat generator=1 shielded=2 shields={}",
                  start),
              "mean(shots)") == near(expected, 1e-8));
  }
  CHECK(solved(scenarioOf("legion-volley",
                          "shot='attack=1r' defense=none minis=1 repeat generator=1 shields=1"))
            .missingReason == "never");
}

TEST_CASE("rounds: Regenerate rolls for each wound token, and heals earlier wounds too") {
  for (const int taken : {0, 2}) {
    // State 0 is the start, and the others are the other numbers of wound tokens.
    const double expected = stepsOfChain(4, [&](int state) {
      std::map<int, double> next;
      for (int successes = 0; successes <= 3; ++successes) {
        const int wounds = (state + taken) % 4 + successes;
        const int dice = std::min(wounds, 2);
        for (int healed = 0; wounds < 4 && healed <= dice; ++healed)
          next[(wounds - healed - taken + 4) % 4] +=
              binomialChance(3, successes, redSuccess) * binomialChance(dice, healed, 2. / 6);
      }
      return next;
    });
    CHECK(afterVolley(fmt::format("shot='attack=3r' defense=none minis=1 health=4 repeat "
                                  "regenerate=2 wounds-taken={}",
                                  taken),
                      "mean(shots)") == near(expected, 1e-8));
  }
  // A miniature that has fallen is not restored.
  CHECK(afterVolley("shot='attack=1r' defense=none minis=3 repeat regenerate=2", "mean(shots)") ==
        near(3 / redSuccess, 1e-8));
}

TEST_CASE("rounds: Poison wounds at the end of the round, after an attack that wounded") {
  CHECK(afterVolley("shot='attack=1r poison=2' defense=none minis=9") == near(3 * redSuccess));
  // The second shot is fired even at a unit that the poison will defeat.
  CHECK(afterVolley("shot='attack=1r poison=2' shot='attack=1w' defense=none minis=3",
                    "mean(shots)") == near(2));
  CHECK(afterVolley("shot='attack=1r poison=1' defense=none minis=4 repeat", "mean(shots)") ==
        near(2 / redSuccess, 1e-8));
}

TEST_CASE("rounds: Overwhelm suppresses if an aim is left for a reroll") {
  // With courage 2, the unit has light cover against the second shot
  // only if the first had a success and overwhelmed. Cover cancels a sixth of the hits.
  const auto wounds = [](const std::string& first) {
    return afterVolley(fmt::format(
        "shot='attack=1r {}' shot='attack=1r' defense=none minis=9 courage=2 play=simple", first));
  };
  constexpr double aimed = 1 - 2. / 8 * 2 / 8;
  CHECK(wounds("aim=1") == near(aimed + redSuccess));
  CHECK(wounds("aim=1 overwhelm") == near(aimed + redSuccess - aimed * 5 / 8 / 6));
  // This aim goes to Marksman, unless the die needs none.
  CHECK(wounds("aim=1 overwhelm marksman") == near(1 + redSuccess - 1. / 8 * 5 / 8 / 6));
}

TEST_CASE("rounds: Duck and Cover suppresses before cover, and the token stays") {
  constexpr double inCover = redSuccess - 5. / 8 / 6;
  CHECK(exactly("legion", "attack=1r defense=none courage=1 duck-and-cover", "mean(wounds)") ==
        near(inCover));
  CHECK(exactly("legion", "attack=1r defense=none courage=1 duck-and-cover attack-type=melee",
                "mean(wounds)") == near(redSuccess));
  CHECK(afterVolley(
            "shot='attack=1r' shot='attack=1r' defense=none minis=9 courage=2 duck-and-cover") ==
        near(redSuccess + inCover));
}

TEST_CASE("rounds: Force Barrier cancels 1 crit or 2 hits, once") {
  // Two dice leave a result only as two crits, or as a crit and a hit.
  CHECK(exactly("legion", "attack=2r defense=none force-barrier", "mean(wounds)") ==
        near((1 + 2 * 5) / 64.));
  CHECK(afterVolley("shot='attack=1r' shot='attack=1r' defense=none minis=9 force-barrier") ==
        near(redSuccess * redSuccess));
  CHECK(afterVolley("shot='attack=2r' defense=none minis=9 force-barrier repeat max-rounds=2") ==
        near(2 * 11 / 64.));
}

TEST_CASE("rounds: a Guardian stops at its courage, and once it has fallen") {
  constexpr double hit = 5. / 8;
  const std::string twice = "shot='attack=1r' shot='attack=1r' defense=none minis=9 guardian=1 ";
  CHECK(afterVolley(twice) == near(2 / 8.));
  CHECK(afterVolley(twice, "mean(guardian_wounds)") == near(2 * hit / 2));
  CHECK(afterVolley(twice + "guardian-courage=1") == near(2 / 8. + hit * hit));
  CHECK(afterVolley(twice + "guardian-health=1") == near(2 / 8. + hit / 2 * hit));
  // Its suppression goes with the round, and its wounds stay.
  const std::string rounds =
      "shot='attack=1r' defense=none minis=9 guardian=1 repeat max-rounds=2 ";
  CHECK(afterVolley(rounds + "guardian-courage=1") == near(2 / 8.));
  CHECK(afterVolley(rounds + "guardian-health=1") == near(2 / 8. + hit / 2 * hit));
  CHECK(exactly("legion", "attack=1r defense=none guardian=1 pierce=1 guardian-immune-pierce",
                "mean(guardian_wounds)") == near(hit / 2));
}

TEST_CASE("rounds: real units last as long as the rules' worked figures say") {
  if (lacks(realCards())) return;
  const Shell shell;
  for (const auto& [unit, attacks] :
       {std::pair("Bossk", 3.92), {"Droidekas", 4.04}, {"Fp", 9.86}, {"Maul, A Rival", 5.08}}) {
    const auto results = shell.results(fmt::format(
        "legion-volley --cards '{}' --defender '{}' --cover heavy --repeat --exact --shot "
        "'attacker=\"Stormtroopers + DLT-19 Stormtrooper\" range=3 stance=aim'",
        realCards(), unit));
    CHECK(figureIn(results[0], "mean(shots)") == near(attacks, 0.02));
  }
}

}  // namespace
}  // namespace oddsmith::test
