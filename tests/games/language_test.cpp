#include "harness/games.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("language: operators bind as the manual says and division rounds down") {
  checkRules("x = 1 + 2 * 3 - -4 / 3", {{9, 1}});
  checkRules("x = not 1 = 2 and 3 or 0", {{1, 1}});
  checkRules("x = (d2 * 5 and 7) + (0 or d2 * 3)", {{2, 1}});
  checkRules("x = count(2 of d1 with 3d1 without d1 where it = 1)", {{4, 1}});
  checkRules("x = -2 of d1 + 2 * 3 of d1", {{4, 1}});
}

TEST_CASE("language: a mention rolls and a variable or an argument holds") {
  checkRules("x = d2 - d2", {{-1, 0.25}, {0, 0.5}, {1, 0.25}});
  checkRules("held = d2\nx = held - held", {{0, 1}});
  checkRules("function gap(a)\nreturn a - a\nend\nx = gap(d6)", {{0, 1}});
  checkRules("input w: dice = d2\nx = w - w", {{-1, 0.25}, {0, 0.5}, {1, 0.25}});
  checkRules("input w: dice = d2+1\nx = highest(2 of w)", {{2, 0.25}, {3, 0.75}});
}

TEST_CASE("language: dice have listed or solved or exploding sides") {
  checkRules("die odd: 2 of -1,\n  # more\n  5, 0 of 9\nx = odd", {{-1, 2 / 3.}, {5, 1 / 3.}});
  checkRules("die rare: 999 of 0, 1\nx = 1 of rare", {{0, 0.999}, {1, 0.001}});
  checkRules("die best = highest(2d2)\nx = count(2 of best where it = 1)",
             {{0, 9 / 16.}, {1, 6 / 16.}, {2, 1 / 16.}});
  checkRules("die s: 2 a + b + a, b\nx = s.a", {{0, 0.5}, {3, 0.5}});
  checkRules("x = min(explode(d2), 4)", {{1, 0.5}, {3, 0.25}, {4, 0.25}});
  checkRules("x = explode(d100) > 200", {{0, 0.9999}, {1, 0.0001}});
  checkRules("x = highest(2d1000) > 500", {{0, 0.25}, {1, 0.75}});
}

TEST_CASE("language: a count below 1 gives no dice") {
  checkRules("p = (d3 - 2) of d1\nx = count(p) + highest(p) + lowest(p) + p",
             {{0, 2 / 3.}, {4, 1 / 3.}});
}

TEST_CASE("language: a table gives its first row that fits") {
  checkRules("table t: 2..3 -> -7, 3 -> 8,\n 4 -> 9, else -> 1\nx = t(d4)",
             {{-7, 0.5}, {1, 0.25}, {9, 0.25}});
}

TEST_CASE("language: loops count and test before each pass") {
  checkRules("for i from 3 down to 1\nx = x * 10 + i\nend", {{321, 1}});
  checkRules("for i from 2 to 1\nx = 1 / (i - 1)\nend", {{0, 1}});
  checkRules("repeat d3 - 1 times\nx += 2\nend", {{0, 1 / 3.}, {2, 1 / 3.}, {4, 1 / 3.}});
  checkRules("x = d4\nrepeat 9 times while x < 3\nx += 2\nend", {{3, 0.5}, {4, 0.5}});
  checkRules("x = 1\nrepeat 20 times\nx = x * 2\nend", {{1 << 20, 1}});
  checkRules("x = 10\nrepeat 100 times\nx += x / 10\nend\nx = x > 1000", {{1, 1}});
  checkRules("repeat 2 times\nrepeat d2 times\nx += 1\nend\nend", {{2, 0.25}, {3, 0.5}, {4, 0.25}});
  checkRules("if d2 = 1\nrepeat 3 times\nx += 1\nend\nend", {{0, 0.5}, {3, 0.5}});
}

TEST_CASE("language: a pool from before a loop can be counted inside it and after it") {
  checkRules("p = 2d2\nrepeat 2 times\nx += highest(p)\nend\nx += highest(p)",
             {{3, 0.25}, {6, 0.75}});
}

TEST_CASE("language: a loop's own limit is no cut-off if it is an input or rolled") {
  checkRules("input n: 1..9 = 2\nrepeat n times while x < 5\nx += 1\nend", {{2, 1}});
  checkRules("repeat d1 times while x < 5\nx += 1\nend", {{1, 1}});
}

TEST_CASE("language: cards are drawn without replacement") {
  const std::string deck = "deck c: 2 of ace, 2 of two, 48 of other\n";
  checkRules(deck + "x = draw(c, 2).ace", {{0, 1225 / 1326.}, {1, 100 / 1326.}, {2, 1 / 1326.}});
  checkRules(deck + "h = draw(c, d2)\nx = draw(c without h, 1).two", {{0, 25 / 26.}, {1, 1 / 26.}});
  checkRules(deck + "x = count(draw(c, 99))", {{52, 1}});
}

TEST_CASE("language: a variable may have the name of a word or a keyword") {
  checkRules("input mode: miss, hit = hit\nhit = 5\ntimes = 2\nx = (mode = hit) + hit * times",
             {{11, 1}});
}

TEST_CASE("language: what an input rules out need not make sense") {
  checkRules("input n: 0..3 = 0\nif n > 0 and 6 / n > 1\nx = d(n) / n\nend", {{0, 1}});
}

TEST_CASE("language: a file from Windows or a word processor reads as a plain one") {
  const std::string text =
      "\ufeffGame \u201cTitle\u201d\r\nMeasure X\r\n\r\nIF 1\r\n\tx\u00a0= 2D1 # \u00e9\r\nEnd";
  CHECK(oddsOf(solved(scenarioOfGame(text)), "x") == Odds{{2, 1}});
  CHECK(oddsOf(solved(scenarioOfGame("game \"\"\nmeasure d\u00e9g\u00e2ts\nheadline "
                                     "sd(D\u00c9G\u00c2TS)\nD\u00c9G\u00c2TS = 3")),
               "d\u00e9g\u00e2ts") == Odds{{3, 1}});
}

}  // namespace
}  // namespace oddsmith::test
