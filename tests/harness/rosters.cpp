#include "harness/rosters.hpp"

#include "harness/odds.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {

using nlohmann::json;

std::string allPairs(const std::string& roster) {
  return "oddsmith skirmish.odds --each attacker,target --best slot=1..2 --stat share --roster " +
         roster;
}

std::string pricing(const std::string& roster) { return allPairs(roster) + " --fair points"; }

json rosterReference() { return json::parse(readFile(sourcePath("tests/reference/roster.json"))); }

void checkAgainstReference(const Armoury& shell, const std::string& roster) {
  const json expected = rosterReference();
  const json report = json::parse(shell.output(pricing(roster) + " --format json"));
  REQUIRE(report.at("results").size() == 64);
  for (const json& pair : report.at("results")) {
    const json& inputs = pair.at("inputs");
    const auto attacker = inputs.at("attacker").at("name").get<std::string>();
    const auto target = inputs.at("target").at("name").get<std::string>();
    INFO(attacker, " against ", target);
    CHECK(figureIn(pair, "share") ==
          near(expected.at("share").at(attacker).at(target).get<double>(), 1e-9));
    CHECK(inputs.at("slot") == expected.at("best_slot").at(attacker).at(target));
  }
  REQUIRE(report.at("fair_costs").size() == 8);
  for (const json& unit : report.at("fair_costs")) {
    const json& fair = expected.at("fair_points").at(unit.at("unit").get<std::string>());
    CHECK(unit.at("fair_cost").get<double>() == near(fair.get<double>(), 1e-9));
  }
}

}  // namespace oddsmith::test
