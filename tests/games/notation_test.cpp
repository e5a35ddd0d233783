#include "oddsmith/dice/notation/expression.hpp"

#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

void checkTotals(const std::string& expression, const Odds& expected) {
  INFO(expression);
  const Scenario scenario = scenarioOf("dice", "expression='" + expression + "'");
  checkOdds(*solved(scenario).find("total"), expected);
  checkOdds(*simulated(scenario).find("total"), expected);
}

std::string refusal(const std::string& text) {
  return refusalOf([&] { dice::Expression::parse(text); });
}

TEST_CASE("notation: products bind tighter than sums and brackets tighter still") {
  checkTotals("1 + d2 * 3", {{4, 0.5}, {7, 0.5}});
  checkTotals("(1 + D2) * 3", {{6, 0.5}, {9, 0.5}});
  checkTotals("d2*d2", {{1, 0.25}, {2, 0.5}, {4, 0.25}});
  checkTotals("10-2-3", {{5, 1}});
}

TEST_CASE("notation: division rounds down") {
  checkTotals("d4/2", {{0, 0.25}, {1, 0.5}, {2, 0.25}});
  checkTotals("-d4/(1+1)", {{-2, 0.5}, {-1, 0.5}});
}

TEST_CASE("notation: dh and dl drop dice") {
  checkTotals("2d4dh", {{1, 7 / 16.}, {2, 5 / 16.}, {3, 3 / 16.}, {4, 1 / 16.}});
  checkTotals("3d2dl2", {{1, 1 / 8.}, {2, 7 / 8.}});
  checkTotals("3d2dl1", {{2, 1 / 8.}, {3, 3 / 8.}, {4, 4 / 8.}});
  CHECK(exactly("dice", "expression=4d6dl1", "mean(total)") == near(15869 / 1296.));
}

TEST_CASE("notation: rerolls take a face or a bound") {
  checkTotals("d4rr2", {{1, 1 / 3.}, {3, 1 / 3.}, {4, 1 / 3.}});
  checkTotals("d4rr>=3", {{1, 0.5}, {2, 0.5}});
  checkTotals("d2ro>=2", {{1, 0.75}, {2, 0.25}});
}

TEST_CASE("notation: a die that always explodes is refused") {
  CHECK_HAS(refusal("d1!"), "for ever");
}

TEST_CASE("notation: what tools disagree on is refused with spellings that work") {
  CHECK_HAS(refusal("2d6ro<3"), "write 2d6ro<=3 to include 3, or 2d6ro<=2 to leave 3 out");
  CHECK_HAS(refusal("2d6r1"), "write 2d6ro1 to reroll once, or 2d6rr1 to");
  CHECK_HAS(refusal("4d6!kh3"), "write 4d6!!kh3");
  CHECK_HAS(refusal("d66"), "write 10*d6+d6 for tens and units, or d(66)");
  CHECK_HAS(refusal("2d6>=7"), "the statistic 'P(total>=7)'");
  for (const std::string text : {"2d6rr>4", "2d6r", "2d6r<3", "d6r<7", "2d6r>=5", "d6rr<=6", "3d0",
                                 "3d6!>5", "3d6!>=7", "5d10>7", "5d10<3", "5d10cs>=8", "5d10cs>7",
                                 "5d10!cs8", "2d66", "{4d6}kh3", "max(2d6)", "2(1d6)", "4d6!dl"}) {
    const std::string message = split(refusal(text), "\n").at(0);
    INFO(text, ": ", message);
    const std::size_t first = message.find("; write ");
    REQUIRE(first != std::string::npos);
    for (const std::string& offer : split(replaced(message.substr(first + 8), ", or ", "\n"), "\n"))
      CHECK(refusal(split(offer, " ").at(0)).empty());
  }
}

TEST_CASE("notation: the rarer spellings combine") {
  checkTotals("(d2-1)d2kh", {{0, 0.5}, {1, 0.25}, {2, 0.25}});
  checkTotals("3d2kh2>=2", {{0, 1 / 8.}, {1, 3 / 8.}, {2, 4 / 8.}});
  checkTotals("d{1,1,5}ro1", {{1, 4 / 9.}, {5, 5 / 9.}});
  checkTotals("d2!!max3=3", {{0, 0.5}, {1, 0.5}});
  checkTotals("{1,d2+1,9}dh1dl1", {{2, 0.5}, {3, 0.5}});
  checkTotals("(1+1)d(3-2) - max(1, 2, 0)", {{0, 1}});
  // Five faces in six go on, so 30 explosions would fall 0.4% short of 3.5 / (1/6).
  CHECK(exactly("dice", "expression=d6!>=2", "mean(total)") == near(21, 1e-8));
}

TEST_CASE("notation: what is never meant is refused with what may have been") {
  for (const auto& [text, cause] :
       {std::pair("2d6dl5", "none of the dice"),
        {"4d6kh0", "none of the dice"},
        {"1d4d6", "(1d4)d6"},
        {"8d6 d4", "8d6+d4"},
        {"3d6<=12", "every die passes"},
        {"6d10>=8+1", "(6d10>=8)+1 to count the dice first, or 6d10>=9"},
        {"5+1d20>=15", "5+(1d20>=15)"},
        {"3d6!=5", "3d6!>=5"},
        {"6#4d6kh3", "repeat a roll"},
        {"1d8+25/19-20", "crit-min 19"},
        {"1d6/7", "always gives 0"},
        {"2d6 fier", "'fire'"}})
    CHECK_HAS(refusal(text), cause);
  checkTotals("1d2>=2+1d2>=2", {{0, 0.25}, {1, 0.5}, {2, 0.25}});
  checkTotals("1d2>=2[edge]+1", {{1, 0.5}, {2, 0.5}});
  CHECK(dice::Expression::parse("2d6ro7min1max6kh2 # luck").unused ==
        Strings{"# luck", "ro7", "kh2", "min1", "max6"});
}

TEST_CASE("notation: it is restated in words") {
  CHECK(dice::Expression::parse("4d6ro1k3 + 2 fire").inWords() ==
        "4 dice of 6 sides (rerolling 1 once, keeping the highest 3) plus 2 as fire damage");
}

TEST_CASE("notation: an error points at the place") {
  CHECK_HAS(refusal("2d6 + x"), "\n  2d6 + x\n        ^");
  CHECK_HAS(refusal("d6/d4"), "positive constant");
  CHECK_HAS(refusal("d6/0"), "positive constant");
  CHECK_HAS(refusal("(d6"), "expected ')'");
  CHECK_HAS(refusal("d6)"), "never opened");
  CHECK_HAS(refusal("d6[bless"), "never closed");
  CHECK_HAS(refusal("4d6kh3ro1"), "in this order");
  CHECK_HAS(refusal("2d"), "number of sides");
}

}  // namespace
}  // namespace oddsmith::test
