#include <nlohmann/json.hpp>

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

nlohmann::json resultsOf(const std::string& arguments) { return Shell().results(arguments); }

Strings namesOf(const nlohmann::json& results) {
  Strings names;
  for (const auto& result : results) names.push_back(result["name"]);
  return names;
}

TEST_CASE("vary takes ranges and steps and lists") {
  CHECK(namesOf(resultsOf("daoc --exact --vary evade=0..25:12.5")) ==
        Strings{"daoc [evade=0]", "daoc [evade=12.5]", "daoc [evade=25]"});
  CHECK(namesOf(resultsOf("daoc --exact --vary damage=1..2,7")) ==
        Strings{"daoc [damage=1..2]", "daoc [damage=7]"});
  CHECK(namesOf(resultsOf("legion --defense none --exact --vary 'attack=1 red, 1 black;2w'")) ==
        Strings{"legion [attack=1r1b]", "legion [attack=2w]"});
}

TEST_CASE("a matrix has the first input down and the second across") {
  CHECK(Shell().output("oddsmith daoc --exact --base-miss 55 --fumble-immune --vary evade=0,50 "
                       "--vary block=0,50,100 --table matrix --format csv --decimal-comma") ==
        "evade;block=0;block=50;block=100\r\n0;0,5;0,25;0\r\n50;0,25;0,125;0\r\n");
}

TEST_CASE("a scenario's result depends on neither its neighbours nor the threads") {
  const std::string base = "legion --attack 3b --defense red --trials 70k ";
  const auto swept = resultsOf(base + "--vary dodge=0..11 --threads 2");
  CHECK(swept == resultsOf(base + "--vary dodge=0..11 --threads 5"));
  CHECK(swept[1]["measures"] == resultsOf(base + "--dodge 1")[0]["measures"]);
}

TEST_CASE("versus gives each difference with its interval and says when it is noise") {
  const auto results = resultsOf("dice d6 --versus expression=d8");
  const auto& difference = results[1]["differences"]["mean(total)"];
  const double margin = 1.96 * (std::sqrt(35 / 12. / 1e7) + std::sqrt(63 / 12. / 1e7));
  CHECK(std::abs(difference["value"].get<double>() - 1) < 3 * margin);
  CHECK(difference["ci95"][1].get<double>() - difference["value"].get<double>() ==
        near(margin, 0.01));
  const Shell shell;
  CHECK_HAS(shell.output("oddsmith dice d6 --versus expression=7-d6 --trials 1k --seed 3"),
            "within noise");
  CHECK_FALSE(
      has(shell.output("oddsmith dice d6 --versus expression=d8 --trials 1k"), "within noise"));
}

TEST_CASE("what could be misread is refused") {
  const std::string round = "oddsmith d20 --exact --ac 15 --damage 1d8 ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--versus ac=+2", "ac=+2 could replace 15 or add to it"},
      {"--versus ac=-2", "ac=-2 could replace 15 or take from it"},
      {"--vary ac=-2..2", "could replace 15 or take from it"},
      {"--vary attack-bonus=0-10", "write a range as 0..10"},
      {"--attack-bonus 1d20+5", "that is the whole roll"},
      {"--attack-bonus 2d20kh1+5", "that is the whole roll"},
      {"--versus ac=12 --vary ac=1..2", "ac is both varied and changed"},
      {"--versus 'ac=1 ac=2'", "ac is given twice"},
      {"--versus 'damage=1d8 + 3'", "put a value with spaces in quotes"},
      {"--versus damage=2-12", "write a range as its dice"}};
  const Shell shell;
  for (const auto& each : cases) {
    const Outcome outcome = shell.run(round + each.first);
    CHECK(outcome.status == 2);
    CHECK_HAS(outcome.err, each.second);
  }
  CHECK_HAS(shell.output(round + "--versus dex=+2 --vary ac=1..2"), "dex=+2");
  CHECK_HAS(shell.output(round + "--dex 3 --versus dex=-1"), "dex=-1");
  CHECK_HAS(shell.output(round + "--attack-bonus '1d20[boon]'"), "1d20[boon]");
  CHECK_HAS(shell.refusal("oddsmith dice d6 --trials 2,50M"), "trials = '2,50M'");
  CHECK_HAS(shell.refusal("oddsmith run examples/d20.toml --set ac=-2"), "could replace 16");
  CHECK_HAS(shell.run(round + "-o odds.out").err, "odds.out gets plain text");
}

TEST_CASE("a report of the time to kill alone says if the defender survives") {
  const std::string fight =
      "oddsmith daoc-fight --exact --max-swings 2 --crit 0 --vary hp=100,900 ";
  const Shell shell;
  CHECK_HAS(shell.run(fight + "--table matrix").err, "the lowest P(defeated=1) here is 0%");
  CHECK_HAS(shell.output(fight + "--format svg"),
            "the lowest chance that the defender falls here is 0%");
}

TEST_CASE("the goal stands in a comparison") {
  CHECK(resultsOf("legion --attack 4r --aim 2 --defense red --armor 2 --goal 'P(wounds>=3)' "
                  "--exact --versus play=simple")[1]["differences"]["Goal: P(wounds>=3)"]["value"] <
        0);
}

TEST_CASE("wounds per 100 points stand in comparisons and sweeps") {
  const std::string attack = "legion --attack 4b --defense red --exact ";
  const std::string figure = "wounds per 100 points";
  CHECK(resultsOf(attack + "--cost 40 --versus cost=80")[1]["differences"][figure]["value"] ==
        near(-1.25));
  CHECK_HAS(Shell().output("oddsmith " + attack + "--vary cost=40,80 --format csv"), ",1.25\r");
  CHECK(resultsOf(attack + "--versus cost=80")[1]["stats"][figure]["value"] == near(1.25));
  CHECK_HAS(Shell().output("oddsmith " + attack + "--versus cost=80"),
            "cost=80                   1.250");
  CHECK_HAS(Shell().output("oddsmith " + attack +
                           "--cost 80 --stat 'mean(hits)' --vary aim=0..1 --format csv"),
            ",1.25\r");

  const Shell shell;
  shell.write("a.toml", R"(profile.free = { attack = "4b" }
profile.paid = { attack = "4b", cost = 80 }
profile.red = { defense = "red" }
scenario = [{ model = "legion", matchups = [["free", "paid"], ["red"]] }])");
  CHECK_HAS(shell.output("oddsmith run a.toml --exact --format html"), "1.250");
}

TEST_CASE("worth ranks one more and one less of everything") {
  const auto results = resultsOf("legion-defense --dice 1r1w --worth");
  const Strings names = namesOf(results);
  CHECK(names.front() == "as given");
  CHECK(names[1] == "dice +1 red");
  CHECK(names.back() == "dice -1 red");
  CHECK(results[1]["differences"]["mean(blocks)"]["value"] == near(0.5));
  CHECK(std::ranges::count(names, "soresu on") == 1);
  CHECK(std::ranges::count(names, "defense-surge-tokens -1") == 0);
}

TEST_CASE("users' text stays text in CSV and Markdown") {
  const Shell shell;
  shell.write("names.csv",
              "name,model,expression\n=1+1,dice,-3\n\"\u65e5\u672c, "
              "\"\"x\"\"\",dice,-3\n<b>|*x*,dice,-d4\n");
  const std::string csv = shell.output("oddsmith run names.csv --exact --format csv");
  CHECK_HAS(csv, "\r\n'=1+1,-3,exact,-3\r\n\"\u65e5\u672c, \"\"x\"\"\",-3,");
  CHECK(csv.starts_with("\ufeffscenario,"));
  CHECK_HAS(csv, ",'-d4,exact,-2.5");
  CHECK_HAS(shell.output("oddsmith run names.csv --exact --format markdown"),
            R"(| \<b\>\|\*x\* |)");
}

TEST_CASE("a full disk or a missing folder or an interrupt leaves the output file as it was") {
  const std::string sweep = "oddsmith dice 20d20 --exact --format csv ";
  const std::vector<std::pair<std::string, int>> mishaps{
      {"ulimit -f 1; " + sweep + "-o odds.csv", 3},  // The limit fails a write as a full disk does.
      {sweep + ">/dev/full", 3},
      {sweep + "-o missing/odds.csv", 3},
      {"oddsmith dice 900d20 --exact --format csv | head -c 1", 3},
      {"timeout --preserve-status -s INT 0.5 oddsmith dice d6 --trials 1e12 -o odds.csv", 130},
      {"oddsmith dice d0 -o odds.csv", 2},
  };
  for (const auto& mishap : mishaps) {
    if ((onWindows && has(mishap.first, "ulimit")) || (onMac && has(mishap.first, "/dev/full")))
      continue;
    INFO(mishap.first);
    const Shell shell;
    shell.write("odds.csv", "precious");
    CHECK(shell.run(mishap.first).status == mishap.second);
    CHECK(shell.read("odds.csv") == "precious");
    CHECK(shell.output("ls -A") == "examples\nodds.csv\n");
  }
}

TEST_CASE("an empty value among those to vary over is the default") {
  const std::string sweep =
      "oddsmith legion --attack 4b --defense red --exact --format csv --table matrix --vary cover=";
  const Shell shell;
  const std::string both = shell.output(sweep + "none,heavy");
  CHECK(shell.output(sweep + ",heavy") == both);
  CHECK(shell.output(sweep + "none,heavy,") == both);
}

TEST_CASE("a scenario over a budget is marked and the others are reported") {
  const std::string sweep = "oddsmith dice --exact --vary 'expression=d6,d10000*d10000,d8' ";
  const Shell shell;
  const Outcome outcome = shell.run(sweep + "-o odds.csv");
  CHECK(outcome.status == 2);
  CHECK_HAS(outcome.err,
            "dice [expression=d10000*d10000]: this scenario is too large to solve exactly");
  CHECK_HAS(shell.read("odds.csv"),
            "d6,exact,3.5\r\ndice,d10000*d10000,none,too large\r\ndice,d8,exact,4.5");
  for (const std::string format : {"text", "json", "markdown", "html", "svg"})
    CHECK_HAS(shell.run(sweep + "--format " + format).out, "too large");

  const Outcome ranking = shell.run(
      "oddsmith legion --attack 20r20b20w --defense red --worth --trials 1k --format csv");
  CHECK(ranking.status == 2);
  CHECK_HAS(ranking.err, "aim +1: best play is too large");
  CHECK_HAS(ranking.out, "\npierce +1,");
}

TEST_CASE("characters that could steer a terminal reach it in no format") {
  const std::string reversal{'\xe2', '\x80', '\xae'};  // U+202E
  const Shell shell;
  shell.write("a.csv",
              "name,model,expression\na\u009b31m" + reversal + "b\x1b[0m,dice,d6\nc,dice,d8\n");
  for (const std::string format : {"text", "csv", "json", "markdown", "html", "svg"}) {
    const std::string report = shell.output("oddsmith run a.csv --exact --format " + format);
    for (const char* control : {"\u009b", reversal.c_str(), "\x1b"})
      CHECK_FALSE_MESSAGE(has(report, control), format);
  }
  CHECK(shell.results("run a.csv --exact")[0]["name"] == "a\u009b31m" + reversal + "b\x1b[0m");
}

}  // namespace
}  // namespace oddsmith::test
