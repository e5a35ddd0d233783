// Games in files: solving them against icepool's recorded times, and simulating them.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/platform/disk.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

using nlohmann::json;

const std::filesystem::path root = ODDSMITH_SOURCE_DIR;

Scenario scenarioOf(const std::string& model, const json& inputs) {
  Scenario::Base base{.model = openModel(model, root / "examples/games")};
  for (const auto& each : inputs.items()) {
    assign(base.settings, base.model->inputs, each.key(),
           each.value().is_string() ? each.value().get<std::string>() : each.value().dump());
  }
  return Scenario(std::move(base));
}

double secondsToSolve(const Scenario& scenario) {
  const auto start = std::chrono::steady_clock::now();
  if (!answer(scenario, {.method = Method::Exact}).missingReason.empty())
    throw std::logic_error("a case is not solved");
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Case {
  std::string name;
  Scenario scenario;
  double icepoolSeconds;
  double seconds = INFINITY;

  double speedUp() const { return icepoolSeconds / seconds; }
  double shareOfAllowance() const { return seconds / std::max(icepoolSeconds, 0.005); }
};

/// Its rate is the median of how many times as fast as icepool the cases are.
void addCases(Suite& suite, const std::string& name, std::vector<Case> all) {
  const auto cases = std::make_shared<std::vector<Case>>(std::move(all));
  Suite::rate(name, [&suite, name, cases] {
    for (Case& each : *cases) each.seconds = std::min(each.seconds, secondsToSolve(each.scenario));
    std::ranges::sort(*cases, {}, &Case::speedUp);
    std::string remark = "(times as fast as icepool, median)";
    for (const Case& each : *cases) {
      remark += fmt::format("\n  {:8.2f} ms {:7.1f} x {:4.0f}% of its allowance  {:.70}",
                            1000 * each.seconds, each.speedUp(), 100 * each.shareOfAllowance(),
                            each.name);
    }
    suite.remark(name, remark);
    return (*cases)[cases->size() / 2].speedUp();
  });
}

}  // namespace

void addGames(Suite& suite) {
  std::vector<Case> games;
  for (const std::string& line : split(readFile(root / "tests/reference/games.jsonl"), "\n")) {
    const json each = json::parse(line);
    const auto model = each.at("model").get<std::string>();
    games.push_back({model + ' ' + each.at("inputs").dump(), scenarioOf(model, each.at("inputs")),
                     each.at("icepool_seconds").get<double>()});
  }
  addCases(suite, "games solved", std::move(games));
  std::vector<Case> keeps;
  for (const auto& [dice, seconds] :
       {std::pair{"20d20kh10", 0.03}, {"40d10kh20", 0.09}, {"10d100kh5", 0.2}})
    keeps.push_back({dice, scenarioOf("dice", {{"expression", dice}}), seconds});
  addCases(suite, "games solved, kept dice", std::move(keeps));

  const std::string fastest = sliced::availableKernels().front().name;
  for (const auto& file : std::filesystem::directory_iterator(root / "examples/games")) {
    const std::string name = "game " + file.path().stem().string();
    if (name == "game pig") continue;  // It is among the jobs.
    constexpr std::uint64_t trials = 10'000'000;
    Suite::time(name, trials, [scenario = scenarioOf(file.path().string(), json::object())] {
      answer(scenario, {.simulation = {.trials = trials}});
    });
    suite.compare(name, "squad " + fastest);
  }
  constexpr std::uint64_t trials = 100'000'000;
  const Scenario riposte = scenarioOf("../workloads/riposte.odds", json::object());
  requireSameAnswer("the game's file", workload("riposte"),
                    answer(riposte, {.method = Method::Exact}).figures.front().estimate.value,
                    trials);
  Suite::time("game riposte", trials, [=] { answer(riposte, {.simulation = {.trials = trials}}); });
  suite.compare("game riposte", "riposte " + fastest);
}

}  // namespace oddsmith::bench
