#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/play/strategy.hpp"

namespace oddsmith::test {
namespace {

using namespace legion;

/// Tries every token on every subset of the dice, crits included, and every way that they can land.
/// It shares nothing with the solver: even a finished roll is valued by simple play, with no
/// tokens.
class BruteForce {
 public:
  using Faces = std::vector<std::string_view>;

  BruteForce(std::string inputs, std::vector<Colour> dice, std::string goal, int perAim)
      : inputs_(std::move(inputs)),
        dice_(std::move(dice)),
        goal_(std::move(goal)),
        perAim_(perAim) {}

  std::string rolled(const Faces& faces) const {
    std::string text;
    for (std::size_t i = 0; i < faces.size(); ++i)
      text += std::string(colourNames[dice_[i]]) + ':' + std::string(faces[i]) + ' ';
    return " rolled='" + text + "' ";
  }

  /// What each first move is worth: stopping, and then each reroll.
  std::vector<double> moves(const Faces& faces, int aims, int observations) {
    if (aims + observations == 0)
      return {exactly("legion", inputs_ + rolled(faces) + "play=simple", goal_)};
    std::vector<double> scores{best(faces, 0, 0)};
    for (unsigned subset = 1; subset < 1U << faces.size(); ++subset) {
      if (aims > 0 && std::popcount(subset) <= perAim_)
        scores.push_back(reroll(faces, subset, aims - 1, observations));
      if (observations > 0 && std::popcount(subset) == 1)
        scores.push_back(reroll(faces, subset, aims, observations - 1));
    }
    return scores;
  }

  double best(const Faces& faces, int aims, int observations) {
    const std::tuple key(faces, aims, observations);
    if (!known_.contains(key))
      known_.emplace(key, std::ranges::max(moves(faces, aims, observations)));
    return known_.at(key);
  }

 private:
  double reroll(Faces faces, unsigned subset, int aims, int observations) {
    if (subset == 0) return best(faces, aims, observations);
    const auto die = static_cast<std::size_t>(std::countr_zero(subset));
    double sum = 0;
    for (const std::string_view side : attackDie(dice_[die]).sides) {
      faces[die] = side;
      sum += reroll(faces, subset & (subset - 1), aims, observations);
    }
    return sum / 8;
  }

  std::string inputs_;
  std::vector<Colour> dice_;
  std::string goal_;
  int perAim_;
  std::map<std::tuple<Faces, int, int>, double> known_;
};

std::vector<Advice> adviceOn(const std::string& inputs, const std::string& goal) {
  const Attack attack = readAttack(scenarioOf("legion", inputs).inputs());
  const Choices choices(attack.attacker, 1);
  return advise(choices, Strategy(choices, Payoffs::of(attack, Goal::parse(goal), exactSolver())));
}

TEST_CASE("best play: the advice agrees with brute force on small pools") {
  forAll(60, [] {
    const std::string inputs =
        "defense=red " +
        pick({"", "attack-surge=hit ", "attack-surge-tokens=1 ", "critical=1 ",
              "critical=1 attack-surge=hit "}) +
        pick({"", "armor=2 impact=1", "cover=heavy dodge=1", "shields=1 ram=1"});
    const std::string goal = pick({"mean(wounds)", "P(wounds>=2)"});
    const int precise = pick(0, 1);
    const int aims = pick(1, 2);
    const int observations = pick(0, 1);
    std::vector<Colour> dice;
    BruteForce::Faces faces;
    for (int die = pick(2, 3); die > 0; --die) {
      dice.push_back(colours[static_cast<std::size_t>(pick(0, 2))]);
      faces.push_back(attackDie(dice.back()).sides[static_cast<std::size_t>(pick(0, 7))]);
    }
    BruteForce brute(inputs, dice, goal, 2 + precise);
    const std::string table = inputs + brute.rolled(faces) + "aim=" + std::to_string(aims) +
                              " observe=" + std::to_string(observations) +
                              " precise=" + std::to_string(precise);
    INFO(table, " for ", goal);

    const std::vector<double> moves = brute.moves(faces, aims, observations);
    const std::vector<Advice> advice = adviceOn(table, goal);
    CHECK(std::abs(advice.front().score - std::ranges::max(moves)) < 1e-9);
    CHECK(std::abs(exactly("legion", table + " goal=" + goal, goal) - std::ranges::max(moves)) <
          1e-9);
    for (const Advice& each : advice) {
      CHECK_MESSAGE(std::ranges::any_of(
                        moves, [&](double score) { return std::abs(score - each.score) < 1e-9; }),
                    each.action);
    }
  });
}

TEST_CASE("best play: the advice is in plain words") {
  const auto first = [](const std::string& inputs) {
    return adviceOn("defense=red " + inputs, "mean(wounds)").front().action;
  };
  CHECK(first("rolled='r:hit r:blank b:surge w:blank' aim=1") ==
        "Spend an aim to reroll 1 red blank and 1 black surge");
  CHECK(first("rolled='2 red hits, r:crit' aim=1 armor=5") == "Spend an aim to reroll 2 red hits");
  CHECK(first("rolled='r:crit r:crit' aim=1") == "Reroll nothing");
  CHECK(first("rolled='r:crit w:blank' aim=1 marksman") ==
        "Reroll nothing and turn 1 blank into 1 hit");
  CHECK(first("rolled='r:crit r:hit' aim=1 lethal=1") ==
        "Reroll nothing and spend 1 aim on Lethal");
  CHECK(first("rolled='r:crit' sniper-shot") == "Reroll nothing and take the sniper shot");
  const auto declined = adviceOn("defense=red rolled='r:hit 2r:crit' sniper-shot", "mean(wounds)");
  REQUIRE(declined.size() == 2);
  CHECK(declined[0].score == near(1.5, 1e-9));
  CHECK(declined[1].action == "Reroll nothing and take the sniper shot");
  CHECK(declined[1].score == near(1, 1e-9));
}

TEST_CASE("best play: it never scores below simple play on its goal") {
  forAll(200, [] {
    const std::string goal = pick({"mean(wounds)", "P(wounds>=1)", "P(wounds>=3)"});
    const std::string inputs = randomInputs(findModel("legion")) + " goal=" + goal +
                               pick({" aim=1", " aim=2", " observe=1"});
    INFO(inputs);
    CHECK(exactly("legion", inputs + " play=best", goal) >=
          exactly("legion", inputs + " play=simple", goal) - 1e-9);
  });
}

TEST_CASE("best play: it is the default and the report says what it gains") {
  const std::string report =
      Shell().output("oddsmith legion --attack 4r --aim 2 --armor 5 --defense red --exact");
  CHECK_HAS(report, "Play: best, for mean(wounds)");
  CHECK_HAS(report, "mean(wounds)  0.49");
  CHECK_HAS(report, "Best play gains 0.171 over simple play, whose mean(wounds) is 0.327.");
}

TEST_CASE("best play: with nothing to choose no solver runs") {
  const Scenario scenario = scenarioOf("legion", "attack=33r33b34w critical=9 defense=red");
  Recorder trial;
  CHECK_NOTHROW(rulesOf(scenario)->play(trial, {}));  // There is no solver to call.
}

TEST_CASE("best play: the hardest pool of 20 dice is solved and a far larger one is refused") {
  const std::string inputs =
      "attack=7r7b6w aim=4 precise=2 observe=2 critical=3 attack-surge-tokens=4 lethal=1 marksman "
      "defense=red cover=heavy";
  const Answer best = solved(scenarioOf("legion", inputs));
  checkOdds(*simulated(scenarioOf("legion", inputs)).find("wounds"), oddsOf(best, "wounds"));
  CHECK(best.figures.front().estimate.value >
        simulated(scenarioOf("legion", inputs + " play=simple")).figures.front().estimate.high);
  CHECK_HAS(
      refusalOf([] { simulated(scenarioOf("legion", "attack=30r30b30w aim=1 defense=red")); }),
      "use play simple");
}

TEST_CASE("volley: each shot is played for the tokens that the defender has then") {
  // The first shot takes the dodge, unless it is a blank or a crit. Either way the second must be
  // played as the single attack is, against what is left.
  const std::string defender = "defense=red minis=9 ";
  const std::string shot = "attack=2r aim=1 ";
  const auto single = [&](const std::string& inputs) {
    return exactly("legion", defender + inputs, "mean(wounds)");
  };
  const double expected = single("attack=1b dodge=1") + 3 / 8. * single(shot + "dodge=0") +
                          5 / 8. * single(shot + "dodge=1");
  CHECK(exactly("legion-volley", defender + "dodge=1 shot=attack=1b shot='" + shot + "'",
                "mean(wounds)") == near(expected, 1e-9));
}

TEST_CASE("volley: it reports the chance of defeat after each shot") {
  const Answer result = solved(scenarioOf(
      "legion-volley", "defense=none minis=1 shot=attack=1b shot=attack=1b shot=attack=1b"));
  REQUIRE(result.highlights.size() == 3);
  for (std::size_t i = 0; i < 3; ++i)
    CHECK(result.highlights[i].estimate.value == near(1 - std::pow(0.5, i + 1)));
}

TEST_CASE("volley: best-order ranks the different orders") {
  // Ion should put out the shield before the crit that would spend itself on it.
  const std::string volley =
      "oddsmith legion-volley --defense none --minis 2 --shields 1 --shot 'attack=1r ram=1' --shot "
      "'attack=1r ram=1' --shot 'attack=1r attack-type=melee ion=1' ";
  const Strings rows =
      split(Shell().output(volley + "--best-order --stat 'mean(shots)' --format csv"), "\n");
  REQUIRE(rows.size() == 4);
  CHECK(rows[1].starts_with("order 1-2-3 (as given),"));
  CHECK(rows[3].starts_with("order 3-1-2,"));
}

TEST_CASE("best play: the advice always prices rerolling nothing") {
  CHECK_HAS(
      Shell().output(
          "oddsmith legion --rolled '3r:blank 3b:blank 3w:blank' --aim 1 --defense red --exact"),
      "Reroll nothing");
}

TEST_CASE("best play: 21 dice are solved exactly") {
  const Answer result = solved(scenarioOf("legion",
                                          "attack=7r7b7w aim=3 critical=2 attack-surge-tokens=1 "
                                          "precise=1 observe=2 defense=red cover=heavy"));
  CHECK(mean(*result.find("wounds")).value == near(6.965349672034, 1e-11));
  CHECK(mean(*result.find("hits")).value == near(12.0449258128, 1e-10));
  CHECK(mean(*result.find("crits")).value == near(5.9007488022, 1e-10));
}

TEST_CASE("best play: it stops when it is asked to") {
  const std::atomic<bool> stop{true};
  const Attack attack = readAttack(scenarioOf("legion", "attack=2r aim=1 defense=red").inputs());
  const Payoffs payoffs = Payoffs::of(attack, {}, exactSolver());
  CHECK_THROWS_AS(Strategy(Choices(attack.attacker, 1), payoffs, {&stop}), Interrupted);
}

}  // namespace
}  // namespace oddsmith::test
