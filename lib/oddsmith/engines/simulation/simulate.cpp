#include "oddsmith/engines/simulation/simulate.hpp"

#include <algorithm>

#include "oddsmith/engines/simulation/runner.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith {

Distributions simulate(const Program& program, const Simulation& simulation,
                       const JobControl& control) {
  using namespace sliced;
  // Randomness belongs to a chunk of trials, not to the thread that happens to run it.
  constexpr std::uint64_t chunkSize = 32 * batchSize;
  const Kernels& kernels =
      simulation.kernels != nullptr ? *simulation.kernels : availableKernels().front();
  const Prepared prepared(program, kernels, simulation.preparedFor.value_or(simulation.trials));
  std::vector<std::unique_ptr<Runner>> runners(simulation.threads);

  const std::uint64_t chunks = runInParallel(
      (simulation.trials + chunkSize - 1) / chunkSize, simulation.threads, control,
      [&](std::uint64_t chunk, unsigned worker) {
        if (!runners[worker]) runners[worker] = std::make_unique<Runner>(prepared);
        const std::uint64_t trials = std::min(chunkSize, simulation.trials - chunk * chunkSize);
        runners[worker]->run(deriveSeed(simulation.seed, chunk), trials);
      });
  if (chunks == 0) throw Interrupted();

  std::erase(runners, nullptr);
  Distributions result;
  for (std::size_t i = 0; i < program.measures.size(); ++i) {
    Tally total = runners.front()->tallies()[i];
    for (std::size_t other = 1; other < runners.size(); ++other)
      total.add(runners[other]->tallies()[i]);
    result.push_back(
        total.distribution(program.measures[i], std::min(chunks * chunkSize, simulation.trials)));
  }
  return result;
}

}  // namespace oddsmith
