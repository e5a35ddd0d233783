#include <hwy/aligned_allocator.h>

#include <thread>

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/dice_source.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("the vector PCG matches pcg-cpp bit for bit on every instruction set") {
  constexpr std::size_t steps = 200;
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    VectorPcg generator(42);
    const auto words = hwy::AllocateAligned<std::uint32_t>(steps * VectorPcg::lanes);
    kernels.generate(generator, words.get(), steps / 2);
    kernels.generate(generator, words.get() + steps / 2 * VectorPcg::lanes, steps / 2);
    std::size_t mismatches = 0;
    for (std::size_t lane = 0; lane < VectorPcg::lanes; ++lane) {
      pcg32 reference(deriveSeed(42, lane));
      for (std::size_t step = 0; step < steps; ++step) {
        if (words[step * VectorPcg::lanes + lane] != reference()) ++mismatches;
      }
    }
    CHECK(mismatches == 0);
  }
}

TEST_CASE("every accepted word gives each combination of faces equally often") {
  constexpr std::size_t half = Packing::wordsPerBlock / 2;
  for (const int sides : {2, 3, 6, 8, 10, 20, 100, 255, 256}) {
    INFO(sides);
    const Packing packing = packingFor(sides);
    const auto words = hwy::AllocateAligned<std::uint16_t>(Packing::wordsPerBlock);
    const auto faces =
        hwy::AllocateAligned<std::uint8_t>(Packing::wordsPerBlock * packing.dicePerWord);
    Roller spare(1);
    std::map<int, int> seen;
    for (unsigned word = 0; word < 1U << 16U; ++word) {
      if (packing.rejects(static_cast<std::uint16_t>(word))) continue;
      std::fill_n(words.get(), Packing::wordsPerBlock, word);
      availableKernels().front().unpackFaces(faces.get(), words.get(), 1, packing, spare);
      int combination = 0;
      for (std::size_t die = 0; die < packing.dicePerWord; ++die)
        combination = combination * sides + faces[die * 2 * half];
      ++seen[combination];
    }
    CHECK(seen.size() == static_cast<std::size_t>(std::pow(sides, packing.dicePerWord)));
    CHECK(std::ranges::all_of(seen, [&](const auto& entry) { return entry.second == seen[0]; }));
  }
}

TEST_CASE("a rejected word is redrawn") {
  const Packing packing = packingFor(6);
  const auto words = hwy::AllocateAligned<std::uint16_t>(Packing::wordsPerBlock);
  const auto faces =
      hwy::AllocateAligned<std::uint8_t>(Packing::wordsPerBlock * packing.dicePerWord);
  REQUIRE(packing.rejects(0));
  for (const Kernels& kernels : availableKernels()) {
    std::fill_n(words.get(), Packing::wordsPerBlock, 0);
    Roller spare(1);
    kernels.unpackFaces(faces.get(), words.get(), 1, packing, spare);
    CHECK(std::none_of(words.get(), words.get() + Packing::wordsPerBlock,
                       [&](auto word) { return packing.rejects(word); }));
  }
}

TEST_CASE("a chance finer than a byte keeps its probability") {
  for (const double p : {0.0001, 0.13, 0.9999}) {
    const Program program = programOf([&](Recorder& trial) { return trial.chance(p); });
    checkOdds(simulate(program, {.trials = 20'000'000}).front(), {{0, 1 - p}, {1, p}});
  }
}

TEST_CASE("a stopped simulation is a shorter run of the same seed") {
  const Program program = programOf([](Recorder& trial) { return trial.uniform(1, 6); });
  std::atomic<bool> stop{false};
  Progress progress;
  const std::jthread user([&] {
    while (progress.done == 0) std::this_thread::yield();
    stop = true;
  });
  const Distribution cut =
      simulate(program, {.trials = Simulation::maxTrials, .threads = 3}, {&stop, &progress})
          .front();
  CHECK(cut.trials < Simulation::maxTrials);
  CHECK(cut.weights == simulate(program, {.trials = cut.trials}).front().weights);
  CHECK_THROWS_AS(simulate(program, {}, {&stop}), Interrupted);
}

TEST_CASE("asking for fewer measures does not change the trials") {
  const Scenario scenario = scenarioOf("legion", squad);
  const Answer few = answer(
      scenario,
      {.simulation = {.trials = 50'000}, .measures = {"hits"}, .statistics = {"mean(hits)"}});
  CHECK(few.distributions.size() == 1);
  CHECK(oddsOf(few, "hits") == oddsOf(simulated(scenario, 50'000), "hits"));
}

}  // namespace
}  // namespace oddsmith::test
