

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {
namespace {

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
