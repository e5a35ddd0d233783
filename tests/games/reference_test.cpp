// The files in tests/reference hold exact distributions from a separate solver.

#include <nlohmann/json.hpp>

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

Scenario scenarioFrom(const json& reference) {
  static Catalog catalog = builtInModels();
  static Files files(readFile);
  Scenario::Base base{.model = catalog.open(reference.at("model").get<std::string>(), files,
                                            sourcePath("examples/games"))};
  const json flat = reference.at("inputs").flatten();
  for (const auto& entry : flat.items()) {
    Strings parts = split(entry.key(), "/");
    if (parts.size() == 3) parts[1] = std::to_string(std::stoi(parts[1]) + 1);
    const json& value = entry.value();
    if (!value.is_null())
      assign(base.settings, base.model->inputs, joined(parts, "."),
             value.is_string() ? value.get<std::string>() : value.dump());
  }
  return Scenario(std::move(base));
}

void checkAgainst(const json& reference, const Answer& answer) {
  const json measures = reference.value("measures", json::object());
  for (const auto& measure : measures.items()) {
    INFO(answer.method(), " of ", measure.key());
    const Strings& outcomes = answer.scenario.model().measure(measure.key()).outcomes;
    Odds expected;
    for (const json& row : measure.value()) {
      const auto value =
          row[0].is_string()
              ? std::ranges::find(outcomes, row[0].get<std::string>()) - outcomes.begin()
              : row[0].get<std::int64_t>();
      expected[value] = row[1].get<double>();
    }
    checkOdds(oddsOf(answer, measure.key()), expected, answer.trials);
  }
}

/// For best play only the goal's value is specified.
void checkGoal(const json& reference, const Answer& answer) {
  const json statistics = reference.value("stats", json::object());
  for (const auto& each : statistics.items()) {
    constexpr double sixSigma = 6;
    const Estimate found = estimate(Statistic::parse(answer.scenario.model(), each.key()),
                                    *answer.find("wounds"), sixSigma);
    CHECK_MESSAGE(std::abs(found.value - each.value().get<double>()) <= found.margin() + 1e-9,
                  answer.method(), ": ", found.value, " for ", each.value().dump());
  }
}

void checkFile(const std::string& name, std::size_t cases) {
  const Strings lines = split(readFile(sourcePath("tests/reference/" + name + ".jsonl")), "\n");
  REQUIRE(lines.size() == cases);
  for (const std::string& line : lines) {
    const json reference = json::parse(line);
    INFO(reference.at("inputs").dump());
    const Scenario scenario = scenarioFrom(reference);
    for (const Answer& answer : {simulated(scenario, 1'000'000), solved(scenario)}) {
      checkAgainst(reference, answer);
      checkGoal(reference, answer);
    }
  }
}

TEST_CASE("reference: legion") { checkFile("legion", 158); }
TEST_CASE("reference: legion-defense") { checkFile("legion-defense", 10); }
TEST_CASE("reference: legion-best-play") { checkFile("legion-best-play", 40); }
TEST_CASE("reference: legion-volley") { checkFile("legion-volley", 25); }
TEST_CASE("reference: legion-repeat") { checkFile("legion-repeat", 12); }
TEST_CASE("reference: dice") { checkFile("dice", 14); }
TEST_CASE("reference: d20") { checkFile("d20", 44); }
TEST_CASE("reference: notation") { checkFile("notation", 32); }
TEST_CASE("reference: d20-mixed") { checkFile("d20-mixed", 24); }
TEST_CASE("reference: d20-save") { checkFile("d20-save", 18); }
TEST_CASE("reference: d20-move") { checkFile("d20-move", 12); }
TEST_CASE("reference: d20-duel") { checkFile("d20-duel", 10); }
TEST_CASE("reference: d20-encounter") { checkFile("d20-encounter", 24); }
TEST_CASE("reference: games") { checkFile("games", 41); }
TEST_CASE("reference: daoc") { checkFile("daoc", 74); }
TEST_CASE("reference: daoc-fight") { checkFile("daoc-fight", 14); }

}  // namespace
}  // namespace oddsmith::test
