// Upgraded defense dice, wound caps, mixed thresholds and repeated volleys, worked out by hand.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

/// So many hits, against no defense.
double casualties(int landed, const std::string& unit) {
  return exactly("legion",
                 "rolled='" + joined(Strings(static_cast<std::size_t>(landed), "r:hit"), " ") +
                     "' defense=none " + unit,
                 "mean(casualties)");
}

TEST_CASE("legion: an upgrade makes white defense dice red") {
  CHECK(exactly("legion", "rolled='r:hit r:hit' defense=white defense-upgrade=1", "mean(wounds)") ==
        near(1 / 2. + 5 / 6.));
  CHECK(exactly("legion", "rolled=r:hit defense=red vaapad=2 defense-upgrade=9", "mean(blocks)") ==
        near(1.5));
}

TEST_CASE("legion: a wound cap lowers one attack, and a volley uses it once") {
  CHECK(exactly("legion", "rolled='r:hit r:hit r:crit' defense=none wound-cap=2", "mean(wounds)") ==
        2);
  // Ram makes every die a crit. The first shot does not exceed the cap, and the second uses it up.
  CHECK(exactly("legion-volley",
                "defense=none minis=20 wound-cap=2 shot='attack=2w ram=2' shot='attack=4w ram=4' "
                "shot='attack=5w ram=5 aim=1'",
                "mean(wounds)") == near(2 + 2 + 5));
}

TEST_CASE("legion: the wounded miniature falls first, and then the weakest") {
  CHECK(casualties(3, "minis=4 thresholds='2 2'") == 2);
  CHECK(casualties(4, "minis=4 thresholds='2 2'") == 3);
  CHECK(casualties(3, "minis=3 health=3 thresholds=1") == 1);
  CHECK(casualties(1, "minis=2 health=3 wounds-taken=2") == 1);
  CHECK(casualties(2, "minis=3 thresholds=4 wounds-taken=1") == 0);
  CHECK(casualties(9, "minis=4 health=2 wounds-taken=3") == 3);
  CHECK(exactly("legion", "attack=5w ram=5 defense=none minis=2 health=2 wounds-taken=1",
                "mean(overkill)") == near(2));
  CHECK_HAS(refusalOf([] { casualties(1, "minis=2 wounds-taken=2"); }), "has only 2");
  CHECK_HAS(refusalOf([] { casualties(1, "minis=1 thresholds='2 2'"); }), "lists 2 miniatures");
}

TEST_CASE("legion: a repeated volley goes on until the unit falls") {
  const Shell shell;
  const std::string volley = "oddsmith legion-volley --defense none --minis 1 --repeat ";
  // A white die hits or crits once in four.
  CHECK_HAS(shell.output(volley + "--shot attack=w --exact | tr -s ' '"), "mean(shots) 4.000");
  CHECK_HAS(shell.output(volley + "--shot attack=w --dodge 1 --outmaneuver"), "never");
  CHECK(exactly("legion-volley", "defense=none minis=1 repeat max-rounds=2 shot=attack=w",
                "P(defeated=1)") == near(7 / 16.));
  const std::string orders = shell.output(
      volley + "--shot attack=w --shot attack=b --shot attack=r --best-order --format csv");
  CHECK(orders.find("3-2-1") < orders.find("2-1-3"));
}

}  // namespace
}  // namespace oddsmith::test
