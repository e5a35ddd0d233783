#include "workloads.hpp"

#include <fmt/format.h>

#include <cmath>

#include "baselines.hpp"
#include "oddsmith/files/load.hpp"
#include "suite.hpp"

namespace oddsmith::bench {
namespace {

Workload load(const std::string& name, double (*baseline)(std::uint64_t)) {
  const std::string path = ODDSMITH_SOURCE_DIR "/examples/workloads/" + name + ".toml";
  return {name, path, loadScenarios({path}).front(), baseline};
}

}  // namespace

const std::vector<Workload>& workloads() {
  static const std::vector<Workload> all{
      load("squad", squadBaseline), load("horde", hordeBaseline), load("riposte", riposteBaseline),
      load("duel", duelBaseline), load("shieldwall", shieldwallBaseline)};
  return all;
}

const Scenario& workload(std::string_view name) {
  return std::ranges::find(workloads(), name, &Workload::name)->scenario;
}

Question headlineOnly(const Scenario& scenario, Simulation simulation) {
  const Model& model = scenario.model();
  return {.simulation = simulation, .measures = {Statistic::parse(model, model.headline).measure}};
}

void requireSameAnswer(std::string_view who, const Scenario& scenario, double value,
                       std::uint64_t trials) {
  const Estimate kernel =
      answer(scenario, {.simulation = {.trials = trials}}).figures.front().estimate;
  if (std::abs(value - kernel.value) > 4 * kernel.margin()) {
    throw std::logic_error(
        fmt::format("{} disagrees with the kernel on {}", who, scenario.title()));
  }
}

std::string timeTrials(const std::string& name, double millions) {
  constexpr std::uint64_t timed = 4'000'000;
  std::string job = fmt::format("{}, {}M trials", name, millions);
  Suite::time(job, timed / (millions * 1e6), [&scenario = workload(name)] {
    answer(scenario, headlineOnly(scenario, {.trials = timed}));
  });
  return job;
}

}  // namespace oddsmith::bench
