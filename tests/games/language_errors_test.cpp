#include "harness/games.hpp"

namespace oddsmith::test {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  return joined(Strings(times, std::string(text)), "");
}

TEST_CASE("language: an error shows its line with a caret") {
  CHECK(refusalOf([] { solved(scenarioOfRules("die red: hit\nshot = red\nx = shot.hits")); }) ==
        "my.odds:5:10: no die in 'shot' has the symbol 'hits'; did you mean 'hit'?\n"
        "  x = shot.hits\n"
        "           ^");
}

TEST_CASE("language: all of a file's errors come at once and in order") {
  const auto linesOf = [](const std::string& rules) {
    std::vector<int> lines;
    try {
      scenarioOfRules(rules);
    } catch (const InputError& error) {
      for (const Diagnostic& each : error.diagnostics()) {
        CHECK(each.span.value().file == "my.odds");
        lines.push_back(static_cast<int>(each.span.value().line));
      }
    }
    return lines;
  };
  CHECK(linesOf("x = (1\nx = 2\nif d6 => 3\nx = 1 % 5\nend") == std::vector{3, 5, 6});
  CHECK(linesOf("x = y\nx = count(3)\nif 0\nx = d6.hit\nend\nx = nothing(1)") ==
        std::vector{3, 4, 6, 8});
  // One mistake is one error, however often its result is used.
  CHECK(linesOf("a = y\nb = a + 1\nx = count(a) + b") == std::vector{3});
}

TEST_CASE("language: mistakes of syntax say what to write") {
  checkRefused("if d6 > 3\nx = 1", "3:1", "this 'if' has no 'end'");
  checkRefused("x = 1\nend", "4:1", "has no 'if'");
  checkRefused("if d6 = 3 then x = 1\nend", "3:16", "on the next line");
  checkRefused("x = if d6 = 3 then 1", "3:21", "expected 'else'");
  checkRefused("x = 7 % 3", "3:7", "a mod b");
  checkRefused("x = 1 < d6 < 5", "3:12", "1 < x and x < 5");
  checkRefused("x = d6 \u2013 1", "3:8", "long dash");
  checkRefused("x = 1.5", "3:5", "floor(1.5)");
  checkRefused("x = (1 + 2", "3:11", "expected ')'");
  checkRefused("say \"lost", "3:10", "no closing quote");
  checkRefused("if 1\ninput n: flag\nend", "4:1", "outside all blocks");
  checkRefused("input n: 1..6", "3:14", "default");
  checkRefused("input n: 1..6 = 7", "3:17", "from 1 to 6");
  checkRefused("input w: dice = 2d", "3:17", "number of sides");
  checkRefused("headline mean(y)", "3:10", "no measure 'y'");
  CHECK_HAS(refusalOf([] { scenarioOfGame("measure x"); }), "begins with its title");
  CHECK_HAS(refusalOf([] { scenarioOfGame("game \"\""); }), "reports nothing");
  CHECK_HAS(refusalOf([] { scenarioOfGame("\xff\xfeg"); }), "my.odds:1: this is not UTF-8");
}

TEST_CASE("language: what would give a number that nobody means is refused") {
  checkRefused("x = highest(d20, d20)", "3:18", "max(d20, d20)");
  checkRefused("x = count(5d6 where it = 5 or 6)", "3:31", "it = 5 or it = 6");
  checkRefused("x = reroll(3d6, 3d6 where it = 1)", "3:17", "name the pool first");
  checkRefused("x = count(5d6 >= 4)", "3:11", "5d6 where it >= 4");
  checkRefused("x = count(4d6kh3)", "3:11", "highest(4d6, 3)");
  checkRefused("x = x d6", "3:7", "n of d6");
}

TEST_CASE("language: slips of names say what was meant") {
  checkRefused("measure result: bad, critical\nreslt = critical", "4:1", "did you mean 'result'?");
  checkRefused("if d2 = 1\ny = 1\nend\nx = y", "6:5", "end of its block");
  checkRefused("x = n\ninput n: flag", "3:5", "further down");
  checkRefused("input n: 1..6 = 2\nn -= 1", "4:1", "copy it first");
  checkRefused("function f(a)\nreturn f(a)\nend", "4:8", "cannot use itself");
  checkRefused("function f(a)\nreturn x\nend", "4:8", "as an argument");
  checkRefused("x = higest(2d6)", "3:5", "did you mean 'highest'?");
  checkRefused("x = max(2d6)", "3:5", "highest(pool)");
  checkRefused("x = it", "3:5", "after 'where'");
  checkRefused("measure x", "3:9", "already used on line 2");
}

TEST_CASE("language: kinds are checked even where the inputs switch a line off") {
  const std::string start = "input on: flag\ninput mode: a, b = a\nmeasure r: c, e\ndie red: hit\n";
  const auto checkOff = [&](const std::string& line, const std::string& place,
                            std::string_view words) {
    checkRefused(start + "if on\n" + line + "\nend", place, words);
    checkRefused(start + "for i from 1 to on\n" + line + "\nend", place, words);
  };
  checkOff("x = count(5 - x of d10)", "8:11", "did you mean (5 - x) of d10?");
  checkOff("x = 2 of red", "8:5", "has symbols, not numbers");
  checkOff("x = red.hat", "8:9", "did you mean 'hit'?");
  checkOff("x = mode + 1", "8:5", "this is a word");
  checkOff("x = mode = c", "8:12", "its words are a and b");
  checkOff("r = a", "8:5", "its own words: c or e");
  checkOff("x = 6 / 0", "8:9", "1 or more");
  checkOff("x = count(3d6 where it > d6)", "8:26", "nothing may be rolled");
  checkOff("p = d6\np += d6\nx = count(p)", "10:11", "'with' joins pools");
}

TEST_CASE("language: what a trial can run into names its line") {
  checkRefused("repeat 5 times while x < 6\nx += d2\nend", "3:1",
               "can still be going after 5 passes");
  checkRefused("x = (d2 * 200) of d6", "3:5", "more than 255 dice");
  checkRefused("repeat 2 times\nx += count((d2 * 200) of d2 where it = 1)\nend", "4:12",
               "more than 255 dice");
  checkRefused("repeat d2 * 9000 times\nend", "3:8", "10,000 times");
  checkRules("x = count((d2 * 200 * (d1 = 2)) of d6)", {{0, 1}});
}

TEST_CASE("language: what is huge or deep or endless or overflows is refused at its line") {
  checkRefused(repeated("# a comment\n", 30'000), "21", "256 KiB");
  checkRefused("x = " + repeated("(", 5000), "3:38", "32 deep");
  checkRefused(repeated("if 1\n", 5000), "36:1", "32 deep");
  checkRefused("repeat 10000 times while 1\nend", "3:1", "can still be going");
  checkRefused("for i from 1 to 2000000000\nend", "", "2,000,000 steps");
  checkRefused("repeat 10000 times\nrepeat 10000 times\nx = d6\nend\nend", "",
               "repeat fewer times");
  checkRefused("x = 99999999999999999999", "3:5", "2,147,483,647");
  checkRefused("x = d6\nrepeat 50 times\nx = x * x\nend", "5:5", "32 bits");
  checkRefused("x = 2 of d(1001)", "3:12", "1,000 sides");
  checkRefused("x = d10001", "3:5", "10,000");
  checkRefused("x = explode(d1)", "3:5", "for ever");
  checkRefused("die big = 2d1000\nx = big", "3:11", "1,999 faces");
  checkRefused("p = 9d6\nfor i from 1 to 5000\np = p without d6\nend\nx = p", "5:5",
               "which is the limit");

  std::string calls = "function f0(a)\nreturn a\nend\n";
  for (int i = 1; i < 60; ++i)
    calls += fmt::format("function f{0}(a)\nreturn f{1}(f{1}(a))\nend\n", i, i - 1);
  checkRefused(calls + "x = f59(1)", "", "2,000,000 steps");
  for (int i = 60; i < 900; ++i)
    calls += fmt::format("function f{0}(a)\nreturn f{1}(a)\nend\n", i, i - 1);
  checkRefused(calls + "x = f899(1)", "", "nest too deep");
}

TEST_CASE("language: a game that is too large to solve names the line and what it holds") {
  const std::string rules =
      "a = sum(d1000)\nb = sum(d1000)\nc = sum(d1000)\nx = (a < b) * c + (c < a) * b + (b < c) * a";
  const std::string message = refusalOf([&] { solved(scenarioOfRules(rules)); });
  CHECK_HAS(message, "my.odds:6");
  CHECK_HAS(message, "holding a and b");
}

}  // namespace
}  // namespace oddsmith::test
