// Joint distributions.

#include <cmath>

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

nlohmann::json jointRowsOf(const Shell& shell, const std::string& arguments) {
  return nlohmann::json::parse(shell.output("oddsmith " + arguments + " --format json"))
      .at("joint");
}

TEST_CASE("joint: the higher and the lower of two dice in both engines") {
  const Shell shell;
  shell.write("g.odds",
              "game \"G\"\nmeasure high\nmeasure low\na = d4\nb = d4\nhigh = max(a, b)\nlow = "
              "min(a, b) - 3");
  // Hoeffding's bound for 10 cells of 100,000 trials, at one in a billion.
  const double margin = std::sqrt(std::log(2 * 10 * 1e9) / (2 * 100'000));
  for (const auto& [method, bound] : {std::pair("--exact", 1e-12), {"--trials 100k", margin}}) {
    const nlohmann::json rows =
        jointRowsOf(shell, std::string("g.odds --joint high,low ") + method);
    CHECK(rows.size() == 10);
    for (const nlohmann::json& row : rows) {
      const int gap = row.at("high").get<int>() - (row.at("low").get<int>() + 3);
      const double expected = gap < 0 ? 0 : gap == 0 ? 1. / 16 : 2. / 16;
      CHECK(std::abs(row.at("probability").get<double>() - expected) < bound);
    }
  }
}

TEST_CASE("joint: outcomes have their names and a sweep has its inputs") {
  CHECK_HAS(Shell().output("oddsmith d20 --damage 4 --vary ac=11,21 --joint outcome --joint damage "
                           "--exact --format csv"),
            "scenario,ac,outcome,damage,probability\r\nd20,11,miss,0,0.5\r\nd20,11,hit,4,0.45");
}

TEST_CASE("joint: a measure in larger steps keeps its unit") {
  // The second swing comes three seconds after the first.
  const nlohmann::json rows = jointRowsOf(
      Shell(), "daoc-fight --hp 200 --damage 100 --crit 0 --joint swings,time_ms --exact");
  CHECK(rows.at(0).at("swings") == 2);
  CHECK(rows.at(0).at("time_ms") == 3000);
}

TEST_CASE("joint: two measures are drawn and what cannot be shown is refused") {
  const Shell shell;
  const std::string attack = "oddsmith legion --attack 2b --defense red --joint ";
  CHECK_HAS(shell.output(attack + "wounds,blocks --exact --format svg"),
            "Down: wounds. Across: blocks.");
  CHECK_HAS(shell.refusal(attack + "wounds,blocks,hits --format svg"), "two measures");
  CHECK_HAS(shell.refusal(attack + "wounds"), "two measures or more");
  CHECK_HAS(shell.refusal(attack + "wounds,casualties"), "does not measure casualties");
  CHECK_HAS(shell.refusal(attack + "wounds,blocks --worth"), "leave out --worth");
  shell.write("g.odds", "game \"G\"\nmeasure a\nmeasure b\na = d1000 * 1000\nb = d1000 * 1000");
  CHECK_HAS(shell.refusal("oddsmith g.odds --joint a,b"), "over two billion combinations");
}

}  // namespace
}  // namespace oddsmith::test
