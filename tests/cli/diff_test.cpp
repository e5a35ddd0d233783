#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

std::string suiteOf(const std::string& first, const std::string& second) {
  return fmt::format(
      "[defaults]\nmodel = 'dice'\n[[scenario]]\nexpression = '{}'\n"
      "[[scenario]]\nname = '=<i>'\nexpression = '{}'\nexpect = ['P(total>=4) < 60%', 'mean(total "
      "given total>2) > 1']\n",
      first, second);
}

TEST_CASE("diff: baselines and scenario files give one table, largest change first") {
  const Shell shell;
  shell.write("old.toml", suiteOf("d20", "d6"));
  shell.write("new.toml", suiteOf("d20+1", "d12"));
  shell.output(
      "mkdir base; cp old.toml base/new.toml; oddsmith check base/new.toml --baseline old.json "
      "--update");
  shell.run("oddsmith check new.toml --baseline new.json --update");
  const std::string table = shell.output("oddsmith diff old.toml new.toml --format markdown");
  CHECK_HAS(table, "| expression from d20 to d20+1 | new 1 |");
  CHECK_HAS(table, R"(| =\<i\> | mean(total) | 3.500 | 6.500 | +3.000 (+86%) |  |
| =\<i\> | mean(total given total\>2) | 4.500 | 7.500 | +3.000 (+67%) | holds \> 1 |
| =\<i\> | P(total\>=4) | 50.00% | 75.00% | +25.00 pts | FAILS \< 60% |
| new 1 | mean(total) | 10.50 | 11.50 | +1.00 (+10%) |  |
)");
  for (const std::string files :
       {"old.json new.json", "old.json new.toml", "- new.json <old.json", "base/new.toml new.json"})
    CHECK(shell.output("oddsmith diff --format markdown " + files) == table);

  const std::string page = shell.output("oddsmith diff old.json new.json --format html");
  CHECK_HAS(page, "the chance of each value of total");
  CHECK(!has(page, "<i>"));
  CHECK_HAS(shell.output("oddsmith diff old.json new.json --format csv"), "'=<i>,mean(total),3.5");
  CHECK_HAS(shell.output("oddsmith diff old.json old.json"), "No figure moved");
  CHECK_HAS(shell.refusal("oddsmith diff old.json"), "name two files");
}

TEST_CASE("diff: a loosened expectation is an edit, and format 1 is read") {
  const Shell shell;
  shell.output("sed 's/< 5%/< 50%/' examples/balance.toml >new.toml");
  const std::string text = shell.output("oddsmith diff examples/balance.lock.json new.toml");
  CHECK_HAS(text, "no longer expects P(casualties=4) < 5%");
  CHECK_HAS(text, "now expects P(casualties=4) < 50%");
  CHECK_HAS(Shell("format-1").output("oddsmith diff suite.lock.json suite.toml"),
            "No figure that both versions have moved");
}

}  // namespace
}  // namespace oddsmith::test
