// One number stands for every tally of a few seeded runs. If a change moves it, every user's seeded
// results and simulated baselines move too, so it changes only on purpose, with the changelog.

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith::test {
namespace {

using sliced::availableKernels;
using sliced::Kernels;

constexpr std::uint64_t committedSignature = 898728118652140446U;

std::uint64_t signature(unsigned threads, const Kernels& kernels,
                        std::uint64_t preparedFor = Simulation::maxTrials) {
  const std::vector<std::pair<std::string_view, std::string_view>> runs{
      {"legion", squad},
      {"legion",
       "attack=30r30b30w aim=3 critical=2 marksman defense=white soresu uncanny-luck=2 vaapad=2 "
       "minis=9 health=3 play=simple"},
      {"legion", "attack=3r2b2w aim=2 observe=1 critical=1 lethal=1 defense=red armor=2"},
      {"legion-defense", "dice=4r2w defense-surge-tokens=2"},
      {"dice", "expression=(4d6kh3+2d100-1d10!)*1000/7+1d1000"},
      {"d20", "attack-bonus=5 damage=2d6+3 ac=12 dex=3 reaction=parry shield=1 attacks=2"},
      {"d20-duel", "a.hp=20 a.ac=14 a.damage=1d8+3 b.hp=20 b.ac=13 b.damage=1d6+2"},
      {"daoc", "evade=20 parry=25 block=30 damage=180..260"},
      {"daoc-fight", "evade=20 parry=25 block=30 damage=180..260 hp=400"},
  };
  std::uint64_t hash = 0;
  for (const auto& [model, inputs] : runs) {
    // Several chunks, and a last batch that is cut short.
    const Simulation simulation{.trials = 470'001,
                                .seed = 2026,
                                .threads = threads,
                                .kernels = &kernels,
                                .preparedFor = preparedFor};
    for (const Distribution& each :
         answer(scenarioOf(model, inputs), {.simulation = simulation}).distributions) {
      for (const std::int64_t value : each.values)
        hash = deriveSeed(hash, static_cast<std::uint64_t>(value));
      for (const double count : each.weights)
        hash = deriveSeed(hash, static_cast<std::uint64_t>(count));
    }
  }
  return hash;
}

TEST_CASE("signature: one seed gives the same tallies on 1 and 2 and 7 threads") {
  for (const unsigned threads : {1U, 2U, 7U})
    CHECK(signature(threads, availableKernels().front()) == committedSignature);
}

TEST_CASE(
    "signature: one seed gives the same tallies on every instruction set with and without the "
    "JIT") {
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    CHECK(signature(2, kernels) == committedSignature);
    CHECK(signature(2, kernels, 1) == committedSignature);
  }
}

}  // namespace
}  // namespace oddsmith::test
