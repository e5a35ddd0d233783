#include <pcg_random.hpp>

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith::test {
namespace {

/// Rolls swings against evade 20, block 30 and the given parry, as the server does.
std::string logOfSwings(int swings, std::uint32_t parry, pcg32& random) {
  std::map<std::string, int> counts;
  const auto outcome = [&]() -> const char* {
    if (random(100) < 20) return "evaded";
    if (random(100) < parry) return "parried";
    if (random(100) < 30) return "blocked";
    if (const std::uint32_t roll = random(1000); roll < 130) return roll < 1 ? "fumbled" : "missed";
    return random(100) < 10 ? "crit" : "hit";
  };
  for (int i = 0; i < swings; ++i) ++counts[outcome()];
  std::string text = "outcome,count\n";
  for (const auto& [name, count] : counts) text += fmt::format("{},{}\n", name, count);
  return text;
}

LogVerdict verdictOn(const std::string& log) {
  Workspace workspace{builtInModels(), Files([&](const std::filesystem::path&) { return log; })};
  Request request{.model = "daoc", .inputs = {{"evade", "20"}, {"parry", "25"}, {"block", "30"}}};
  request.sheets.observed = "log.csv";
  return run(request, workspace).logs.at(0);
}

TEST_CASE("log: true logs of any size seldom raise an alarm") {
  pcg32 random(1);
  for (const int swings : {20, 400, 8000}) {
    int alarms = 0;
    for (int i = 0; i < 2000; ++i)
      alarms += verdictOn(logOfSwings(swings, 25, random)).passed() ? 0 : 1;
    // At 1 in 1,000, more than 8 has a chance of 0.0002.
    CHECK_MESSAGE(alarms <= 8, swings, " swings");
  }
}

TEST_CASE("log: 16% of 8,000 swings parried, for 20%, is caught and named") {
  pcg32 random(2);
  // The bound of 1,465 is 5.6 standard deviations above the 1,280 to be expected.
  for (int i = 0; i < 20; ++i) {
    const LogVerdict verdict = verdictOn(logOfSwings(8000, 20, random));
    const auto parried = std::ranges::find(verdict.counts, "parried", &LogVerdict::Count::value);
    REQUIRE(parried != verdict.counts.end());
    CHECK(parried->verdict() == LogVerdict::Count::Verdict::TooFew);
  }
  const Shell shell;
  shell.write("log.csv", logOfSwings(8000, 20, random));
  const Outcome outcome =
      shell.run("oddsmith daoc --evade 20 --parry 25 --block 30 --observed log.csv");
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "outcome=parried: too few");
}

TEST_CASE("log: one impossible value fails it, with its line") {
  const Shell shell;
  shell.write("rolls.csv", "Player;Total\nfirst;7\nsecond;13\nfirst;4\n");
  const Outcome outcome = shell.run("oddsmith dice 2d6 --observed rolls.csv");
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "rolls.csv:3");
  CHECK_HAS(outcome.out + outcome.err, "the column Player is not used");
  shell.write("slip.csv", "outcome\nhit\nparied\n");
  CHECK_HAS(shell.refusal("oddsmith daoc --observed slip.csv"), "did you mean 'parried'?");
}

TEST_CASE("log: a row's inputs set its odds, and errors do not cancel between them") {
  const Shell shell;
  const auto statusWith = [&](int low, int high) {
    shell.write("log.csv", fmt::format("odds,total,count\n25,1,{}\n25,0,{}\n75,1,{}\n75,0,{}\n",
                                       low, 1000 - low, high, 1000 - high));
    return shell.run("oddsmith coin.odds --observed log.csv").status;
  };
  shell.write("coin.odds",
              "game \"A coin\"\ninput odds: 0..100 = 50\nmeasure total\ntotal = if d100 <= odds "
              "then 1 else 0\n");
  CHECK(statusWith(250, 750) == 0);
  CHECK(statusWith(750, 250) == 1);

  // Damage is both an input and a measure.
  shell.write("hits.csv", "input.damage,damage,count\n5,5,45\n5,0,55\n");
  CHECK(shell.run("oddsmith d20 --attack-bonus 0 --ac 11 --observed hits.csv").status == 0);
}

TEST_CASE("log: a check tests it, and JUnit has the failure") {
  const Shell shell;
  shell.write("server.toml",
              "[[scenario]]\nname = 'server'\nmodel = 'daoc'\nevade = 20\nparry = 25\nblock = 30\n"
              "observed = 'examples/roster/swings.csv'\n");
  CHECK_HAS(shell.output("oddsmith check server.toml"), "passed");
  const Outcome outcome = shell.run("oddsmith check server.toml --set parry=30 --junit report.xml");
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "outcome=parried: too few");
  CHECK_HAS(shell.read("report.xml"), "outcome=parried: too few");
}

}  // namespace
}  // namespace oddsmith::test
