#include "suite.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>

namespace oddsmith::bench {
namespace {

constexpr int repetitions = 15;

/// Keeps each job's best rate, as whatever else the machine does can only slow a job down.
class BestRates : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    fmt::print("{} cores at {:.0f} MHz\n", context.cpu_info.num_cpus,
               context.cpu_info.cycles_per_second / 1e6);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& best = rates[run.run_name.function_name];
      best = std::max(best, run.counters.at("rate").value);
    }
  }

  std::map<std::string, double> rates;
};

}  // namespace

void Suite::time(const std::string& name, double units, std::function<void()> job) {
  const auto loop = [units, job = std::move(job)](benchmark::State& state) {
    while (state.KeepRunning()) job();
    state.counters["rate"] = {units, benchmark::Counter::kIsIterationInvariantRate};
  };
  benchmark::RegisterBenchmark(name.c_str(), loop)
      ->UseRealTime()
      ->MinTime(0.05)
      ->Repetitions(repetitions);
}

void Suite::rate(const std::string& name, std::function<double()> job) {
  const auto once = [job = std::move(job)](benchmark::State& state) {
    while (state.KeepRunning()) state.counters["rate"] = job();
  };
  benchmark::RegisterBenchmark(name.c_str(), once)->Iterations(1)->Repetitions(repetitions);
}

void Suite::compare(std::string job, std::string yardstick) {
  comparisons_.emplace_back(std::move(job), std::move(yardstick));
}

int Suite::run(int argc, char** argv) const {
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.push_back(interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  BestRates best;
  benchmark::RunSpecifiedBenchmarks(&best);
  const std::map<std::string, double>& rates = best.rates;
  for (const auto& [job, rate] : rates) {
    fmt::print("{:<34} {:>10.4g}/s", job, rate);
    for (const auto& [each, yardstick] : comparisons_) {
      if (each == job && rates.contains(yardstick))
        fmt::print("  {:6.2f} x {}", rate / rates.at(yardstick), yardstick);
    }
    fmt::print("{}\n", remarks_.contains(job) ? "  " + remarks_.at(job) : "");
  }
  return 0;
}

}  // namespace oddsmith::bench
