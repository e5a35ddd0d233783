#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

/// It hits on 11 to 19 for a d6, and on 20 for 2d6.
const std::string evenSwing = "ac=11 damage=1d6";

Figure figureFor(const std::string& model, const std::string& inputs, const std::string& text,
                 AnswerOptions options) {
  const Scenario scenario = scenarioOf(model, inputs);
  options.statistics = statisticsOf(scenario, {text});
  return answer(scenario, options).figures.front();
}

TEST_CASE("joint statistics: both engines give the figures worked out by hand") {
  // One red die shows 5 hits and a crit in 8 faces, and a white defense die blocks 1 in 6.
  const std::string shot = "attack=1r defense=white";
  for (const auto& [model, inputs, text, expected] :
       std::vector<std::tuple<std::string, std::string, std::string, double>>{
           {"d20", evenSwing, "mean(damage given outcome=crit)", 7},
           {"d20", evenSwing, "mean(damage given outcome != miss)", (9 * 3.5 + 7) / 10},
           {"d20", evenSwing, "P(outcome=crit given damage>=6)", 26. / 36 / (9. / 6 + 26. / 36)},
           {"d20", evenSwing, "sd(2*damage - 1 given outcome=hit)", 2 * std::sqrt(35. / 12)},
           {"d20", evenSwing, "mean(counter-damage-damage)", -(9 * 3.5 + 7) / 20},
           {"d20", evenSwing, "mean(damage / 4)", (9 * 3.5 + 7) / 80},
           {"d20", evenSwing, "mean(min(damage, 1) * 12.5%)", 0.0625},
           {"d20", evenSwing, "mean(1 / damage given outcome=hit)", 2.45 / 6},
           {"d20", evenSwing, "P(damage>0 and 6 / damage >= 2.5)", (9 * 2 / 6. + 1 / 36.) / 20},
           {"d20", evenSwing, "mean(ceil(damage / 4) + damage mod 2 given outcome=hit)", 11. / 6},
           {"d20", evenSwing, "P(damage >= ac)", 3. / 36 / 20},
           {"d20", evenSwing, "mean(damage) / P(outcome=hit|crit)", 3.85},
           {"d20", evenSwing, "ceil(20 / mean(damage)) - max(abs(-mean(damage)), 1) / ac",
            11 - 1.925 / 11},
           {"daoc", "evade=30", "P(outcome=evaded) / evade", 1},
           {"legion", shot, "P(crits=1 and wounds=0)", 1. / 8 / 6},
           {"legion", shot, "P(not (hits=1 or blocks>0))", 2. / 8 + 1. / 8 * 5 / 6},
           {"legion", shot, "P(successes > wounds)", 6. / 8 / 6},
           {"daoc-fight", "hp=1 damage=100 interval=2 fumble-immune",
            "mean(time_ms - 2000 * swings)", -2000}}) {
    const std::string shown = text;
    INFO(shown);
    CHECK(figureFor(model, inputs, text, {.method = Method::Exact}).estimate.value ==
          doctest::Approx(expected).epsilon(1e-12));
    // At five sigma, it misses once in a million.
    const Estimate sampled =
        figureFor(model, inputs, text, {.simulation = {.trials = 200'000}}).estimate;
    CHECK(std::abs(sampled.value - expected) <= sampled.margin() * zCheck / z95);
  }
}

TEST_CASE("joint statistics: the interval is that of the trials that meet the condition") {
  constexpr int runs = 400;
  int covered = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    const Estimate found =
        figureFor("d20", evenSwing, "mean(damage given outcome=crit)", {.simulation = {4000, seed}})
            .estimate;
    covered += found.low <= 7 && 7 <= found.high ? 1 : 0;
    CHECK(found.margin() < 0.5);  // Some 200 trials with a deviation of 2.4 give 0.33.
  }
  CHECK(std::abs(covered / double{runs} - 0.95) < allowance(0.95, runs));
}

TEST_CASE("joint statistics: a condition that never holds is said to") {
  const std::string text = "mean(damage given damage>12)";
  CHECK(figureFor("d20", evenSwing, text, {.method = Method::Exact}).missingReason ==
        "the condition never holds");
  CHECK(figureFor("d20", evenSwing, text, {.simulation = {.trials = 1000}}).missingReason ==
        "the condition never held");
  CHECK(figureFor("d20", evenSwing, "mean(damage given damage=12)",
                  {.simulation = {.trials = 10'000}})
            .missingReason == "too rare");
}

TEST_CASE("joint statistics: numbers, names and truths are not mixed up") {
  const auto refusal = [](const std::string& text) {
    return refusalOf([&] { statisticsOf(scenarioOf("d20", evenSwing), {text}); });
  };
  CHECK_HAS(refusal("mean(damage>1)"), "ask for P(damage>1)");
  CHECK_HAS(refusal("mean(damage + outcome)"), "has names");
  CHECK_HAS(refusal("P(damage>1 and hits)"), "expected <");
  CHECK_HAS(refusal("damage / 2"), "as in mean(damage)");
  CHECK_HAS(refusal("mean(damage) / reaction"), "is not a number");
  CHECK_HAS(refusal("mean(damage * 1,5)"), "with a point");
  CHECK_HAS(refusal("mean(damage - countre_damage)"), "did you mean 'counter_damage'");
  CHECK_HAS(refusal("mean(" + std::string(5000, '(')), "too long");
}

TEST_CASE("named figures work as statistics") {
  const Shell shell;
  const std::string shot =
      "legion --attack 1r --defense none --stat 'Wounds per 100 points' --exact ";
  CHECK(shell.results(shot + "--cost 25")[0]["stats"]["wounds per 100 points"]["value"] == near(3));
  CHECK(shell.results(shot)[0]["stats"]["wounds per 100 points"]["reason"] == "unset");
  CHECK_HAS(shell.output("oddsmith legion --attack 1r --defense none --find cost --until 'wounds "
                         "per 100 points = 1'"),
            "cost 75 is a tie");
}

}  // namespace
}  // namespace oddsmith::test
