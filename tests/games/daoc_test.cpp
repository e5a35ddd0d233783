#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

double chanceOf(const std::string& outcome, const std::string& inputs) {
  return exactly("daoc", inputs, "P(outcome=" + outcome + ")");
}

TEST_CASE("shieldwall lands 36.54% of swings") {
  CHECK(chanceOf("hit|crit", "evade=20 parry=25 block=30") == near(0.3654));
}

TEST_CASE("evade 30 against three attackers is 24") {
  CHECK(chanceOf("evaded", "evade=30 attackers=3") == near(0.24));
  const Section table =
      solved(scenarioOf("daoc", "evade=30 attackers=3")).description.sections.front();
  CHECK(table.rows.front() == Strings{"evaded", "24%", "base 30, 24 with 3 attackers"});
}

TEST_CASE("a guard ignores the number of attackers") {
  for (const std::string attackers : {"1", "8"})
    CHECK(chanceOf("guarded", "guard-level=3 guard-block=40 attackers=" + attackers) == near(0.55));
}

TEST_CASE("stealth skips every defense") {
  const std::string defenses =
      "brittle-guard intercept=player evade=40 parry=40 block=40 guard-level=3 engage "
      "blade-barrier ";
  CHECK(chanceOf("hit|crit", defenses + "stealth") == near(0.87));
}

TEST_CASE("the first successful check ends the swing") {
  CHECK(chanceOf("parried", "evade=50 parry=50 block=100") == near(0.25));
  CHECK(chanceOf("blocked", "evade=50 parry=50 block=100") == near(0.25));
  CHECK(chanceOf("bodyguarded", "bodyguard phase-shift grapple evade=50") == 1);
}

TEST_CASE("a chance between 0 and 1 must carry its percent sign") {
  CHECK_HAS(refusalOf([] { scenarioOf("daoc", "evade=0.25"); }), "could mean 0.25% or 25%");
  CHECK(chanceOf("evaded", "evade=0.25%") == near(0.0025));
  CHECK(chanceOf("evaded", "evade=12.5%") == near(0.125));
}

TEST_CASE("a fight shows how often it ends beside how long it takes") {
  const Answer result = solved(scenarioOf("daoc-fight", "hp=100 max-swings=1 interval=2.5"));
  CHECK(result.figures.at(0).name == "mean(time_ms)");
  CHECK(result.figures.at(1).estimate.value == near(0.87));
  CHECK(result.highlights.at(0).name == "Still standing after 1 swing");
}

}  // namespace
}  // namespace oddsmith::test
