// Whole runs of the program, to show how its time and memory grow.

#include <fmt/format.h>

#include "process.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

/// Sets a run beside one ten times its size. The small one is repeated to last as long, so that
/// both meet as much of the machine's noise.
void timeTenfold(Suite& suite, const std::string& smallName, const std::string& small,
                 const std::string& largeName, const std::string& large) {
  const auto timeRuns = [&suite](const std::string& name, const std::string& arguments, int runs) {
    Suite::time(name, runs, [&suite, name, arguments, runs] {
      for (int i = 0; i < runs; ++i)
        suite.remark(name, fmt::format("{:.1f} MB", runProgram(arguments)));
    });
  };
  timeRuns(smallName, small, 10);
  timeRuns(largeName, large, 1);
  suite.compare(smallName, largeName);
}

}  // namespace

void addScaling(Suite& suite) {
  const std::string sweep =
      "legion --attack 2r2b --aim 1 --defense red --cover light --exact --format csv --vary "
      "dodge=0..9 --vary pierce=0..9 --vary armor=0..9";
  timeTenfold(suite, "sweep of 1,000", sweep, "sweep of 10,000", sweep + " --vary impact=0..9");
  Suite::time("sweep, a scenario", 1000, [sweep] { runProgram(sweep); });
  suite.compare("sweep, a scenario", timeTrials("squad", 0.2));

  for (const Workload& workload : workloads()) {
    const std::string run = fmt::format("run '{}' --trials ", workload.path);
    timeTenfold(suite, workload.name + " run of 10M", run + "10M", workload.name + " run of 100M",
                run + "100M");
  }
}

}  // namespace oddsmith::bench
