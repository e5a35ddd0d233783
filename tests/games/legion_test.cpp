#include "harness/odds.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/rules/defense_roll.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith::test {
namespace {

using namespace legion;

int blocksFrom(int blocks, int surges, DefenseSurge chart, int tokens) {
  return resolveDefenseRoll(blocks, surges, chart, tokens).constant();
}

std::string notesOn(std::string_view inputs) {
  const Scenario scenario = scenarioOf("legion", inputs);
  return joined(rulesOf(scenario)->describe().notes, "\n");
}

TEST_CASE("resolveDefenseRoll with the chart converts every surge and ignores tokens") {
  CHECK(blocksFrom(2, 3, DefenseSurge::Block, 0) == 5);
  CHECK(blocksFrom(2, 3, DefenseSurge::Block, 1) == 5);
}

TEST_CASE("resolveDefenseRoll with no tokens converts nothing") {
  CHECK(blocksFrom(2, 3, DefenseSurge::None, 0) == 2);
}

TEST_CASE("resolveDefenseRoll with fewer tokens than surges converts one a token") {
  CHECK(blocksFrom(2, 3, DefenseSurge::None, 2) == 4);
}

TEST_CASE("resolveDefenseRoll with more tokens than surges converts only the surges") {
  CHECK(blocksFrom(2, 3, DefenseSurge::None, 99) == 5);
}

TEST_CASE("each Legion die shows its faces in the rulebook's proportions") {
  using Faces = std::map<std::string_view, double>;
  const std::vector<std::pair<const Die*, Faces>> rulebook{
      {&attackDie(Red), {{"crit", 1 / 8.}, {"hit", 5 / 8.}, {"surge", 1 / 8.}, {"blank", 1 / 8.}}},
      {&attackDie(Black),
       {{"crit", 1 / 8.}, {"hit", 3 / 8.}, {"surge", 1 / 8.}, {"blank", 3 / 8.}}},
      {&attackDie(White),
       {{"crit", 1 / 8.}, {"hit", 1 / 8.}, {"surge", 1 / 8.}, {"blank", 5 / 8.}}},
      {&defenseDie(Red), {{"block", 3 / 6.}, {"surge", 1 / 6.}, {"blank", 2 / 6.}}},
      {&defenseDie(White), {{"block", 1 / 6.}, {"surge", 1 / 6.}, {"blank", 4 / 6.}}}};
  constexpr std::uint64_t rolls = 300'000;
  for (const auto& entry : rulebook) {
    const Die& die = *entry.first;
    Roller roller(7);
    Faces seen;
    for (std::uint64_t i = 0; i < rolls; ++i) seen[roller.roll(die)] += 1.0 / rolls;
    CHECK(seen.size() == entry.second.size());
    for (const auto& face : entry.second) {
      const double p = face.second;
      CHECK(std::abs(seen[face.first] - p) <= allowance(p, rolls));
      const Program program =
          programOf([&](Recorder& trial) { return trial.roll(die, 1).count({face.first}); });
      checkOdds(simulate(program, {.trials = 10'000'000}).front(), {{0, 1 - p}, {1, p}});
    }
  }
}

TEST_CASE("one surge token raises a red die's mean blocks from 1/2 to 2/3") {
  checkOdds(*simulated(scenarioOf("legion-defense", "dice=r")).find("blocks"),
            {{0, 1 / 2.}, {1, 1 / 2.}});
  checkOdds(
      *simulated(scenarioOf("legion-defense", "dice=r defense-surge-tokens=1")).find("blocks"),
      {{0, 1 / 3.}, {1, 2 / 3.}});
}

TEST_CASE("with the chart surge tokens change no result and get a note") {
  for (const auto& entry :
       {std::pair{"legion", "attack=6r defense=red"}, {"legion-defense", "dice=3r2w"}}) {
    const std::string inputs =
        std::string(entry.second) + " defense-surge=block soresu uncanny-luck=1";
    const Answer plain = simulated(scenarioOf(entry.first, inputs));
    const Answer tokens = simulated(scenarioOf(entry.first, inputs + " defense-surge-tokens=3"));
    for (const Distribution& each : plain.distributions)
      CHECK(each.weights == tokens.find(each.measure)->weights);
    CHECK(plain.description.notes.empty());
    REQUIRE(tokens.description.notes.size() == 1);
    CHECK_HAS(tokens.description.notes.front(), "apply only when the defense surge is none");
  }
}

TEST_CASE("a pool is read as players write it") {
  for (const char* text : {"3r2b", "3R + 2B", "rrbrb", "3 red, 2 black", "2b3r",
                           "3 Red dice and 2 blacks", "1r 2b 2r"}) {
    CHECK(notationOf(parsePool(text)) == "3r2b");
  }
  CHECK(parsePool("100w").size() == 100);
  CHECK_HAS(refusalOf([] { parsePool("3x"); }), "expected a colour");
  CHECK_HAS(refusalOf([] { parsePool("3r +"); }), "expected a colour");
  CHECK_HAS(refusalOf([] { parsePool("60r41b"); }), "at most 100");
  CHECK_HAS(refusalOf([] { parsePool("0r"); }), "at least one die");
  CHECK_HAS(refusalOf([] { scenarioOf("legion-defense", "dice=2b"); }), "red or white");
}

TEST_CASE("an input that can have no effect gets a note that says why") {
  CHECK(notesOn(squad).empty());
  CHECK(notesOn("attack=3r defense=red impact=2") ==
        "impact has no effect: the defender has no Armor");
  CHECK_HAS(notesOn("attack=3r defense=red attack-type=melee cover=heavy backup"),
            "cover and backup have no effect: that counts in ranged attacks only");
  CHECK_HAS(notesOn("attack=3r defense=red jarkai=1"), "melee only");
  CHECK_HAS(notesOn("attack=3r defense=red dodge=1 high-velocity"), "High Velocity");
  CHECK_HAS(notesOn("attack=3r defense=red precise=1"), "no aim token");
}

TEST_CASE("more tokens than can matter change nothing") {
  const auto wounds = [](const std::string& count) {
    return oddsOf(simulated(scenarioOf(
                      "legion", "attack=4b defense=red play=simple defense-surge-tokens=" + count +
                                    " uncanny-luck=" + count + " critical=" + count)),
                  "wounds");
  };
  CHECK(wounds("1234567890123456789012345") == wounds("4"));
}

TEST_CASE("cost adds wounds per 100 points") {
  const Answer answer = simulated(scenarioOf("legion", "attack=4r defense=none cost=50"));
  REQUIRE(answer.figures.size() == 2);
  CHECK(answer.findFigure("wounds per 100 points")->estimate.value ==
        near(2 * answer.figures.front().estimate.value));
}

TEST_CASE("a volley's defender keeps a dodge that would gain nothing") {
  // Armor stops the first shot's hit in any case, so the dodge is still there for the second.
  const std::string unit = "defense=none minis=9 armor=1 dodge=1 ";
  const auto alone = [&](const std::string& pool) {
    return exactly("legion", unit + "attack=" + pool, "mean(wounds)");
  };
  CHECK(exactly("legion-volley", unit + "shot=attack=1r shot=attack=3r", "mean(wounds)") ==
        near(alone("1r") + alone("3r")));
}

TEST_CASE("a unit suffers no more wounds than it has") {
  const std::string attack = "attack=4r ram=4 defense=none minis=2 ";
  CHECK(exactly("legion", attack, "P(wounds=2)") == 1);
  CHECK(exactly("legion", attack, "P(overkill=2)") == 1);
  CHECK(exactly("legion", attack + "health=3", "P(wounds=4)") == 1);
}

TEST_CASE("best play keeps its Pierce for the defender and simple play spends it on a Guardian") {
  const std::string attack = "attack=4r pierce=1 defense=red guardian=2 ";
  CHECK(std::abs(exactly("legion", attack, "mean(wounds)") - 1.080) < 5e-4);
  CHECK(std::abs(exactly("legion", attack + "play=simple", "mean(wounds)") - 0.731) < 5e-4);
}

TEST_CASE("Block does nothing in a volley for a unit that has the chart") {
  const std::string volley =
      "defense=red defense-surge=block dodge=1 minis=2 shot=attack=1w shot=attack=3r ";
  CHECK(exactly("legion-volley", volley + "block", "mean(wounds)") ==
        near(exactly("legion-volley", volley, "mean(wounds)")));
}

}  // namespace
}  // namespace oddsmith::test
