#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "oddsmith/games/catalog.hpp"

namespace oddsmith::test {
namespace {

/// Checks on random attacks that going from one setting to the other never raises the mean wounds.
void checkNeverRaises(const std::string& from, const std::string& to,
                      const std::string& given = "") {
  forAll(80, [&] {
    const std::string inputs = randomInputs(findModel("legion")) + " play=simple " + given + ' ';
    INFO(inputs);
    CHECK(exactly("legion", inputs + to, "mean(wounds)") <=
          exactly("legion", inputs + from, "mean(wounds)") + 1e-12);
  });
}

// Soresu's par rises with the tokens, so with it one more token can bring on a bad reroll.
TEST_CASE("a defense surge token never raises the mean wounds") {
  checkNeverRaises("defense-surge-tokens=0", "defense-surge-tokens=1", "soresu=false");
  checkNeverRaises("defense-surge-tokens=1", "defense-surge-tokens=2", "soresu=false");
}

TEST_CASE("heavier cover never raises the mean wounds") {
  checkNeverRaises("cover=light", "cover=heavy");
}

TEST_CASE("less Pierce never raises the mean wounds") {
  checkNeverRaises("pierce=2", "pierce=1", "lethal=0");
}

TEST_CASE("enough surge tokens are the surge chart") {
  forAll(60, [] {
    const std::string inputs = randomInputs(findModel("legion")) + " play=simple";
    INFO(inputs);
    checkOdds(oddsOf(solved(scenarioOf("legion",
                                       inputs + " defense-surge=none defense-surge-tokens=200")),
                     "wounds"),
              oddsOf(solved(scenarioOf("legion", inputs + " defense-surge=block")), "wounds"), 0);
  });
}

}  // namespace
}  // namespace oddsmith::test
