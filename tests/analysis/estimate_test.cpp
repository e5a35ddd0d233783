#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

const Distribution d4{.values = {1, 2, 3, 4}, .weights = {0.25, 0.25, 0.25, 0.25}};

TEST_CASE("Wilson's interval matches Newcombe's worked examples") {
  const auto check = [](std::uint64_t trials, double count, double low, double high) {
    const Estimate found = share({.trials = trials}, count);
    CHECK(std::abs(found.low - low) < 5e-5);
    CHECK(std::abs(found.high - high) < 5e-5);
  };
  check(263, 81, 0.2553, 0.3662);
  check(148, 15, 0.0624, 0.1605);
  check(29, 1, 0.0061, 0.1718);
  check(20, 0, 0, 0.1611);
}

TEST_CASE("the statistics of a d4 have their closed forms") {
  CHECK(mean(d4).value == near(2.5));
  CHECK(deviation(d4).value == near(std::sqrt(15. / 12)));
  CHECK(quantile(d4, 0.5).value == 2);
  CHECK(quantile(d4, 0.51).value == 3);
  CHECK(quantile(d4, 0.9).value == 4);
  CHECK(mean(d4).margin() == 0);
  CHECK(weightsAtLeast(d4) == std::vector{1.0, 0.75, 0.5, 0.25});
}

TEST_CASE("a mean's margin is 1.96 standard errors") {
  const Distribution coin{.values = {0, 1}, .weights = {500'000, 500'000}, .trials = 1'000'000};
  CHECK(mean(coin).margin() == near(1.96 * 0.5 / 1000, 1e-4));
}

TEST_CASE("trials that all agree still leave a margin") {
  const Distribution same{.values = {3}, .weights = {100}, .trials = 100};
  CHECK(mean(same).margin() > 0.03);
}

TEST_CASE("precision holds every probability's interval within the bound") {
  const Answer result = answer(scenarioOf("legion", squad), {.precision = 0.002});
  for (const Distribution& each : result.distributions) {
    for (const double weight : weightsAtLeast(each)) CHECK(share(each, weight).margin() <= 0.002);
  }
  CHECK(result.trials < 1.1 * 0.25 * std::pow(1.96 / 0.002, 2));
}

TEST_CASE("an interval on a difference covers when the two sides err in opposite directions") {
  const auto coverage = [](const Scenario& base, const Scenario& other) {
    constexpr std::uint64_t seeds = 1000;
    const auto differenceOf = [&](const auto& answerTo) {
      return difference(answerTo(other).figures.front().estimate,
                        answerTo(base).figures.front().estimate);
    };
    const double truth = differenceOf(solved).value;
    double covered = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const Estimate found =
          differenceOf([&](const Scenario& each) { return simulated(each, 4000, seed); });
      if (found.low <= truth && truth <= found.high) covered += 1.0 / seeds;
    }
    return covered;
  };
  const std::string fighter = "'hp=20 ac=14 attack-bonus=5 damage=1d8+3' ";
  const std::string duel = "a=" + fighter + "b=" + fighter;
  CHECK(coverage(scenarioOf("d20-duel", duel), scenarioOf("d20-duel", duel + "first=b")) >= 0.93);
  CHECK(coverage(scenarioOf("dice", "expression=10+1d6"),
                 scenarioOf("dice", "expression=17-1d6")) >= 0.93);
}

}  // namespace
}  // namespace oddsmith::test
