#include "oddsmith/engines/simulation/simulate.hpp"

#include <algorithm>
#include <atomic>

#include "oddsmith/engines/simulation/runner.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith {

namespace {

/// Counts the work of the first batch, and rounds the trials that it allows down to one digit.
std::uint64_t affordableTrials(const sliced::Prepared& prepared, const Simulation& simulation,
                               const JobControl& control) {
  constexpr std::uint64_t fewest = 10'000;
  constexpr std::uint64_t workForABatch = 500'000;  // The default trials then take about 10 s.
  if (!simulation.followsCost || simulation.trials <= fewest) return simulation.trials;
  sliced::Runner pilot(prepared, control);
  pilot.run(deriveSeed(simulation.seed, 0), sliced::batchSize);
  if (pilot.work() <= workForABatch) return simulation.trials;
  const std::uint64_t trials = std::max(simulation.trials * workForABatch / pilot.work(), fewest);
  std::uint64_t unit = 1;
  while (10 * unit <= trials) unit *= 10;
  return trials / unit * unit;
}

}  // namespace

Distributions simulate(const Program& program, const Simulation& simulation,
                       const JobControl& control) {
  using namespace sliced;
  const Kernels& kernels =
      simulation.kernels != nullptr ? *simulation.kernels : availableKernels().front();
  const Prepared prepared(program, kernels, simulation.preparedFor.value_or(simulation.trials));
  std::vector<std::unique_ptr<Runner>> runners(simulation.threads);

  const std::uint64_t trials = affordableTrials(prepared, simulation, control);
  std::atomic<std::uint64_t> done = 0;
  runInParallel((trials + chunkSize - 1) / chunkSize, simulation.threads, control,
                [&](std::uint64_t chunk, unsigned worker) {
                  if (!runners[worker])
                    runners[worker] = std::make_unique<Runner>(prepared, control);
                  done += runners[worker]->run(deriveSeed(simulation.seed, chunk),
                                               std::min(chunkSize, trials - chunk * chunkSize));
                });
  if (done == 0) throw Interrupted();

  std::erase(runners, nullptr);
  Distributions result;
  for (std::size_t i = 0; i < program.measures.size(); ++i) {
    Tally total = runners.front()->tallies()[i];
    for (std::size_t other = 1; other < runners.size(); ++other)
      total.add(runners[other]->tallies()[i]);
    result.push_back(total.distribution(program.measures[i], done));
    requireFewValues(result);
  }
  return result;
}

}  // namespace oddsmith
