

#include "harness/odds.hpp"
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

}  // namespace
}  // namespace oddsmith::test
