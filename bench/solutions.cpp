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

  const Scenario best = inBestPlay(workload("squad"));
  Suite::time("squad, solving best play", 1, [best] { record(best); });
  suite.compare("squad, solving best play", timeTrials("squad", 20));
}

}  // namespace oddsmith::bench
