

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {
namespace {

/// One trial in 20 is long: it ends with a chance of 1 in 100 a pass, and the others 1 in 2.
Program shortAndLongTrials(int cap) {
  Recorder trial;
  const Value isLong = trial.uniform(1, 20) == 1;
  trial.measure("long", isLong);
  const Value passes =
      trial.repeat(cap, {}, [&] { return trial.uniform(1, 100) > select(isLong, 1, 50); });
  trial.measure("passes", passes);
  trial.measure("passes if long", isLong * passes);
  return trial.finish();
}

TEST_CASE("restarting finished lanes favours neither long trials nor short ones") {
  for (const auto& [cap, trials] :
       {std::pair{10'000, 3'000'001U}, {150, 1'000'000U}, {10'000, 1000U}, {7, 70'000U}}) {
    Odds passes;
    Odds ifLong{{0, 0.95}};
    for (int n = 1; n <= std::min(cap, 4000); ++n) {
      ifLong[n] = 0.05 * std::pow(0.99, n - 1) * (n == cap ? 1 : 0.01);
      passes[n] = ifLong[n] + 0.95 * std::pow(0.5, n - 1) * (n == cap ? 1 : 0.5);
    }
    const Distributions found = simulate(shortAndLongTrials(cap), {.trials = trials, .threads = 2});
    checkOdds(found[0], {{0, 0.95}, {1, 0.05}});
    checkOdds(found[1], passes);
    checkOdds(found[2], ifLong);
    CHECK(std::reduce(found[1].weights.begin(), found[1].weights.end()) == trials);

    // The tail as a whole, which a bias too slight for any one value would move.
    double late = 0;
    for (const auto& [n, share] : oddsOf(found[1])) late += n > 100 ? share : 0;
    const double expected = cap > 100 ? 0.05 * std::pow(0.99, 100) : 0;
    CHECK(std::abs(late - expected) <= allowance(expected, trials));
  }
}

TEST_CASE("a longer run of a loop begins with the trials of a shorter one") {
  const Program program = shortAndLongTrials(10'000);
  const auto countsAfter = [&](std::uint64_t trials) {
    std::map<std::int64_t, double> counts;
    const Distribution passes = simulate(program, {.trials = trials})[1];
    for (std::size_t i = 0; i < passes.values.size(); ++i)
      counts[passes.values[i]] = passes.weights[i];
    return counts;
  };
  for (const std::uint64_t trials : {1U, 2048U, 5000U, 65'535U, 65'536U}) {
    auto added = countsAfter(trials + 1);
    for (const auto& [value, count] : countsAfter(trials)) added[value] -= count;
    std::erase_if(added, [](const auto& each) { return each.second == 0; });
    CHECK(added.size() == 1);
  }
}

TEST_CASE("a roll of far fewer dice than its range allows is fair") {
  const Program program = programOf([](Recorder& trial) {
    const Value dice = select(trial.chance(0.5), trial.uniform(0, 3), 100);
    return trial.roll({1, 1}, dice).total({{0, -1}, {1, 1}});
  });
  Odds expected;
  for (const auto& [dice, chance] :
       {std::pair{0, 0.125}, {1, 0.125}, {2, 0.125}, {3, 0.125}, {100, 0.5}}) {
    double ways = chance * std::pow(0.5, dice);
    for (int heads = 0; heads <= dice; ways *= (dice - heads) / (heads + 1.0), ++heads)
      expected[2 * heads - dice] += ways;
  }
  checkOdds(simulate(program, {.trials = 300'000}).front(), expected);
}

TEST_CASE("an uneven die gives even its rarest sides their chance") {
  for (const std::size_t sides : {3U, 40U, 900U}) {
    std::vector<double> weights;
    std::vector<Roll::Score> scores;
    for (std::uint32_t side = 0; side < sides; ++side) {
      weights.push_back(side % 3 == 1 ? 1e-4 : 1 + 1 / (side + 3.0));
      if (side > 0) scores.push_back({side, static_cast<int>(side)});
    }
    Odds expected;
    for (const double weight : weights)
      expected.emplace(expected.size(), weight / std::reduce(weights.begin(), weights.end()));
    const Program program =
        programOf([&](Recorder& trial) { return trial.roll(weights, 1).total(scores); });
    checkOdds(simulate(program, {.trials = 5'000'000}).front(), expected);
  }
}

TEST_CASE("a stopped simulation is a shorter run of the same seed") {
  const Program program = programOf([](Recorder& trial) { return trial.uniform(1, 6); });
  std::atomic<bool> stop{false};
  const JobControl control{&stop, [&](double /*share*/) { stop = true; }};
  const Distribution cut =
      simulate(program, {.trials = Simulation::maxTrials, .threads = 3}, control).front();
  CHECK(cut.trials < Simulation::maxTrials);
  CHECK(cut.weights == simulate(program, {.trials = cut.trials}).front().weights);
  CHECK_THROWS_AS(simulate(program, {}, {&stop}), Interrupted);
}

TEST_CASE("asking for fewer measures does not change the trials") {
  const Scenario scenario = scenarioOf("legion", squad);
  const Answer few = answer(scenario, {.simulation = {.trials = 50'000},
                                       .measures = {"hits"},
                                       .statistics = statisticsOf(scenario, {"mean(hits)"})});
  CHECK(few.distributions.size() == 1);
  CHECK(oddsOf(few, "hits") == oddsOf(simulated(scenario, 50'000), "hits"));
}

TEST_CASE("a processor that has none of Highway's targets still has kernels") {
  const std::vector<sliced::Kernels> kernels = sliced::kernelsFor({});
  REQUIRE(kernels.size() == 1);
  const Program coin = programOf([](Recorder& trial) { return trial.uniform(0, 1); });
  checkOdds(simulate(coin, {.trials = 100'000, .kernels = kernels.data()}).front(),
            {{0, 0.5}, {1, 0.5}});
}

}  // namespace
}  // namespace oddsmith::test
