// What a player reads: on the page, and in HTML and SVG reports.

#include "harness/caller.hpp"
#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

nlohmann::json pageFor(const std::string& members) {
  return Caller()(R"({"report": "blocks", "chart-width": 336, "method": "exact", )" + members +
                  "}");
}

/// Each figure as it is read out.
Strings figuresOnPage(const std::string& members) {
  const nlohmann::json page = pageFor(members);
  Strings all;
  for (const nlohmann::json& each : page.at("figures"))
    all.push_back(each.at("text").get<std::string>() + ' ' + each.at("label").get<std::string>());
  return all;
}

TEST_CASE("plain words: an average comes with the chance that is at stake") {
  // Each of two black dice wounds half of the time.
  CHECK(figuresOnPage(
            R"("model": "legion", "inputs": {"attack": "2b", "defense": "none", "minis": 2})") ==
        Strings{"1.00 average wounds", "25.0% chance that the unit is defeated"});
  CHECK(figuresOnPage(
            R"("model": "d20-save", "inputs": {"dc": 11, "damage": "d4", "on-success": "none"})") ==
        Strings{"50.0% chance that the save succeeds", "1.25 average damage taken"});
}

TEST_CASE("plain words: a comparison with a pin says what differs") {
  const nlohmann::json page = pageFor(R"("model": "d20",
      "inputs": {"attack-bonus": "+7", "damage": 10, "ac": 15},
      "pinned": {"attack-bonus": "+4", "damage": 10, "ac": 15})");
  CHECK(page.at("figures").at(0).at("change") == "+1.50");  // Three more faces of the d20 hit.
  CHECK_HAS(page.at("blocks").dump(), "attack bonus +7 (not +4)");
}

TEST_CASE("plain words: an error names the label and offers what was meant") {
  const Caller call;
  const nlohmann::json error = call.errorOf(R"({"model": "d20-duel", "inputs": {"a.ac": 1}})");
  CHECK(!has(error.at("plain").get<std::string>(), "a."));
  const nlohmann::json typo =
      call.errorOf(R"({"model": "legion", "inputs": {"attack": "1b", "defense": "redd"}})");
  CHECK(typo.at("suggestions").at(0) == nlohmann::json{{"replace", ""}, {"with", "red"}});
}

TEST_CASE("plain words: a list is summed up") {
  const nlohmann::json request{{"kind", "army"},
                               {"cards", sourcePath("examples/cards.toml").string()},
                               {"list", sourcePath("examples/lists/empire.txt").string()}};
  CHECK_HAS(Caller(true)(request.dump()).at("summary").get<std::string>(), "4 units, 261 points");
}

TEST_CASE("plain words: reports start with the answer and take a title as text") {
  const Shell shell;
  for (const std::string format : {"html", "svg"}) {
    const std::string report =
        shell.output("oddsmith dice 2d6 --exact --title '<Mine>' --format " + format);
    CHECK_HAS(report, "&lt;Mine&gt;");
    CHECK_HAS(report, "7.00");
    CHECK_HAS(report, "average total");
    CHECK(!has(report, "mean(total)"));
  }
  CHECK_HAS(shell.refusal("oddsmith dice 2d6 --title Mine --format csv"), "title");
}

TEST_CASE("block and dodge and parry are compared each alone") {
  const std::string attack = "d20 --attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --exact ";
  const Shell shell;
  const nlohmann::json all =
      shell.results(attack + "--shield 2 --reaction parry --versus defenses");
  const Strings alone{"", "--shield 2", "--reaction dodge", "--reaction parry"};
  REQUIRE(all.size() == alone.size());
  for (std::size_t i = 0; i < alone.size(); ++i) {
    CHECK(figureIn(all[i], "mean(damage)") ==
          doctest::Approx(figureIn(shell.results(attack + alone[i])[0], "mean(damage)")));
  }
  CHECK(shell.run("oddsmith " + attack + "--shield 2 --versus defenses").err.empty());
}

}  // namespace
}  // namespace oddsmith::test
