// Whole runs of the program, to show how its time and memory grow.

#include <fmt/core.h>

#include "process.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

void timeProgram(Suite& suite, const std::string& name, const std::string& arguments) {
  Suite::time(name, 1, [&suite, name, arguments] {
    suite.remark(name, fmt::format("{:.1f} MB", runProgram(arguments)));
  });
}

}  // namespace

void addScaling(Suite& suite) {
  const std::string sweep =
      "legion --attack 2r2b --aim 1 --defense red --cover light --exact --format csv --vary "
      "dodge=0..9 --vary pierce=0..9 --vary armor=0..9";
  timeProgram(suite, "sweep of 1,000", sweep);
  timeProgram(suite, "sweep of 10,000", sweep + " --vary impact=0..9");
  suite.compare("sweep of 1,000", "sweep of 10,000");
  Suite::time("sweep, a scenario", 1000, [sweep] { runProgram(sweep); });
  suite.compare("sweep, a scenario", timeTrials("squad", 0.2));

  for (const Workload& workload : workloads()) {
    const std::string run = fmt::format("run '{}' --trials ", workload.path);
    timeProgram(suite, workload.name + " run of 10M", run + "10M");
    timeProgram(suite, workload.name + " run of 100M", run + "100M");
    suite.compare(workload.name + " run of 10M", workload.name + " run of 100M");
  }
}

}  // namespace oddsmith::bench
