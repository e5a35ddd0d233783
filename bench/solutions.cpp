#include <fmt/core.h>

#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

/// Sets one job beside the simulation of some millions of trials of a workload.
void weigh(Suite& suite, const std::string& job, std::function<void()> work,
           const std::string& name, double millions) {
  constexpr std::uint64_t timed = 2'000'000;
  const std::string yardstick = fmt::format("{} {}M trials", name, millions);
  Suite::time(job, 1, std::move(work));
  Suite::time(yardstick, timed / (millions * 1e6),
              [name] { answer(workload(name), {.simulation = {.trials = timed}}); });
  suite.compare(job, yardstick);
}

}  // namespace

void addSolutions(Suite& suite) {
  const auto solving = [](const char* name) {
    return [name] { answer(workload(name), {.method = Question::Method::Exact}); };
  };
  weigh(suite, "squad exact", solving("squad"), "squad", 2);
  weigh(suite, "horde exact", solving("horde"), "horde", 100);
}

}  // namespace oddsmith::bench
