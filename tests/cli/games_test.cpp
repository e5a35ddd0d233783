#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/oddsmith.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

const std::string coinGame = R"(game "A coin"
input extra_flips: 0..3 = 1 "besides the first"
input call: heads_up, tails_up = heads_up
measure result: lost, won
if count((1 + extra_flips) of d2 where it = 1) > 0
  result = won
end
)";

TEST_CASE("games: a file's inputs are options with help") {
  const Shell shell;
  shell.write("my coin.odds", coinGame);
  const std::string help = shell.output("oddsmith 'my coin.odds' --help");
  CHECK_HAS(help, "A coin");
  CHECK_HAS(help, "besides the first; 0 to 3 (default 1)");
  CHECK_HAS(help, "--call heads-up|tails-up");
  CHECK_HAS(shell.output("oddsmith 'my coin.odds' --extra-flips 2 --call tails_up --exact"),
            "87.5");
  CHECK(shell.results("'my coin.odds' --vary extra_flips=0..3").size() == 4);
  CHECK_HAS(shell.refusal("oddsmith 'my coin.odds' --extra-flips 4"), "from 0 to 3");
  CHECK_HAS(shell.refusal("cp my*.odds b.odds; oddsmith my*.odds -o b.odds"), "would overwrite");
}

TEST_CASE("games: any option's name can be an input's") {
  const Shell shell;
  const Strings options = split(shell.output("(oddsmith run --help; oddsmith check --help) | grep "
                                             "-oP '^  (-., )?--\\K[a-z-]+' | sort -u"),
                                "\n");
  REQUIRE(options.size() > 15);
  for (const std::string& option : options) {
    shell.write("a.odds", "game \"\"\nmeasure x\ninput " + replaced(option, "-", "_") +
                              ": 1..9 = 1\nx = " + replaced(option, "-", "_"));
    CHECK_HAS(shell.output("oddsmith a.odds --" + option + " 7"), "mean(x)  7.0");
  }
}

TEST_CASE("games: scenario files name a game relative to themselves") {
  const Shell shell;
  shell.output("mkdir sub");
  shell.write("sub/coin.odds", coinGame);
  shell.write("sub/a.toml",
              "[defaults]\nmodel = 'coin.odds'\nextra_flips = 2\n[[scenario]]\nexpect = "
              "['P(result=won) = 87.5% +- 1e-9']\n");
  shell.write("sub/b.csv",
              "name,model,Extra Flips,expect\nb,coin.odds,0,P(result=won) = 50% +- 1e-9\n");
  CHECK(shell.output("oddsmith check sub/a.toml sub/b.csv") == "2 checks passed\n");
}

TEST_CASE("games: a check says when the rules have changed") {
  const Shell shell;
  shell.write("coin.odds", coinGame);
  shell.write("a.toml", "[[scenario]]\nmodel = 'coin.odds'\n");
  const std::string check = "oddsmith check a.toml --baseline b.json";
  shell.output(check + " --update");
  const auto after = [&](std::string_view from, std::string_view to) {
    shell.write("coin.odds", replaced(coinGame, from, to));
    return shell.run(check);
  };
  CHECK(after("\nif", "\n# A remark.\n   if").status == 0);
  CHECK(after("lost, won", "lost, drawn, won").status == 0);
  CHECK_HAS(after("d2", "d4").out, "the rules in its game's file have changed");
  CHECK_HAS(after("won", "gained").out, "result is gone, or lacks a value");
  CHECK(after("result", "outcome").status == 1);
  shell.output(check + " --update && " + check);
}

TEST_CASE("games: the designer's text stays text") {
  const Shell shell;
  shell.write("a.odds",
              "game \"<script>x</script>\x1b[31m\"\nmeasure x\nx = d2\nsay \"# }<b>{x}\"");
  CHECK_FALSE(has(shell.output("oddsmith a.odds --format html"), "<script>x"));
  CHECK_FALSE(has(shell.output("oddsmith a.odds --help; oddsmith a.odds"), "\x1b"));
  CHECK_HAS(shell.output("oddsmith a.odds --explain"), "# }<b>");
}

TEST_CASE("games: the library loads one") {
  const api::Result result =
      api::calculate({.model = sourcePath("examples/games/blades.odds").string(),
                      .inputs = {{"rating", "1"}},
                      .exact = true});
  CHECK(result.statistics.at("P(result=full|critical)").value == near(1 / 6.));
}

TEST_CASE("games: each one in the manual runs on every engine") {
  const std::string page =
      readFile(sourcePath("docs/language.md")) + readFile(sourcePath("docs/whole-games.md"));
  const Shell shell;
  int games = 0;
  for (auto at = page.find("```odds\n"); at != std::string::npos;
       at = page.find("```odds\n", at), ++games) {
    at += 8;
    shell.write("a.odds", page.substr(at, page.find("```", at) - at));
    CHECK_HAS(
        shell.output(
            "oddsmith a.odds --exact && oddsmith a.odds --trials 9k && oddsmith a.odds --explain"),
        "Roll ");
  }
  CHECK(games == 10);
}

}  // namespace
}  // namespace oddsmith::test
