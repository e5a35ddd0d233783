// No report may cost a user a file.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

void checkKept(const Shell& shell, const std::string& file, const std::string& command) {
  const std::string before = shell.read(file);
  CHECK_HAS(shell.refusal(command), "would overwrite");
  CHECK(shell.read(file) == before);
}

TEST_CASE("overwriting: a file that the command reads is kept under any name") {
  const Shell shell("faults");
  checkKept(shell, "one.toml", "oddsmith run one.toml -o ./one.toml");
  checkKept(shell, "rules.json", "oddsmith run shared-rules.toml -o rules.json");
  checkKept(shell, "rules.json",
            "oddsmith d20-duel --a 'hp=1 ac=1 damage=1 defense-config=rules.json' --b 'hp=1 ac=1 "
            "damage=1' -o rules.json");
  checkKept(shell, "rules.json",
            "ln -s rules.json link.txt; oddsmith run shared-rules.toml -o link.txt");
  shell.write("x.csv", "model,expression\ndice,d6\n");
  checkKept(shell, "x.csv", "oddsmith run - -o x.csv < x.csv");
  shell.write("y.txt", "scenario = [{ model = 'daoc' }]");
  if (!onWindows)  // Wine cannot tell which file the host's shell has opened.
    CHECK_HAS(shell.refusal("oddsmith run - -o y.txt < y.txt"), "that this command also uses");
  CHECK_HAS(shell.refusal("oddsmith check one.toml --baseline new.json --update -o new.json"),
            "also uses");
  CHECK_HAS(shell.refusal("oddsmith check one.toml --junit out.txt -o ./out.txt"), "also uses");
}

TEST_CASE("overwriting: a scenario file or a baseline is kept and an old report is not") {
  const Shell shell("faults");
  checkKept(shell, "cost.toml", "oddsmith check --junit cost.toml one.toml");
  checkKept(shell, "adv-dash.csv", "oddsmith run one.toml -o adv-dash.csv");
  checkKept(shell, "expect-semi.csv", "oddsmith dice d6 -o expect-semi.csv");
  checkKept(shell, "rules.json", "oddsmith dice d6 -o rules.json");
  checkKept(shell, "examples/balance.lock.json",
            "oddsmith check one.toml -o examples/balance.lock.json");
  for (const std::string ending : {"csv", "json", "txt", "md", "html", "svg"})
    shell.output("for twice in 1 2; do oddsmith run one.toml --exact -o report." + ending +
                 " || exit; done");
}

TEST_CASE("overwriting: a sheet without a model is kept and an old matrix is not") {
  const Shell shell;
  for (const std::string sheet : {"My builds\n\nName;Attack Bonus;Owner\nRogue;5;me\n",
                                  "\ufeffAttack Bonus,Damage,AC\n5,2d6,12\n"}) {
    shell.write("sheet.csv", sheet);
    checkKept(shell, "sheet.csv", "oddsmith dice d6 -o sheet.csv");
  }
  for (const std::string question :
       {"d20 --damage 1 --vary ac=9,10 --vary reaction=dodge,parry --table matrix",
        "d20 --damage 1 --vary attack-bonus=1,2 --find ac --until 'mean(damage)=0.5'",
        "cards --cards examples/cards.toml troopers",
        "legion-match examples/lists/*.txt --cards examples/cards.toml --vary range=1,2"})
    shell.output("for twice in 1 2; do oddsmith " + question + " -o report.csv || exit; done");
}

TEST_CASE("overwriting: a stream is added to" * doctest::skip(onWindows)) {
  const Shell shell("faults");
  for (const std::string command :
       {"dice d6 --exact -o /dev/stdout >>log", "dice d6 --exact -o /dev/fd/3 3>>log",
        "check one.toml --junit /dev/stderr 2>>log"}) {
    shell.write("log", "earlier\n");
    shell.output("oddsmith " + command);
    CHECK(shell.read("log").starts_with("earlier\n"));
    CHECK(shell.read("log").size() > 100);
  }
}

TEST_CASE("overwriting: with a closed stream no message lands in a file" *
          doctest::skip(onWindows)) {
  const Shell shell("faults");
  const std::string update = "oddsmith check one.toml --set impact=1 --baseline b.json --update ";
  shell.output(update);
  const std::string recorded = shell.read("b.json");
  shell.output(update + "2>&-");
  CHECK(shell.run(update + ">&-").status == 3);
  CHECK(shell.read("b.json") == recorded);
  shell.output("oddsmith legion --attack r --defense red --impact 1 --exact -o odds.csv >&- 2>&-");
  CHECK(shell.read("odds.csv").starts_with("scenario,"));
}

TEST_CASE("overwriting: a link to a file that is not there yet stays a link" *
          doctest::skip(onWindows)) {
  const Shell shell("faults");
  shell.output(
      "mkdir store; ln -s store/real.json b.json; oddsmith check one.toml --baseline b.json "
      "--update && test -L b.json");
  CHECK_HAS(shell.read("store/real.json"), "Rebel troopers");
}

}  // namespace
}  // namespace oddsmith::test
