#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

/// One that cannot hurt, and one whose every attack deals 5.
const std::string harmless = "ac=0 damage=0 ";
const std::string unerring = "ac=0 damage=5 miss-damage=5 ";

Scenario encounter(const std::string& inputs) { return scenarioOf("d20-encounter", inputs); }

/// On both engines.
void checkMeasure(const std::string& inputs, const std::string& measure, const Odds& expected) {
  INFO(inputs, ": ", measure);
  for (const Method method : {Method::Exact, Method::Simulate}) {
    const Answer found =
        answer(encounter(inputs),
               {.method = method, .simulation = {.trials = 100'000}, .measures = {measure}});
    checkOdds(*found.find(measure), expected);
  }
}

TEST_CASE("encounter: one against one is the duel") {
  const Strings fighters{"hp=12 ac=14 attack-bonus=4 damage=1d6+2 attacks=2 once-damage=d4 dodging",
                         "hp=9 ac=12 attack-bonus=5 damage=2d4 dex=3 reaction=parry shield=1",
                         "hp=15 ac=10 attack-bonus=2 damage=1d8 dex=-1 reaction=dodge resistant"};
  forAll(12, [&] {
    std::string inputs = "a='" + pick(fighters);
    inputs += "' b='" + pick(fighters);
    inputs += "' first=" + pick(Strings{"a", "b", "initiative"});
    INFO(inputs);
    for (const char* measure : {"winner", "rounds"})
      checkOdds(oddsOf(solved(encounter(inputs)), measure),
                oddsOf(solved(scenarioOf("d20-duel", inputs)), measure), 0);
  });
}

TEST_CASE(
    "encounter: each attack picks its target anew, and is credited with the hit points taken") {
  const std::string foes = " b='" + harmless + "hp=8' b='" + harmless + "hp=3' max-rounds=1";
  const auto hero = [&](const std::string& target) {
    return "a='" + unerring + "hp=9 attacks=2 target=" + target + "'" + foes;
  };
  checkMeasure(hero("weakest"), "b_hp_left", {{3, 1}});
  checkMeasure(hero("weakest"), "b2_fell", {{1, 1}});
  checkMeasure(hero("weakest"), "a1_dealt", {{8, 1}});
  checkMeasure(hero("first"), "b1_fell", {{1, 1}});
  checkMeasure(hero("random"), "b1_fell", {{0, 0.75}, {1, 0.25}});
}

TEST_CASE("encounter: those who tie on initiative roll again with their dex") {
  // With a lead of 10 it wins a roll 345 times in 400, and ties 10 times.
  const std::string slow = "b='" + unerring + "hp=5' ";
  checkMeasure("a='" + unerring + "hp=5 dex=10' " + slow + "first=initiative", "winner",
               {{0, 345 / 390.}, {1, 45 / 390.}});
  // Of four alike it must be first, and then it has an attack for each.
  checkMeasure(
      "a='" + unerring + "hp=5 attacks=3' b='" + unerring + "hp=5 count=3' first=initiative",
      "winner", {{0, 0.25}, {1, 0.75}});
}

TEST_CASE("encounter: dodging lasts until its owner's first turn, whenever that comes") {
  // A hit on 11 has one chance in four with disadvantage. It comes before that turn half the time.
  const std::string inputs = "a='hp=1 ac=11 damage=0 dodging' a='" + harmless +
                             "hp=9' b='hp=9 ac=0 damage=1' max-rounds=1 first=";
  checkMeasure(inputs + "b", "a1_fell", {{0, 0.75}, {1, 0.25}});
  checkMeasure(inputs + "a", "a1_fell", {{0, 0.5}, {1, 0.5}});
  checkMeasure(inputs + "initiative", "a1_fell", {{0, 0.625}, {1, 0.375}});
}

TEST_CASE("encounter: an area attack is rolled once, and each saves with its own ability") {
  const auto blast = [](const std::string& how, const std::string& savers) {
    return "a='" + harmless + "hp=1 area-damage=d2*8 area-dc=11 " + how + "' b='" + harmless +
           "hp=20 " + savers + "' max-rounds=1";
  };
  checkMeasure(blast("", "count=2 save-bonus=-99"), "a1_dealt", {{16, 0.5}, {32, 0.5}});
  checkMeasure(blast("area-targets=1", "count=2 save-bonus=99"), "a1_dealt", {{4, 0.5}, {8, 0.5}});
  const std::string allOrNone = "area-on-success=none area-ability=con ";
  const auto savesWith = [](double chance) {
    return Odds{{0, chance}, {8, (1 - chance) / 2}, {16, (1 - chance) / 2}};
  };
  checkMeasure(blast(allOrNone, "dex=9 dex-save=9 con-save=2 advantage"), "a1_dealt",
               savesWith(0.6));
  checkMeasure(blast(allOrNone, "magic-resistance"), "a1_dealt", savesWith(0.75));
  checkMeasure(blast(allOrNone + "area-trigger=feature", "magic-resistance"), "a1_dealt",
               savesWith(0.5));
  checkMeasure(blast("condition=stunned", ""), "a1_dealt", {{0, 1}});
}

TEST_CASE("encounter: a hit may force a save, which each target makes with its own bonus") {
  const std::string spider =
      "a='hp=1 ac=0 damage=1 rider-damage=6 rider-dc=11 rider-ability=con target=random' ";
  const std::string prey =
      "b='hp=20 ac=11 damage=0 con-save=99' b='hp=20 ac=11 damage=0 con-save=-99' ";
  checkMeasure(spider + prey + "max-rounds=1", "a1_dealt", {{0, 0.5}, {4, 0.25}, {7, 0.25}});
}

TEST_CASE("encounter: a fight that cannot end, or that a healer drags on, says so") {
  const std::string healer = "a='" + harmless + "hp=20 heal=20 heal-below=100 heals=";
  const std::string foe = "' b='" + unerring + "hp=9 count=2'";
  for (const Method method : {Method::Exact, Method::Simulate}) {
    const auto ending = [&](const std::string& inputs) {
      return answer(encounter(inputs), {.method = method, .simulation = {.trials = 1000}})
          .missingReason;
    };
    CHECK(ending("a='" + unerring + "hp=9 immune count=2' b='" + harmless + "hp=9 immune'") ==
          "never");
    CHECK(ending(healer + "1000000" + foe) == "over 10,000 rounds");
  }
  // It heals in rounds 2 to 31, and then has 10 hit points for one more.
  checkMeasure(healer + "30" + foe, "rounds", {{32, 1}});
}

TEST_CASE("encounter: what cannot be played is refused with its cause") {
  const std::string hero = "a='" + unerring + "hp=9' ";
  const auto refusal = [&](const std::string& others) {
    return refusalOf([&] { rulesOf(encounter(hero + others)); });
  };
  CHECK_HAS(refusal(""), "b is required");
  CHECK_HAS(refusal("b='" + unerring + "hp=9 count=0'"), "b has nobody");
  CHECK_HAS(refusal("b='" + unerring + "hp=9 count=20' b='" + unerring + "hp=9'"), "21 creatures");
  CHECK_HAS(refusal("b='" + unerring + "hp=9 reaction=best'"), "cannot be best");
  CHECK_HAS(refusal("b='" + unerring + "'"), "b.1.hp is required");
  CHECK_HAS(refusal("b='" + unerring + "hp=9 area-damage=8d6'"), "b.1.area-dc is required");
}

TEST_CASE("encounter: the report and the log and a search use the creatures' names") {
  const Shell shell;
  const std::string fight =
      "oddsmith d20-encounter --a 'name=Ada hp=22 " + unerring + "' --b 'name=Orc hp=5 " + unerring;
  const std::string report = shell.output(fight + "count=3' --exact");
  CHECK(report.find("P(winner=a)") < report.find("mean(rounds)"));
  CHECK_HAS(report, "b3  Orc 3");
  const std::string log = shell.output(fight + "count=3' --explain");
  CHECK_HAS(log, "Round 2: Ada's turn\n  Ada attacks Orc 2.");
  CHECK_HAS(log, "Orc 2 falls.");
  // Three deal her 10 + 5, and four deal 15 + 10.
  CHECK_HAS(shell.output(fight + "' --find b.1.count --until 'P(winner=a)=50%'"),
            "between b.1.count 3 and 4");
}

}  // namespace
}  // namespace oddsmith::test
