// A loop's limit is only a safeguard, as long as no trial reaches it.

#include "harness/games.hpp"
#include "harness/properties.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("safeguards: loops with wide ranges and few states are solved") {
  const auto gameIn = [](const std::string& name) {
    return scenarioOfGame(readFile(sourcePath("tests/fixtures/faults/" + name)));
  };
  checkOdds(*solved(gameIn("five-candles.odds")).find("rounds"), {{5, 1}});
  const Scenario nested = gameIn("nested-loops.odds");
  const Answer exact = solved(nested);
  const Answer sampled = simulated(nested);
  for (const std::string measure : {"a", "b"})
    checkOdds(*sampled.find(measure), oddsOf(exact, measure));
}

/// Some stocks that are used up in turn, each within three passes. `CAP` stands for the safeguard.
std::string randomStocks() {
  const int stocks = pick(1, 6);
  std::string start;
  std::string body;
  Strings left;
  for (int i = 0; i < stocks; ++i) {
    start += fmt::format("s{} = {}\n", i, pick(1, 3));
    left.push_back(fmt::format("s{} > 0", i));
    body += fmt::format("{}if s{} > 0\ns{} -= {}\n", i == 0 ? "" : "else ", i, i,
                        pick({"d2", "d6", "1 + (d4 > 2)", "2d2"}));
  }
  const std::string score = pick({"x += 1", "x += d3", "x = max(x, d6)", "x += s0 > 1",
                                  "t = 0\nrepeat 40 times while t < 3\nt += d3\nend\nx += t"});
  return fmt::format("{}repeat CAP times while {}\n{}\n{}end\nend\n", start, joined(left, " or "),
                     score, body);
}

TEST_CASE("safeguards: a larger one never changes an exact result, or causes a refusal") {
  forAll(40, [] {
    const std::string rules = randomStocks();
    INFO(rules);
    const auto oddsAt = [&](const std::string& cap) {
      return oddsOf(solved(scenarioOfRules(replaced(rules, "CAP", cap))), "x");
    };
    const Odds tight = oddsAt("18");
    for (const std::string cap : {"200", "2000"}) checkOdds(oddsAt(cap), tight, 0);
  });
}

TEST_CASE("safeguards: an inner loop that may go on for ever can have a large one") {
  // Each of two rounds counts the rolls up to the first 6.
  const std::string rules =
      "repeat 2 times\nt = 0\nrepeat 10000 times while t < 6\nt = sum(d6)\nx += 1\nend\nend\n";
  CHECK(solved(scenarioOfRules(rules)).figures.front().estimate.value == near(12, 1e-10));
}

TEST_CASE("safeguards: a loop that is too large is named with its variables") {
  const Scenario game = scenarioOfRules(
      "gold = 0\nfame = 0\nrepeat 9 times\ngold += d1000\nfame += d1000\nend\nx = gold * fame\n");
  CHECK_HAS(refusalOf([&] { answer(game, {.method = Method::Exact, .exactShare = 0.001}); }),
            "at my.odds:5, while holding gold and fame");
}

TEST_CASE("language: of dice that show the same number, the first by name is the higher") {
  // Both show 1, so the die that is kept and rolled again shows which it was.
  const std::string pool = "p = (d6 where it = 1) with (d4 where it = 1)\nif count(p) = 2\nk = ";
  const std::string again = "(p, 1)\nx = reroll(k, k)\nend\n";
  CHECK(solved(scenarioOfRules(pool + "highest" + again)).figures.front().estimate.value ==
        near(2.5 / 24));
  CHECK(solved(scenarioOfRules(pool + "lowest" + again)).figures.front().estimate.value ==
        near(3.5 / 24));
}

}  // namespace
}  // namespace oddsmith::test
