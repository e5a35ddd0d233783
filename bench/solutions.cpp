#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {

void addSolutions(Suite& suite) {
  for (const auto& [name, millions] :
       {std::pair<std::string, double>{"squad", 2}, {"horde", 100}}) {
    Suite::time(name + " exact", 1,
                [&scenario = workload(name)] { answer(scenario, {.method = Method::Exact}); });
    suite.compare(name + " exact", timeTrials(name, millions));
  }

  Settings change;
  change.set("play", "best");
  const Scenario best = workload("squad").variant("squad", change);
  Suite::time("squad, solving best play", 1, [best] { record(best); });
  suite.compare("squad, solving best play", timeTrials("squad", 20));

  constexpr std::uint64_t trials = 10'000'000;
  for (const auto& [play, scenario] : {std::pair{"best", best}, {"simple", workload("squad")}}) {
    Suite::time(std::string("squad, playing ") + play, trials,
                [each = scenario] { answer(each, {.simulation = {.trials = trials}}); });
  }
  suite.compare("squad, playing best", "squad, playing simple");
}

}  // namespace oddsmith::bench
