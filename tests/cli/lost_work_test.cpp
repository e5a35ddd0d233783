// One bad part costs nothing but itself, and a costly input costs no more than a moment.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("no format is written under another's ending, or over a workbook") {
  const Shell shell;
  const std::string workbook("PK\x03\x04\0\0", 6);
  for (const std::string name : {"book.xlsx", "book.bak", "book.csv"}) {
    shell.write(name, workbook);
    CHECK_HAS(shell.refusal("oddsmith dice d6 -o " + name), name);
    CHECK(shell.read(name) == workbook);
  }
  CHECK_HAS(shell.refusal("oddsmith dice d6 -o new.ODS"), "end the name in .csv");
  CHECK_HAS(shell.refusal("oddsmith dice d6 --format json -o new.csv"), "another format's");
  CHECK_HAS(shell.refusal("oddsmith check examples/balance.toml --junit new.xlsx"),
            "another format's");
  shell.output(
      "oddsmith dice d6 --exact --format csv -o a.txt && oddsmith dice d6 --exact -o a.log");
  CHECK(shell.run("ls new.*").status != 0);
}

TEST_CASE("a row that is refused costs a sweep no other row") {
  const Shell shell("faults");
  shell.write(
      "loop.odds",
      "game \"G\"\ninput n: 1..9 = 1\nmeasure x\nrepeat 5 times while x < n\nx += 1\nend\n");
  for (const auto& [question, figure, cause] :
       {std::tuple("wide-die.odds --vary n=6,900", "4.200", "[n=900]"),
        {"loop.odds --vary n=9,3", "3.000", "still be going"}}) {
    const Outcome outcome = shell.run("oddsmith " + std::string(question) + " --exact");
    CHECK(outcome.status == 2);
    CHECK_HAS(outcome.out, figure);
    CHECK_HAS(outcome.out, "refused");
    CHECK_HAS(outcome.err, cause);
  }
}

TEST_CASE("each block of a wide text table has all of its labels") {
  const std::string report = Shell().output(
      "oddsmith legion --attack 3r --defense red --exact --vary attack-surge-tokens=0,1 --vary "
      "defense-surge-tokens=0,1 --vary sharpshooter=0,1 --vary uncanny-luck=0,1 --stat "
      "'mean(wounds)' "
      "--stat 'mean(blocks)' --stat 'P(wounds>=2)'");
  int blocks = 0;
  for (const std::string& line : split(report, "\n")) {
    CHECK(line.size() <= 80);
    if (!has(line, "sharpshooter")) continue;
    CHECK_HAS(line, "uncanny-luck");
    ++blocks;
  }
  CHECK(blocks > 1);
}

TEST_CASE("TOML that nests deep through dotted keys and arrays is refused") {
  const Shell shell;
  std::string key = "a";
  for (int i = 0; i < 20; ++i) key += ".a";
  std::string deep = "x = [\n";
  for (int i = 0; i < 100; ++i) deep += "{ s = \"]}\", " + key + " = [ # ]}\n";
  shell.write("deep.toml", deep);
  CHECK_HAS(shell.refusal("oddsmith run deep.toml"),
            "deep.toml:3: brackets and dotted keys nest 32");
  CHECK_HAS(shell.refusal("oddsmith cards --cards deep.toml x"), "32 levels deep at most");

  shell.write("dots.toml", "[[scenario]] # " + std::string(2000, '.') +
                               "\nmodel = 'dice'\n"
                               "expression = 'd6'\nnotes = '''" +
                               std::string(2000, '[') + "''''\n");
  CHECK_HAS(shell.output("oddsmith run dots.toml --exact"), "3.500");
}

TEST_CASE("costly trials are fewer by default, and end soon after a signal" *
          doctest::skip(onWindows)) {
  const Shell shell("faults");
  shell.write("less.odds", replaced(shell.read("costly.odds"), "repeat 74", "repeat 3"));
  const nlohmann::json result = shell.results("less.odds")[0];
  CHECK(result["trials"] < 10'000'000);
  CHECK_HAS(result["notes"].back(), "each trial takes much work");
  // One chunk of its trials takes longer than this.
  CHECK(shell.run("timeout --preserve-status -k 3 -s INT 1 oddsmith costly.odds --trials 1e9")
            .status == 130);
}

TEST_CASE("the measures of a scenario have one budget of values between them") {
  const Shell shell;
  std::string game = "game \"G\"\n";
  for (int i = 0; i < 64; ++i)
    game += fmt::format("measure m{0}\nm{0} = d1000 * 1000 + d1000\n", i);
  shell.write("g.odds", game);
  CHECK_HAS(shell.refusal("oddsmith g.odds --threads 1"),
            "4,000,000 different values between them");
}

TEST_CASE("a file of many cards is read") {
  const Shell shell;
  std::string cards;
  for (int i = 0; i < 10'000; ++i)
    cards += fmt::format("[[card]]\nname = 'C{}'\ntype = 'upgrade'\n", i);
  shell.write("c.toml", cards + "[[card]]\nname = 'C777'\ncost = 12\n");
  CHECK(shell.results("cards --cards c.toml C777")[0]["points"] == 12);
}

}  // namespace
}  // namespace oddsmith::test
