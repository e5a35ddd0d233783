#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

constexpr std::uint64_t baselineTrials = 500'000;
constexpr std::uint64_t kernelTrials = 100'000'000;

void timeAnswer(const std::string& name, const Scenario& scenario, const AnswerOptions& question) {
  Suite::time(name, static_cast<double>(question.simulation.trials),
              [=] { answer(scenario, question); });
}

}  // namespace

void addSimulations(Suite& suite) {
  for (const Workload& workload : workloads()) {
    requireSameAnswer("the baseline", workload.scenario, workload.baseline(baselineTrials),
                      baselineTrials);
    const Scenario& scenario = workload.scenario;
    const std::string baseline = workload.name + " baseline";
    Suite::time(baseline, baselineTrials,
                [&] { benchmark::DoNotOptimize(workload.baseline(baselineTrials)); });

    for (const sliced::Kernels& kernels : sliced::availableKernels()) {
      const bool isFastest = &kernels == &sliced::availableKernels().front();
      if (!isFastest && kernels.name != "AVX2") continue;
      const std::string name = workload.name + ' ' + kernels.name;
      Simulation simulation{.trials = kernelTrials, .kernels = &kernels};
      if (workload.name == "squad") {
        timeAnswer("default path " + kernels.name, inBestPlay(scenario),
                   {.simulation = simulation});
        suite.compare("default path " + kernels.name, baseline);
      }
      timeAnswer(name, scenario, headlineOnly(scenario, simulation));
      suite.compare(name, baseline);
      if (!isFastest) continue;

      timeAnswer(name + ", all measures", scenario, {.simulation = simulation});
      suite.compare(name + ", all measures", baseline);
      for (simulation.threads = 2; simulation.threads <= coreCount(); simulation.threads *= 2) {
        const std::string threaded = fmt::format("{}, {} threads", name, simulation.threads);
        timeAnswer(threaded, scenario, headlineOnly(scenario, simulation));
        suite.compare(threaded, name);
      }
    }
  }
}

}  // namespace oddsmith::bench
