#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {

void addSolutions(Suite& suite) {
  for (const auto& [name, millions] :
       {std::pair<std::string, double>{"squad", 2}, {"horde", 100}}) {
    Suite::time(name + " exact", 1, [&scenario = workload(name)] {
      answer(scenario, {.method = Question::Method::Exact});
    });
    suite.compare(name + " exact", timeTrials(name, millions));
  }
}

}  // namespace oddsmith::bench
