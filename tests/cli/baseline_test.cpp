#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

/// Records a baseline of one of the fixtures, and checks against it.
class Recorded {
 public:
  explicit Recorded(const std::string& file, const std::string& options = "")
      : check_("oddsmith check " + file + " --baseline b.json ") {
    shell.output(check_ + options + " --update");
  }

  bool passes(const std::string& options) const { return shell.run(check_ + options).status == 0; }

  std::string failure(const std::string& options) const {
    const Outcome outcome = shell.run(check_ + options + " --format json");
    CHECK_MESSAGE(outcome.status == 1, options, outcome.err);
    return outcome.out;
  }

  Shell shell{"faults"};

 private:
  std::string check_;
};

TEST_CASE("baseline: a mean that moves fails although no single chance moves far") {
  CHECK_HAS(Recorded("swing.toml").failure("--set damage=3000..4000 --tolerance 0.1%"),
            "mean(damage) moved from 1344 to 3136");
  CHECK_HAS(
      Recorded("wide.toml", "--trials 1M").failure("--set expression=20d10000+1000 --trials 1M"),
      "mean(total) moved from 100");
}

TEST_CASE("baseline: a figure that depends on the cost is guarded") {
  const Recorded recorded("cost.toml");
  CHECK(recorded.passes(""));
  CHECK_HAS(recorded.failure("--set cost=400"), "wounds per 100 points moved from 2.500 to 0.250");
}

TEST_CASE("baseline: it is never recorded too coarse to guard anything") {
  const Recorded recorded("massed.toml", "--trials 100");
  CHECK_HAS(recorded.shell.read("b.json"), "\"trials\": 10000\n");
  CHECK_HAS(recorded.failure("--set pierce=2 --trials 100"), "pierce from 0 to 2");
}

TEST_CASE("baseline: an empty name is refused") {
  const Shell shell("faults");
  for (const std::string option : {"--baseline ''", "--baseline="})
    CHECK_HAS(shell.refusal("oddsmith check one.toml --set aim=3 " + option),
              "--baseline is empty");
}

TEST_CASE("baseline: an edit to the game's file reaches a duel and is named as the cause") {
  const Recorded recorded("shared-rules.toml");
  recorded.shell.output("sed -i s/0.3/0.6/ rules.json");
  const std::string report = recorded.failure("");
  CHECK_HAS(report, R"("duel","check":"baseline","result":"failed")");
  CHECK_HAS(report, R"("one blow","check":"baseline","result":"failed")");
  CHECK_HAS(report, "defense-config block.baseReduction from 0.3 to 0.6");
}

TEST_CASE("baseline: giving an input its usual value is named as a cause") {
  const Shell shell;
  shell.write(
      "a.csv",
      "model,defense,minis,health,shot.1.attack,shot.2.attack\nlegion-volley,red,1,5,3r,3r\n");
  shell.output("oddsmith check a.csv --baseline b.json --update");
  CHECK_HAS(shell.run("oddsmith check a.csv --baseline b.json --set vaapad=0").out,
            "vaapad from unset to 0");
}

TEST_CASE("baseline: unchanged files pass at other trials and seeds") {
  Shell().output(
      "oddsmith check examples/balance.toml --baseline examples/balance.lock.json --trials 5000");
  for (const std::string file : {"keep.toml", "wide.toml"}) {
    const Recorded recorded(file, "--trials 1M");
    CHECK(recorded.passes("--trials 10k --seed 2"));
    CHECK(recorded.passes("--trials 100k --seed 3"));
  }
}

TEST_CASE("baseline: a scenario may pass from exact to simulated") {
  const Shell shell;
  shell.write("a.csv", "model,expression\ndice,40d20\n");
  shell.output("oddsmith check a.csv --baseline b.json --update");
  // The same odds, but too large to solve.
  CHECK(shell.results("check a.csv --baseline b.json --trials 20k --set "
                      "'expression=40d20+(d10000*d10000)/100000000*(d10000/10000)'")[0]["method"] ==
        "simulation");
}

TEST_CASE("baseline: format 1 passes where nothing has changed and fails where something has") {
  const Shell shell("format-1");
  const std::string check = "oddsmith check suite.toml --baseline suite.lock.json --trials 1M ";
  CHECK_HAS(shell.output(check + "--seed 5"), "checks passed");
  const auto failure = [&](const std::string& change) {
    return shell.run(check + "--format json --set " + change).out;
  };
  CHECK_HAS(failure("cost=80"), "wounds per 100 points moved from 2.500 to 1.250");
  CHECK_HAS(failure("deflect=true"), "attacker_wounds");
  CHECK_HAS(failure("expression=3d10000+1"), "too few trials to tell");
  shell.output(check + "--update");
  CHECK_HAS(shell.read("suite.lock.json"), "\"format\": 2");
  shell.output(check);
}

}  // namespace
}  // namespace oddsmith::test
