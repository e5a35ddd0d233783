// What people write first, each against odds that are worked out by hand.

#include "harness/games.hpp"

namespace oddsmith::test {
namespace {

Odds evenly(std::int64_t low, std::int64_t high) {
  Odds odds;
  for (std::int64_t value = low; value <= high; ++value)
    odds[value] = 1.0 / static_cast<double>(high - low + 1);
  return odds;
}

Odds trueWith(double chance) { return {{0, 1 - chance}, {1, chance}}; }

TEST_CASE("language: an if gives a value") {
  checkRules("input blast: flag\nx = 3 - (if blast then 0 else 2)", {{1, 1}});
  checkRules("r = d4\nx = if r = 1 then 10 else if r = 2 then d2 else\n 7",
             {{10, 0.25}, {1, 0.125}, {2, 0.125}, {7, 0.5}});
  checkRules("p = if d2 = 1 then 2d1 else 3d1\nx = count(p)", {{2, 0.5}, {3, 0.5}});
  checkRules("measure r: lost, won\nr = if d4 = 1 then won else lost\nx = r = won", trueWith(0.25));
  checkRules("if d2 = 1 then\nx = 1\nend", trueWith(0.5));
  checkRefused("x = if d2 = 1 then 1 else [1]", "3:27", "of one type");
}

TEST_CASE("language: mod and abs and clamp and == and lines that go on") {
  checkRules("x = d6 mod 4", {{0, 1 / 6.}, {1, 2 / 6.}, {2, 2 / 6.}, {3, 1 / 6.}});
  checkRules("x = -1 mod 5 + 10 * (1 + 7 mod 4)", {{44, 1}});
  checkRules("x = abs(d3 - 2)", {{0, 1 / 3.}, {1, 2 / 3.}});
  checkRules("x = clamp(d6, 2, 4)", {{2, 2 / 6.}, {3, 1 / 6.}, {4, 3 / 6.}});
  checkRules("x = d4 == 3", trueWith(0.25));
  checkRules("x = 1 +  # more\n  2 * max(\n 3,\n 4\n) and\n (\n1)", {{1, 1}});
}

TEST_CASE("language: a variable that every arm sets lasts after the if") {
  checkRules(
      "r = d3\nif r = 1\ny = 5\nelse if r = 2\ny = d1\nelse\nif d2 = 1\ny = 7\nelse\ny = "
      "8\nend\nend\nx = y",
      {{5, 1 / 3.}, {1, 1 / 3.}, {7, 1 / 6.}, {8, 1 / 6.}});
  checkRules("if d2 = 1\ny = 1\nelse\ny = 2\nend\nif d2 = 1\ny = 3\nend\nx = y",
             {{1, 0.25}, {2, 0.25}, {3, 0.5}});
  checkRules("repeat 2 times\nif d2 = 1\ny = 1\nelse\ny = 0\nend\ny += 1\nx += y\nend",
             {{2, 0.25}, {3, 0.5}, {4, 0.25}});
  // A name that is not read after the 'if' is free again, as it was in release 0.2.0.
  checkRules(
      "measure r: a, y\nif d2 = 1\ny = 1\nx = y\nelse\ny = 0\nx = y\nend\nr = y\nfor y from 1 to "
      "2\nend",
      trueWith(0.5));
  checkRefused("if d2 = 1\ny = 1\nelse\ny = [1]\nend\nx = y", "3:1", "give it one type");
}

TEST_CASE("language: a pool becomes a number when one is added to it") {
  checkRules("y = d6\ny += 1\nx = y", evenly(2, 7));
  checkRules("y = d2\nif y = 1\ny += 10\nend\nx = y", {{11, 0.5}, {2, 0.5}});
  checkRules("y = d2\nrepeat 3 times\ny = y + 1\nend\nx = y", evenly(4, 5));
  checkRules("y = 2d1\nn = count(y)\nfor i from 1 to 2\ny -= n\nend\nx = y", {{-2, 1}});
}

TEST_CASE("language: dice notation") {
  checkRules("x = 4d6kh3 = 18", trueWith(21 / 1296.));
  checkRules("x = 2d6! > 12",
             trueWith(6 / 36.));  // Two sixes, and half of the ten single ones.
  checkRules("x = 4dF = 4", trueWith(1 / 81.));
  checkRules("x = dF", evenly(-1, 1));
  checkRules("x = d% <= 30", trueWith(0.3));
  checkRules("x = d10000 <= 1250", trueWith(0.125));
  checkRules("x = 2d6!=7", trueWith(5 / 6.));
  checkRules("x = 1d4ro<=1 = 1", trueWith(1 / 16.));
  checkRules("x = count(2 of d2! where it > 2)", {{0, 0.25}, {1, 0.5}, {2, 0.25}});
  checkRules("df = 2\nd6kh1 = 3\nx = df + d6kh1", {{5, 1}});
}

TEST_CASE("language: sides and divisors may be rolled") {
  checkRules("x = d(d2)", {{1, 0.75}, {2, 0.25}});
  checkRules("x = 12 / d4", {{12, 0.25}, {6, 0.25}, {4, 0.25}, {3, 0.25}});
  checkRules("x = count(2 of d(2 * d2) where it = 4) = 2", trueWith(1 / 32.));
  checkRules("n = d2 - 1\nx = n > 0 and 4 / n = 4", trueWith(0.5));
  Odds sides;
  Odds quotients;
  for (int n = 1; n <= 20; ++n) {
    for (int face = 1; face <= n; ++face) sides[face] += 1 / 20. / n;
    for (int a = -7; a <= 22; ++a)
      quotients[std::llround(std::floor(static_cast<double>(a) / n))] += 1 / 600.;
  }
  checkRules("x = d(d20)", sides);
  checkRules("x = (d30 - 8) / d20", quotients);
  checkRefused("x = 6 / (d2 - 1)", "3:10", "test it first");
  checkRefused("x = d(d2 - 1)", "3:7", "1 or more");
}

TEST_CASE("language: dice are values") {
  checkRules("function gap(w)\nreturn w - w\nend\nx = gap(dice(d2))",
             {{-1, 0.25}, {0, 0.5}, {1, 0.25}});
  checkRules("w = if d2 = 1 then dice(d1) else dice(d2 + 4)\nx = w",
             {{1, 0.5}, {5, 0.25}, {6, 0.25}});
  checkRules("x = 2 of (if d2 = 1 then d1 else d2)", {{2, 0.625}, {3, 0.25}, {4, 0.125}});
  checkRules("input n: 1..5 = 2\nw = dice(n of d1 + n * 3)\nx = highest(2 of w)", {{8, 1}});
  checkRules(
      "die red: hit, blank\nfunction hits(w, n)\nreturn (n of w).hit\nend\nx = hits(dice(red), 2)",
      {{0, 0.25}, {1, 0.5}, {2, 0.25}});
  checkRules("w = dice(d1)\nrepeat 2 times\nx += w\nw = d2\nend", evenly(2, 3));
  checkRules("for w in [dice(d1), dice(d2)]\nx += w\nend", evenly(2, 3));
  checkRefused("function f(w)\nreturn 2 of w\nend\nx = f(d6)", "4:13", "dice(d6)");
  checkRefused("r = d6\nw = dice(d8 + r)\nx = w", "4:15", "must be fixed");
}

TEST_CASE("language: dice are drawn from a bag and then rolled") {
  const std::string bag =
      "die green: brain, brain, shot\ndie red: brain, 3 of shot\nbag cup: 2 of green, red\n";
  // Two of three pairs are green and red.
  checkRules(bag + "x = roll(draw(cup, 2)).brain = 2",
             trueWith(1 / 3. * 4 / 9 + 2 / 3. * 2 / 3 / 4));
  checkRules("bag cup: d1, 3 of d2\nx = roll(draw(cup, 1))", {{1, 0.625}, {2, 0.375}});
  checkRefused("bag cup: d4, d6\nx = draw(cup, 1)", "4:5", "roll(draw(cup, 1))");
}

TEST_CASE("language: the first dice are those that were joined first") {
  const std::string dice = "die red: hit, blank\ndie white: hit, 3 of blank\n";
  const std::string once = "x = reroll(p, first(p where it.blank, 1)).hit";
  checkRules(dice + "p = face(red, blank) with face(white, blank)\n" + once, trueWith(0.5));
  checkRules(dice + "p = face(white, blank) with face(red, blank)\n" + once, trueWith(0.25));
  checkRules(dice +
                 "p = face(white, blank) with face(red, blank)\nrepeat 1 times\np = reroll(p, p "
                 "where it.hit)\nend\n" +
                 once,
             trueWith(0.25));
  checkRules("x = first(3d4, 1)", evenly(1, 4));
  checkRules("p = 2d2\nx = first((p where it = 1) with (p where it = 2), 1)",
             {{1, 0.75}, {2, 0.25}});
}

TEST_CASE("language: dice are turned and set") {
  // With no hit, all three are surges or blanks.
  checkRules("die red: hit, surge\np = 3 of red\nx = turn(p, first(p where it.surge, 2), hit).hit",
             {{2, 0.125}, {3, 0.875}});
  checkRules("p = 2d2\nx = turn(p, p where it = 1, 2)", {{4, 1}});
  checkRules("x = d2 with 2 of face(d6, 5)", evenly(11, 12));
  checkRules("p = face(d4, d2)\nx = 10 * p + (reroll(p, p) = 4)",
             {{10, 0.375}, {11, 0.125}, {20, 0.375}, {21, 0.125}});
  checkRefused("x = face(d6, 7)", "3:14", "no face");
}

TEST_CASE("language: sets and runs") {
  checkRules("x = largest_set(3d6)", {{1, 120 / 216.}, {2, 90 / 216.}, {3, 6 / 216.}});
  checkRules("x = distinct(3d6)", {{3, 120 / 216.}, {2, 90 / 216.}, {1, 6 / 216.}});
  checkRules("x = longest_run(5d6) = 5", trueWith(240 / 7776.));
  checkRules("x = longest_run(5d6) >= 4", trueWith(1200 / 7776.));
  checkRules("die gaps: 1, 3\nx = longest_run(2 of gaps) + 10 * largest_set(d1 with face(d4, 1))",
             {{21, 1}});
}

TEST_CASE("language: return and break leave early") {
  checkRules(
      "function f(r)\nif r = 1\nreturn 10\nend\ny = r * 2\nif y = 4\nreturn y\nend\nreturn "
      "0\nend\nx = f(d4)",
      {{10, 0.25}, {4, 0.25}, {0, 0.5}});
  checkRules("function f()\nif d2 = 1\nreturn 2d1\nelse\nreturn 3d1\nend\nend\nx = count(f())",
             evenly(2, 3));
  checkRules(
      "function f()\nrepeat 2 times\nfor i from 1 to 2\nif d2 = 1\nreturn i\nend\nend\nend\nreturn "
      "0\nend\nx = f()",
      {{1, 0.625}, {2, 0.3125}, {0, 0.0625}});
  checkRules("repeat 3 times\nif d2 = 1\nbreak\nend\nx += 1\nend",
             {{0, 0.5}, {1, 0.25}, {2, 0.125}, {3, 0.125}});
  checkRules("for i from 1 to 2\nfor j from 1 to 9\nx += 1\nif j = 2\nbreak\nend\nend\nend",
             {{4, 1}});
  checkRules("for i from 1 to d3\nx += i\nend", {{1, 1 / 3.}, {3, 1 / 3.}, {6, 1 / 3.}});
  checkRefused("break", "3:1", "belongs in a 'for'");
  checkRefused("return 1", "3:1", "belongs in a function");
  checkRefused("function f(a)\nif a\nreturn 1\nend\nend\nx = f(1)", "3:1", "without a result");
  checkRefused("function f(a)\nreturn 1\na = 2\nreturn a\nend\nx = f(1)", "5:1",
               "no trial comes here");
}

TEST_CASE("language: an input may share its name with a die") {
  checkRules("input red: 0..5 = 2\ndie red: hit, blank\nx = (red of red).hit + red.hit * 0 + red",
             {{2, 0.25}, {3, 0.5}, {4, 0.25}});
  checkRules("die red: 1, 2\ninput red: 0..5 = 1\nx = red of red", evenly(1, 2));
}

TEST_CASE("language: decimals are exact") {
  checkRules("x = chance(12.5%)", trueWith(0.125));
  checkRules("x = chance(1 / 3)", trueWith(1 / 3.));
  checkRules("x = floor(100 * 0.29) + 100 * (0.1 + 0.2 = 0.3)", {{129, 1}});
  checkRules("x = floor(d4 * 0.35)", trueWith(0.5));
  checkRules("x = ceil(7 / d4)", {{7, 0.25}, {4, 0.25}, {3, 0.25}, {2, 0.25}});
  checkRules("x = round((d4 - 3) / 2)", {{-1, 0.25}, {0, 0.5}, {1, 0.25}});
  checkRules("x = 7 / 2 * 10 + floor(7 / 2 * 2)", {{37, 1}});
  checkRules("input p: 0%..100% = 12.5%\ninput m: 0..3 = 1.5\nq = p * m * 2\nx = chance(q)",
             trueWith(0.375));
  checkRules("x = chance(d4 * 10% + 5%)", trueWith(0.3));
  checkRules("x = chance(d20 / 40)", trueWith(10.5 / 40));
  checkRules("x = chance(d4 / (4 + d4))", trueWith(2.5 * (1 / 5. + 1 / 6. + 1 / 7. + 1 / 8.) / 4));
  checkRules("p = if d2 = 1 then 0.5 else 25%\nx = chance(min(p, 0.4))", trueWith(0.325));
  checkRules("p = 0\nrepeat 2 times\np += 25%\nx += chance(p)\nend",
             {{0, 0.375}, {1, 0.5}, {2, 0.125}});
  // 0.95 to the 30th is 0.21464.
  checkRules("p = 1\nfor i from 1 to 30\np = p * 0.95\nend\nx = floor(p * 1000 * d2)",
             {{214, 0.5}, {429, 0.5}});
  checkRefused("x = chance(25)", "3:12", "as in 25%");
  checkRefused("x = chance(d6 / 4)", "3:12", "clamp");
  checkRefused("x = d100 <= 25%", "3:13", "chance(25%)");
  checkRefused("x = d6 / 6 < 0.5", "3:5", "rounds down");
  checkRefused("if 30%\nx = 1\nend", "3:4", "chance(30%)");
  checkRefused("p = 1\nrepeat 3 times\np = p * 0.5\nend\nx = chance(p)", "4:1", "more digits");
}

TEST_CASE("language: a game of release 0.2.0 may use every new word as a name") {
  for (const std::string word :
       {"kind",   "use",  "figure",   "bag",  "mod",  "then",   "in",   "break", "return",
        "chance", "pick", "first",    "turn", "face", "roll",   "dice", "abs",   "floor",
        "round",  "up",   "position", "name", "daoc", "lowest", "p",    "mean"}) {
    checkRules(replaced("@ = 2\n@ += 1\nx = max(@ - 1, @ of d1) * @", "@", word), {{9, 1}});
    checkRules(
        replaced("input @: 1..3 = 2\nfor i from @ to @\nrepeat @ times while @\nx += @\nend\nend",
                 "@", word),
        {{4, 1}});
    checkRules(replaced("input m: @, other = @\ndie s: @\nx = (m = @) + s.@", "@", word), {{2, 1}});
    checkRules(replaced("function @(a)\nreturn a + 1\nend\nx = @(d1 = 1) + @(1)", "@", word),
               {{4, 1}});
    checkRules(replaced("for @ from 1 to 2\nx += @\nend", "@", word), {{3, 1}});
  }
}

}  // namespace
}  // namespace oddsmith::test
