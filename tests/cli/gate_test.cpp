// Changes that a baseline must notice, and those that it must let through.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

class GuardedGame : public Shell {
 public:
  explicit GuardedGame(const std::string& headline, const std::string& more = "") {
    write("g.odds", "game \"G\"\nmeasure a\nmeasure b\n" + headline + "\na = sum(d6)\nb = a\n");
    write("s.toml", "[[scenario]]\nname = 'pair'\nmodel = 'g.odds'\n" + more);
    output(check + " --update && cp lock.json old.json");
  }

  void untie() const { write("g.odds", replaced(read("g.odds"), "b = a", "b = sum(d6)")); }

  const std::string check = "oddsmith check s.toml --baseline lock.json";
};

TEST_CASE("gate: a joint statistic is guarded, as the headline or in an expectation") {
  for (const auto& [headline, more] :
       {std::pair("headline P(a>=4 and b>=4)", ""), {"", "expect = 'P(a>=4 and b>=4) > 1%'"}}) {
    const GuardedGame game(headline, more);
    game.output(game.check);
    game.untie();
    const Outcome outcome = game.run(game.check);
    CHECK(outcome.status == 1);
    CHECK_HAS(outcome.out, "50.00%  25.00%");
    CHECK_HAS(game.output("oddsmith diff old.json s.toml"), "-25.00 pts");
  }
}

TEST_CASE("gate: what an older baseline could not record passes with a note") {
  const GuardedGame game("headline P(a>=4 and b>=4)");
  nlohmann::json older = nlohmann::json::parse(game.read("lock.json"));
  older["scenarios"]["pair"].erase("headline");
  game.write("lock.json", older.dump());
  const Outcome outcome = game.run(game.check);
  CHECK(outcome.status == 0);
  CHECK_HAS(outcome.err, "no record of P(a>=4 and b>=4)");
}

TEST_CASE("gate: a new measure fails as a new scenario does") {
  const GuardedGame game("");
  game.write("g.odds", game.read("g.odds") + "measure c\nc = a + 1\n");
  const Outcome outcome = game.run(game.check);
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "c is new");
}

TEST_CASE("gate: a renamed game is compared by its rules") {
  const GuardedGame game("");
  game.output("mv g.odds h.odds && sed -i s/g.odds/h.odds/ s.toml && " + game.check);
  game.write("h.odds", replaced(game.read("h.odds"), "d6", "d8"));
  const std::string diff = game.output("oddsmith diff old.json s.toml");
  CHECK_HAS(diff, "model from g.odds to h.odds");
  CHECK_HAS(diff, "+1.000");
}

TEST_CASE("gate: an edit to a defender's cost is named") {
  const Shell shell;
  shell.write("s.toml",
              "[[scenario]]\nmodel = 'legion'\ncards = ['examples/cards.toml', 'own.toml']\n"
              "attacker = 'Stormtroopers'\ndefender = 'AT-RT'\nrange = 1\n");
  const auto checkAt = [&](int cost, const std::string& option) {
    shell.write("own.toml", fmt::format("[[card]]\nname = 'AT-RT'\ncost = {}\n", cost));
    return shell.run("ODDSMITH_CARDS= oddsmith check s.toml --baseline lock.json" + option).out;
  };
  checkAt(50, " --update");
  CHECK_HAS(checkAt(60, ""), "the defender's points from 50 to 60");
}

TEST_CASE("gate: a file may be included under two spellings") {
  const Shell shell;
  shell.write("x/cast.toml", "[profile.p]\nexpression = 'd6'\n");
  shell.write(
      "x/s.toml",
      "include = ['cast.toml', '../x/cast.toml']\n[[scenario]]\nmodel = 'dice'\nuse = 'p'\n");
  CHECK(shell.output("oddsmith run x/s.toml --exact") ==
        shell.output("cd x && oddsmith run s.toml --exact"));
}

TEST_CASE("gate: a band holds around a negative figure, and is shown in numbers") {
  const Shell shell;
  shell.write("s.toml", R"toml([defaults]
model = "dice"
expression = "d4 - 10"
[[scenario]]
name = "x"
[[scenario]]
name = "y"
expect = ['mean(total) between 0.9 * scenario("x") and 1.1 * scenario("x")', 'P(total<-7) = 55% +- 10%']
)toml");
  const std::string table = shell.output("oddsmith check s.toml --format csv");
  CHECK_HAS(table, "the band is -8.250 to -6.750");
  CHECK_HAS(table, "the band is 45.00% to 65.00%");
}

TEST_CASE("gate: two updates at once both count" * doctest::skip(onWindows)) {
  const Shell shell;
  const std::string twoRows =
      "[[scenario]]\nname = 'a'\nmodel = 'dice'\nexpression = 'd4'\n"
      "[[scenario]]\nname = 'b'\nmodel = 'slow.odds'\n";
  shell.write("s.toml", twoRows);
  // The first run reads the baseline, and then waits for its game until the second has finished.
  shell.output(R"(mkfifo slow.odds && sed -n 1,4p s.toml >a.toml
oddsmith check s.toml --baseline lock.json --update --only b || cat slow.odds &
exec 3>slow.odds
oddsmith check a.toml --baseline lock.json --update --only a 3>&-
printf 'game "G"\nmeasure x\nx = d6\n' >&3 && exec 3>&- && wait $!)");
  CHECK(nlohmann::json::parse(shell.read("lock.json"))["scenarios"].size() == 2);
}

TEST_CASE("gate: the example workflow checks whatever becomes of its comment") {
  const Shell shell;
  const std::string workflow = shell.read("examples/balance-workflow.yml");
  CHECK_HAS(workflow, "- name: Check the balance numbers\n        if: ${{ !cancelled() }}");
  const std::size_t first = workflow.find("          if ((");
  REQUIRE(first != std::string::npos);
  shell.output("seq 100000 >diff.md\n" + workflow.substr(first, workflow.find("gh pr") - first));
  CHECK(shell.read("comment.md").size() < 65'536);
  CHECK_HAS(shell.read("comment.md"), "cut short");
}

}  // namespace
}  // namespace oddsmith::test
