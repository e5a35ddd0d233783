#include "harness/games.hpp"
#include "harness/odds.hpp"
#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/engines/explain/explain.hpp"

namespace oddsmith::test {
namespace {

void checkBothEngines(const std::function<Value(Recorder&)>& rules, const Odds& expected) {
  const Program program = programOf(rules);
  checkOdds(solve(program).front(), expected);
  checkOdds(simulate(program, {.trials = 500'000}).front(), expected);
}

TEST_CASE("the mean of squad is the reference's to 1e-12") {
  CHECK(std::abs(exactly("legion", squad, "mean(wounds)") - 2.856279035963131) < 1e-12);
}

TEST_CASE("95% intervals cover the exact value about 95% of the time") {
  constexpr std::uint64_t seeds = 2000;
  const Scenario scenario = scenarioOf("legion", squad);
  const Statistics statistics =
      statisticsOf(scenario, {"mean(wounds)", "sd(wounds)", "P(wounds>=3)", "P(wounds>=6)"});
  const Answer truth = answer(scenario, {.method = Method::Exact, .statistics = statistics});
  std::vector<double> covered(statistics.size());
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Answer run =
        answer(scenario, {.simulation = {.trials = 4000, .seed = seed}, .statistics = statistics});
    for (std::size_t i = 0; i < covered.size(); ++i) {
      const double value = truth.figures[i].estimate.value;
      if (run.figures[i].estimate.low <= value && value <= run.figures[i].estimate.high)
        covered[i] += 1.0 / seeds;
    }
  }
  for (const double share : covered)
    CHECK(std::abs(share - 0.95) < 4 * std::sqrt(0.95 * 0.05 / seeds));
}

TEST_CASE("the hardest pools of 24 dice with 4 aims and 2 observation tokens fit the budget") {
  const Answer result = solved(scenarioOf("legion",
                                          "attack=8r8b8w aim=4 observe=2 attack-surge-tokens=4 "
                                          "critical=2 defense=red cover=heavy play=simple"));
  CHECK(std::abs(weightsAtLeast(*result.find("wounds"))[1] + result.find("wounds")->weights[0] -
                 1) < 1e-12);
}

TEST_CASE("past its budget the solver says to simulate") {
  CHECK_HAS(
      refusalOf([] {
        solved(scenarioOf("legion", "attack=33r33b34w aim=9 critical=9 defense=red play=simple"));
      }),
      "leave out exact to simulate");
}

TEST_CASE("division rounds down in every lane width") {
  for (const std::int64_t scale : {1, 1000, 100'000'000}) {
    checkBothEngines([&](Recorder& trial) { return trial.uniform(-7, 6) * scale / (7 * scale); },
                     {{-1, 0.5}, {0, 0.5}});
  }
}

TEST_CASE("a loop stops when it is done or at its cap") {
  const auto flips = [](Recorder& trial) {
    return trial.repeat(4, {}, [&] { return trial.chance(0.5); });
  };
  checkBothEngines(flips, {{1, 0.5}, {2, 0.25}, {3, 0.125}, {4, 0.125}});
}

TEST_CASE("a loop sees values from outside and swaps its state at once") {
  const auto fibonacci = [](Recorder& trial) {
    const Value steps = trial.uniform(1, 4);
    Value last = 1;
    Value next = 2;
    Value done;
    trial.repeat(9, {{last, {0, 20}}, {next, {0, 40}}, {done, {0, 9}}}, [&] {
      last = std::exchange(next, last + next);
      done += 1;
      return done < steps;
    });
    return last + steps * 100;
  };
  checkBothEngines(fibonacci, {{102, 0.25}, {203, 0.25}, {305, 0.25}, {408, 0.25}});
}

TEST_CASE("a loop may hold another") {
  const auto twoRuns = [](Recorder& trial) {
    Value flips;
    trial.repeat(2, {{flips, {0, 4}}}, [&] {
      flips += trial.repeat(2, {}, [&] { return trial.chance(0.5); });
      return 1;
    });
    return flips;
  };
  checkBothEngines(twoRuns, {{2, 0.25}, {3, 0.5}, {4, 0.25}});
}

TEST_CASE("a look-up finds the cell of its keys") {
  const auto table =
      std::make_shared<LookupTable>(LookupTable{{2, 3}, {0x10, 0x21, 0x32, 0x43, 0x54, 0x65}});
  const auto rules = [&](Recorder& trial) {
    const Value row = trial.chance(0.25);
    const Value column = trial.uniform(1, 2);
    const Values found = trial.lookUp(table, {row, column}, {{0, 5}, {4, 6}});
    return found[1] * 10 + found[0];
  };
  checkBothEngines(rules, {{21, 0.375}, {32, 0.375}, {54, 0.125}, {65, 0.125}});
}

TEST_CASE("a broken promise is an error in every engine and never a clamp") {
  const auto overshoot = [](Recorder& trial) {
    Value count;
    trial.repeat(5, {{count, {0, 3}}}, [&] { return (count += 1) > 0; });
    return count;
  };
  const auto stray = [](Recorder& trial) {
    return within(trial.uniform(1, 1000), 1000, 1001) + within(trial.uniform(1, 1000), 1, 2);
  };
  for (const Program& program : {programOf(overshoot), programOf(stray)}) {
    CHECK_THROWS_AS(solve(program), RangeViolation);
    CHECK_THROWS_AS(simulate(program, {.trials = 1000}), RangeViolation);
    CHECK_THROWS_AS(explain(program, 1), RangeViolation);
  }
}

TEST_CASE("large sums and long duels are solved") {
  CHECK(exactly("dice", "expression=300d100", "sd(total)") ==
        near(std::sqrt(300 * 9999 / 12.0), 1e-10));
  CHECK(exactly("dice", "expression=100d100-100d100", "P(total>0)") ==
        near(exactly("dice", "expression=200d100", "P(total>10100)"), 1e-10));
  CHECK(exactly("dice", "expression=3d1000", "P(total<=5)") == near(10e-9));
  // From the chance that each side falls in each round, which a separate program convolves.
  CHECK(exactly("d20-duel",
                "a.hp=300 a.ac=16 a.attack-bonus=9 a.damage=2d8+5 a.attacks=3 "
                "b.hp=300 b.ac=18 b.attack-bonus=11 b.damage=3d10+6 b.attacks=2",
                "P(winner=a)") == near(0.0851541585328, 1e-10));
}

TEST_CASE("a large chain is solved in component order only if its limit cannot matter") {
  // Two walkers, each of which takes a step in one pass of four, race to 50.
  const auto race = [](const std::string& head, const std::string& result) {
    return scenarioOfRules(
        fmt::format("input limit: 1..9000 = 260\na = 0\nb = 0\nrepeat {} times while max(a, b) < "
                    "50\nroll = sum(d4)\n"
                    "a += roll = 1\nb += roll = 2\nend\nx = {}",
                    head, result));
  };
  checkOdds(*solved(race("9000", "a > b")).find("x"), {{0, 0.5}, {1, 0.5}});
  CHECK_HAS(refusalOf([&] { solved(race("260", "a > b")); }), "can still be going");
  // With 260 passes, a walker falls short if a binomial count is under 50.
  double oneIsShort = 0;
  double term = std::pow(0.75, 260);
  for (int steps = 0; steps < 50; term *= (260.0 - steps) / (3 * (steps + 1)), ++steps)
    oneIsShort += term;
  const double bothAreShort = oddsOf(solved(race("limit", "max(a, b) < 50")), "x").at(1);
  CHECK(bothAreShort > 1e-9);
  CHECK(bothAreShort < oneIsShort * oneIsShort);
}

TEST_CASE("trials that a safeguard cuts short show no impossible outcome") {
  const Scenario scenario = scenarioOfRules("repeat 40 times while x = 0\nx = sum(d2) - 1\nend");
  CHECK(solved(scenario).find("x")->values == std::vector<std::int64_t>{1});
}

}  // namespace
}  // namespace oddsmith::test
