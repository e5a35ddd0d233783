#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

const std::string suite =
    "oddsmith check examples/balance.toml --baseline examples/balance.lock.json ";
const std::string locked = "oddsmith check a.toml --baseline lock.json ";

std::string die(const std::string& name, const std::string& expression,
                const std::string& more = "") {
  return "[[scenario]]\nname = '" + name + "'\nmodel = 'dice'\nexpression = '" + expression +
         "'\n" + more + '\n';
}

Outcome expecting(const std::string& expression, const std::string& expectation,
                  const std::string& options = "") {
  const Shell shell;
  shell.write("a.toml", die("it", expression, "expect = '" + expectation + "'") + die("d8", "d8"));
  return shell.run("oddsmith check a.toml " + options);
}

TEST_CASE("check: the example suite passes on any number of threads") {
  const Shell shell;
  for (const char* threads : {"1", "3", "8"})
    CHECK_HAS(shell.output(suite + "--threads " + threads), "checks passed");
  CHECK_HAS(shell.read("examples/balance.lock.json"), "\"trials\": 10000000");
}

TEST_CASE("check: one aim token more fails with the number and the cause") {
  const Outcome outcome =
      Shell().run("sed -i '0,/^aim = 1/s//aim = 2/' examples/balance.toml; " + suite);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.starts_with(
      "changed since the baseline  in\naim from 1 to 2             aimed shot (3 rows)\n"));
  CHECK_HAS(outcome.out, "failed: aimed shot (examples/balance.toml:");
  CHECK_HAS(outcome.out, "cover=heavy  mean(wounds)      1.234   1.542\n");
  CHECK_FALSE(has(outcome.out, "--update"));  // An expectation fails too.
  CHECK_FALSE(has(outcome.out, "mirror duel"));
}

TEST_CASE("check: each form of expectation can pass and can fail") {
  for (const char* holds :
       {"mean(total) <= 3.5", "mean(total) >= 3.5", "mean(total) between 3.5 and 3.5",
        "P(total>=4) = 49% +- 1%", "P(total=1|6) < 0.34", "p90(total) > 5",
        "mean(total) < scenario(\"d8\")", "mean(total) = scenario(\"d8\") +- 1",
        "mean(total) = scenario(\"d8\") +- 23%", "mean(total) > 0.77 * scenario(\"d8\")",
        "mean(total) = scenario(\"d8\") - 1 +- 0", "mean(total) = 3.2 +- 10%",
        "P(total=1) = scenario(\"d8\") +- 4.2%", "mean(total given total>4) >= 5.5"}) {
    CHECK_MESSAGE(expecting("d6", holds).status == 0, holds);
  }
  for (const char* fails :
       {"mean(total) < 3.5", "mean(total) > 3.5", "mean(total) between 1 and 3.49",
        "P(total>=4) = 48% +- 1%", "mean(total) >= scenario(\"d8\")",
        "mean(total) = scenario(\"d8\") +- 22%", "mean(total) > scenario(\"d8\") * 78%",
        "mean(total given total>6) < 9"}) {
    CHECK_MESSAGE(expecting("d6", fails).status == 1, fails);
  }
  for (const char* unreadable :
       {"mean(total) = 3.5", "P(total=1) < 25", "mean(total) < 25%", "mean(total) < 1,000",
        "mean(total) between 4 and 3", "mean(total) < scenario(\"d9\")",
        "mean(total) <= scenario(\"it\")"}) {
    CHECK_MESSAGE(expecting("d6", unreadable).status == 2, unreadable);
  }
}

TEST_CASE("check: a simulated expectation gets more trials and at the cap is undecided") {
  // Too wide to solve. Its mean is 15,001.5, and five sigma of 10,000 trials is 250.
  const std::string wide = "3d10000+(d10000*d10000)/100000000";  // Too large to solve.
  const Outcome decided = expecting(wide, "mean(total) < 15101", "--trials 10k --format json");
  CHECK(decided.status == 0);
  CHECK_HAS(decided.out, "0,000 trials");
  CHECK_FALSE(has(decided.out, "from 10,000 trials"));
  const Outcome close = expecting(wide, "mean(total) < 15001.5", "--trials 10k");
  CHECK(close.status == 1);
  CHECK_HAS(close.out, "undecided: it");
  CHECK_HAS(close.out, "640,000 trials");
}

TEST_CASE("check: a simulated baseline allows noise and no more") {
  const Shell shell;
  shell.write("a.toml", die("wide", "(d10000*d10000)/30000000"));
  shell.output(locked + "--trials 100k --update");
  CHECK(shell.run(locked + "--trials 100k --seed 2").status == 0);
  CHECK(shell.run(locked + "--trials 100k --set 'expression=(d10000*d10000+2000000)/30000000'")
            .status == 1);
}

TEST_CASE("check: the baseline is sorted and versioned and written only by --update") {
  const Shell shell;
  shell.write("a.toml", die("z", "d2+8") + die("a", "1"));
  CHECK(shell.run(locked).status == 3);
  shell.output(locked + "--update");
  const std::string recorded = shell.read("lock.json");
  CHECK(
      replaced(replaced(recorded, " ", ""), "\n", "") ==
      R"({"format":2,"scenarios":{"a":{"inputs":{"expression":"1"},"measures":{"total":{"1":1}},"model":"dice"},)"
      R"("z":{"inputs":{"expression":"d2+8"},"measures":{"total":{"9":0.5,"10":0.5}},"model":"dice"}}})");

  shell.write("a.toml", die("z", "d2ro1+8") + die("b", "1"));
  const Outcome outcome = shell.run(locked);
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "mean(total)   9.500  9.750");
  CHECK_HAS(outcome.out, "run again with --update");
  CHECK_HAS(outcome.out, "this scenario is new");
  CHECK_HAS(outcome.out, "this scenario is gone");
  CHECK_FALSE(has(shell.run(locked + "--tolerance 0.25").out, "mean(total)"));
  CHECK(shell.read("lock.json") == recorded);
  shell.output(locked + "--update");
  CHECK(shell.run(locked + "--tolerance 0").status == 0);
}

TEST_CASE("check: a damaged or newer baseline is refused and left alone") {
  const Shell shell;
  shell.write("a.toml", die("a", "d2"));
  shell.output(locked + "--update");
  const std::string good = shell.read("lock.json");
  const std::vector<std::pair<std::string, std::string>> cases{
      {good.substr(0, good.size() / 2), "damaged"},
      {"", "damaged"},
      {"[]", "damaged"},
      {replaced(good, "\"2\": 0.5", "\"2\": 0.4"), "add up to 0.9"},
      {replaced(good, "0.5", "\"x\""), "damaged"},
      {replaced(good, "\"format\": 2", "\"format\": 3"), "newer format"}};
  for (const auto& each : cases) {
    shell.write("lock.json", each.first);
    const Outcome outcome = shell.run(locked + "--update");
    CHECK(outcome.status == 2);
    CHECK_HAS(outcome.err, each.second);
    CHECK(shell.read("lock.json") == each.first);
  }
}

TEST_CASE("check: a mishap during --update leaves the baseline as it was") {
  const Shell shell;
  shell.write("a.toml", die("a", "d2"));
  shell.output(locked + "--update");
  const std::string recorded = shell.read("lock.json");
  const std::string update = locked + "--update --set expression=d100 ";
  if (!onWindows) CHECK(shell.run("ulimit -f 1; " + update).status == 3);
  if (!onMac) CHECK(shell.run(update + ">/dev/full").status == 3);
  CHECK(shell.run("exec 3> >(true); wait $!; " + update + ">&3").status == 3);
  CHECK(shell.run(update + "--junit missing/report.xml").status == 3);
  CHECK(shell
            .run("timeout --preserve-status -s INT 0.5 " + locked +
                 "--update --set 'expression=(d10000*d10000)/30000000' --trials 1e12")
            .status == 130);
  CHECK(shell.read("lock.json") == recorded);
  CHECK(shell.output("ls -A") == "a.toml\nexamples\nlock.json\n");
}

TEST_CASE("check: JUnit and Markdown show failures and keep names as text") {
  const Shell shell;
  shell.write("a.toml", die("<a&b>", "d6", "expect = ['mean(total) < 3', 'mean(total) > 3']"));
  const Outcome outcome = shell.run("oddsmith check a.toml --junit report.xml --format markdown");
  CHECK(outcome.status == 1);
  CHECK_HAS(outcome.out, "### Balance: 1 of 2 checks failed");
  CHECK_HAS(outcome.out, R"(### failed: \<a\&b\>)");
  CHECK_HAS(outcome.out, R"(| mean(total) | 3.500 | failed\: \< 3 |)");
  CHECK_HAS(shell.read("report.xml"), R"(tests="2" failures="1")");
  CHECK_HAS(shell.read("report.xml"),
            R"(<testcase classname="&lt;a&amp;b&gt;" name="mean(total) &lt; 3"><failure)");
}

TEST_CASE("check: a file with nothing to check is an error") {
  const Outcome outcome = Shell().run("oddsmith check examples/legion.toml");
  CHECK(outcome.status == 2);
  CHECK_HAS(outcome.err, "nothing to check");
}

TEST_CASE("check: a tolerance that may be meant as points is refused") {
  CHECK_HAS(expecting("d2", "P(total=1) = 20% +- 0.5").err, "this could mean 0.5% or 50%");
  CHECK(expecting("d2", "P(total=1) = 20% +- 0.5%").status == 1);
  CHECK(expecting("d2", "P(total=1) = 49.5% +- 0.01").status == 0);
}

TEST_CASE("check: the baseline does not mind the order of the varied inputs") {
  const Shell shell;
  const std::string swing = "[[scenario]]\nmodel = 'daoc'\n";
  shell.write("a.toml", swing + "vary = { parry = [1, 2], evade = [3, 4] }");
  shell.output(locked + "--update");
  shell.write("a.toml", swing + "vary = { evade = [3, 4], parry = [1, 2] }");
  CHECK_HAS(shell.output(locked), "4 checks passed");
}

TEST_CASE("check: a sheet of results has its numbers in columns") {
  CHECK_HAS(expecting("d6", "mean(total) between 1 and 3", "--format csv").out,
            "upper_bound,trials\r\nfailed,it,mean(total) between 1 and 3,mean(total) is "
            "3.500,mean(total),,3.5");
}

TEST_CASE("check: --only sees the other scenarios, and leaves their records alone") {
  const Shell shell;
  shell.write("a.toml",
              die("a", "d6", "expect = 'mean(total) < scenario(\"b\")'") + die("b", "d8"));
  shell.output(locked + "--update");
  shell.write("a.toml",
              die("a", "d4", "expect = 'mean(total) < scenario(\"b\")'") + die("b", "d10"));
  CHECK_HAS(shell.output(locked + "--only A --update"), "1 check passed; 1 scenario updated");
  const Outcome rest = shell.run(locked);
  CHECK_HAS(rest.out, "expression from d8 to d10");
  CHECK_HAS(rest.out, "1 of 3 checks failed");
  CHECK_HAS(shell.refusal(locked + "--only c"), "no scenario called 'c'");
}

TEST_CASE(
    "check: --update replaces a baseline in a folder with a space and an accent in its name") {
  const Shell shell;
  const std::string folder = "Jos\u00e9's \u65e5 games";
  const std::string check =
      fmt::format(R"(oddsmith check "{0}/a.toml" --baseline "{0}/lock.json" )", folder);
  shell.write(folder + "/a.toml", die("\u00e9p\u00e9e", "d2"));
  shell.output(check + "--update");
  CHECK_HAS(shell.output(check + "--update --set expression=d4"), "\u00e9p\u00e9e (" + folder);
  CHECK(shell.run(check + "--set expression=d4").status == 0);
  CHECK(split(shell.output("ls -A Jos*"), "\n").size() == 2);
}

}  // namespace
}  // namespace oddsmith::test
