#include "oddsmith/games/d20/notation.hpp"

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
  return refusalOf([&] { d20::Expression::parse(text); });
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
  checkTotals("2d6dl5", {{0, 1}});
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

TEST_CASE("notation: what tools disagree on is refused with both spellings") {
  CHECK_HAS(refusal("2d6ro<3"), "write ro<=3 to include 3, or ro<=2 to leave it out");
  CHECK_HAS(refusal("2d6rr>4"), "write rr>=4 to include 4, or rr>=5 to leave it out");
  CHECK_HAS(refusal("2d6r1"), "write ro1 to reroll once, or rr1 to");
  CHECK_HAS(refusal("d6rr<=6"), "for ever");
  CHECK_HAS(refusal("d0"), "at least one side");
  CHECK_HAS(refusal("4d6!kh3"), "exploding together with keep or drop");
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
