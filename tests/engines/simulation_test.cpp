

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/dice_source.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {
namespace {

/// The first outputs of pcg-cpp's own generators, a step of all the lanes at a time.
std::vector<std::uint32_t> referenceBits(std::uint64_t seed, std::size_t steps) {
  std::vector<std::uint32_t> bits(steps * VectorPcg::lanes);
  for (std::size_t lane = 0; lane < VectorPcg::lanes; ++lane) {
    pcg32 reference(deriveSeed(seed, lane));
    for (std::size_t step = 0; step < steps; ++step)
      bits[step * VectorPcg::lanes + lane] = reference();
  }
  return bits;
}

TEST_CASE("the vector PCG matches pcg-cpp bit for bit on every instruction set") {
  const std::vector<std::uint32_t> expected = referenceBits(42, batchSize / VectorPcg::lanes);
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    DiceSource dice(kernels);
    dice.reseed(42);
    Row<std::uint32_t> bits;
    dice.roll(reinterpret_cast<std::uint8_t*>(bits.data()), 4 * batchSize, Packing::of(256));
    CHECK(std::equal(expected.begin(), expected.end(), bits.data()));
  }
}

TEST_CASE("the accepted words give each combination of faces equally often") {
  for (const int sides : {3, 5, 6, 10, 12, 20, 100, 255}) {
    INFO(sides);
    const Packing packing = Packing::of(sides);
    std::map<int, int> seen;
    for (unsigned word = 0; word < 1U << 16U; ++word) {
      std::array<std::uint8_t, Packing::mostPeeled * Packing::stride> faces{};
      if (!packing.peel(static_cast<std::uint16_t>(word), faces.data(), 0)) continue;
      int combination = 0;
      for (std::size_t die = 0; die < packing.dicePerWord; ++die)
        combination = combination * sides + faces[die * Packing::stride];
      ++seen[combination];
    }
    CHECK(seen.size() == static_cast<std::size_t>(std::pow(sides, packing.dicePerWord)));
    CHECK(std::ranges::all_of(seen, [&](const auto& entry) { return entry.second == seen[0]; }));
  }
}

TEST_CASE("the vector dice keep the accepted words and redraw just the others") {
  constexpr std::size_t steps = 40;
  constexpr std::size_t pairs = Packing::stride / 2;
  const Packing packing = Packing::of(20);
  const std::vector<std::uint32_t> bits = referenceBits(7, steps);
  const auto word = [&](std::size_t i) {
    return static_cast<std::uint16_t>(bits[i / 2] >> (i % 2 * 16));
  };
  std::vector<std::uint8_t> expected(steps * packing.facesPerStep());
  Roller spare(deriveSeed(7, VectorPcg::lanes));
  int redrawn = 0;
  for (std::size_t i = 0; i < steps * pairs; ++i) {
    std::uint8_t* faces = &expected[i / pairs * packing.facesPerStep() + i % pairs * 2];
    const std::size_t first = i / pairs * Packing::stride + i % pairs;
    if (packing.peel(word(first), faces, 1) && packing.peel(word(first + pairs), faces + 1, 1))
      continue;
    packing.redrawPair(faces, 1, spare);
    ++redrawn;
  }
  CHECK(redrawn > 0);
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    DiceSource dice(kernels);
    dice.reseed(7);
    Row<std::uint8_t, steps * Packing::stride * Packing::mostPeeled> faces;
    dice.roll(faces.data(), expected.size(), packing, 1);
    CHECK(std::equal(expected.begin(), expected.end(), faces.data()));
  }
}

TEST_CASE("dice of every size are uniform") {
  for (const int sides : {2, 4, 7, 8, 16, 32, 100, 128, 256, 257}) {
    Odds even;
    for (int face = 1; face <= sides; ++face) even[face] = 1.0 / sides;
    checkOdds(simulate(programOf([&](Recorder& trial) { return trial.uniform(1, sides); }),
                       {.trials = 2'000'000})
                  .front(),
              even);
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
  const JobControl control{&stop, [&](double /*share*/) { stop = true; }};
  const Distribution cut =
      simulate(program, {.trials = Simulation::maxTrials, .threads = 3}, control).front();
  CHECK(cut.trials < Simulation::maxTrials);
  CHECK(cut.weights == simulate(program, {.trials = cut.trials}).front().weights);
  CHECK_THROWS_AS(simulate(program, {}, {&stop}), Interrupted);
}

TEST_CASE("asking for fewer measures does not change the trials") {
  const Scenario scenario = scenarioOf("legion", squad);
  const Answer few = answer(scenario, {.simulation = {.trials = 50'000},
                                       .measures = {"hits"},
                                       .statistics = statisticsOf(scenario, {"mean(hits)"})});
  CHECK(few.distributions.size() == 1);
  CHECK(oddsOf(few, "hits") == oddsOf(simulated(scenario, 50'000), "hits"));
}

}  // namespace
}  // namespace oddsmith::test
