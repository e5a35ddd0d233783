#include <nlohmann/json.hpp>

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

std::string command(const std::string& fragment) {
  return "oddsmith legion --trials 1k --format json --link 'https://legionroller.com/#" + fragment +
         "' ";
}

nlohmann::json resultsOfLink(const std::string& fragment, const std::string& options = "") {
  return nlohmann::json::parse(Shell().output(command(fragment) + options))["results"];
}

TEST_CASE("link: every key sets its input") {
  const auto results = resultsOfLink(
      "r=1&b=2&w=3&surge=hit&crit=4&sTok=5&aim=1&obs=2&precise=6&ram=7&sharp=8&pierce=9&impact=10&"
      "cost=11&dColor=white&dSurge=block"
      "&dSurgeTok=12&dodge=13&shield=14&out=1&cover=heavy&dug=true&lowProf=1&sup=1&coverX=15&armor="
      "16&imp=1&suppTok=17&danger=18&uLuck=19&backup=1");
  CHECK(results[0]["inputs"] == nlohmann::json::parse(R"({
    "attack": "1r2b3w", "attack-surge": "hit", "critical": 4, "attack-surge-tokens": 5, "aim": 1,
    "observe": 2, "precise": 6, "ram": 7, "sharpshooter": 8, "pierce": 9, "impact": 10, "cost": 11,
    "defense": "white", "defense-surge": "block", "defense-surge-tokens": 12, "dodge": 13,
    "shields": 14, "outmaneuver": true, "cover": "heavy", "dug-in": true, "low-profile": true,
    "suppressed": true, "cover-x": 15, "armor": 16, "impervious": true, "suppression": 17,
    "danger-sense": 18, "uncanny-luck": 19, "backup": true})"));
}

TEST_CASE("link: a comparison has two labelled scenarios and options override both") {
  const auto results = resultsOfLink(
      "w=4&aim=1&cmp=1&a.r=2&a.dodge=1&la=Snipers+%26+caf%C3%A9&lb=Troopers", "--aim 2");
  REQUIRE(results.size() == 2);
  CHECK(results[0]["name"] == "Snipers & caf\u00e9");
  CHECK(results[0]["inputs"] ==
        nlohmann::json{{"attack", "2r"}, {"defense", "red"}, {"dodge", 1}, {"aim", 2}});
  CHECK(results[1]["name"] == "Troopers");
  CHECK(results[1]["inputs"] == nlohmann::json{{"attack", "4w"}, {"defense", "red"}, {"aim", 2}});
}

TEST_CASE("link: what cannot be read is refused and never guessed") {
  const Shell shell;
  CHECK_HAS(shell.run(command("r=2&upDef=1")).err, "'upDef' is not a key that oddsmith models");
  CHECK_HAS(shell.run(command("r=two")).err, "expected a number of dice");
  CHECK_HAS(shell.run(command("r=2&sTok=-1")).err, "sTok: attack-surge-tokens = '-1'");
  CHECK_HAS(shell.run(command("aim=1")).err, "attack is required");
  CHECK_HAS(shell.run("oddsmith legion --link https://legionroller.com/").err, "after a #");
}

}  // namespace
}  // namespace oddsmith::test
