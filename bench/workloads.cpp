#include "workloads.hpp"

#include <fmt/format.h>

#include <cmath>

#include "baselines.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/study/request.hpp"
#include "suite.hpp"

namespace oddsmith::bench {
namespace {

Workspace& workspace() {
  static Workspace shared{builtInModels(), Files(readFile, linksFollowed)};
  return shared;
}

Workload load(const std::string& name, double (*baseline)(std::uint64_t)) {
  const std::string path = ODDSMITH_SOURCE_DIR "/examples/workloads/" + name + ".toml";
  return {name, path, scenariosIn(path).front(), baseline};
}

}  // namespace

Scenarios scenariosIn(const std::string& path) {
  return loadScenarios({.paths = {path}}, workspace());
}

const std::vector<Workload>& workloads() {
  static const std::vector<Workload> all{
      load("squad", squadBaseline), load("horde", hordeBaseline), load("riposte", riposteBaseline),
      load("duel", duelBaseline), load("shieldwall", shieldwallBaseline)};
  return all;
}

const Scenario& workload(std::string_view name) {
  return std::ranges::find(workloads(), name, &Workload::name)->scenario;
}

std::shared_ptr<const Model> openModel(std::string_view name, const std::filesystem::path& folder) {
  return workspace().catalog.open(name, workspace().files, folder);
}

Scenario inBestPlay(const Scenario& scenario) {
  Settings change;
  change.set("play", "best");
  return scenario.variant(scenario.title(), change);
}

Answer answer(const Scenario& scenario, const AnswerOptions& options) {
  return answerTo(scenario, options, workspace().files);
}

Program record(const Scenario& scenario) { return record(*scenario.rules(workspace().files)); }

AnswerOptions headlineOnly(const Scenario& scenario, Simulation simulation) {
  return {.simulation = simulation, .measures = {scenario.model().headline.measure}};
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
