// Whole turns, damage types and conditions, against figures worked out by hand.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

double meanDamage(const std::string& inputs) { return exactly("d20", inputs, "mean(damage)"); }

/// A d20 alone reaches 11 half of the time.
double hitChance(const std::string& inputs) { return meanDamage("ac=11 damage=1 " + inputs); }
double saveChance(const std::string& inputs) {
  return exactly("d20-save", "dc=11 " + inputs, "P(saved=1)");
}

std::string refusalFor(const std::string& model, const std::string& inputs) {
  return refusalOf([&] { solved(scenarioOf(model, inputs)); });
}

TEST_CASE("turn: once-damage goes to the first hit") {
  // Each of two attacks hits 65% of the time, and crits 5%.
  const double weapon = 2 * (0.65 * 7.5 + 0.05 * 3.5);
  const double sneak = (1 + 0.35) * (0.65 + 0.05) * 10.5;
  const std::string rogue = "ac=15 attack-bonus=7 attacks=2 ";
  CHECK(meanDamage(rogue + "damage=1d6+4 once-damage=3d6[sneak]") == near(weapon + sneak));
  CHECK_HAS(refusalFor("d20", rogue + "damage=1d6+4+3d6[Sneak]"), "once-damage");
  CHECK(refusalFor("d20", "ac=15 damage=1d6+3d6[sneak]").empty());
}

TEST_CASE("turn: strikes take what they leave out from the scenario") {
  CHECK(hitChance("advantage strike='attacks=2' strike='advantage=no damage=10'") ==
        near(2 * 0.75 + 5));
  CHECK(hitChance("crit-damage=d3 miss-damage=4") == near(0.5 + 0.05 * 2 + 0.5 * 4));
  CHECK_HAS(refusalFor("d20", "ac=1 attacks=2 strike=damage=1"), "its own attacks");
  CHECK_HAS(refusalFor("d20", "ac=1 strike=attacks=2"), "strike.1.damage is required");
  CHECK_HAS(refusalFor("d20", "ac=1 damage=1 strike=attacks=99 strike=attacks=2"),
            "100 attacks at most");
}

TEST_CASE("turn: resistances go by type") {
  CHECK(hitChance("damage='5 fire + 3 cold' resistant=fire") == near(0.5 * 5));
  CHECK(hitChance("damage=5[fire]+3[cold] resistant") == near(0.5 * 3));
  CHECK(hitChance("damage=5[fire]-3") == near(0.5 * 2));
  CHECK_HAS(refusalFor("d20", "ac=1 damage=1d8[fire]+3 immune=fire"), "a term has no damage type");
  CHECK_HAS(refusalFor("d20", "ac=1 damage=1 immune=fir"), "'fire'");
  CHECK_HAS(solved(scenarioOf("d20", "ac=1 damage=1 immune=fire")).description.notes.at(0),
            "no such type");
  CHECK(exactly("d20-save", "dc=11 damage='9 fire + 4 cold' vulnerable=fire", "mean(damage)") ==
        near((22 + 10) / 2.));
  CHECK(
      exactly(
          "d20-move",
          "path='0,0 1,0 2,0' ac=11 immune=cold enemy='at=0,1 damage=1[cold] once-damage=6[acid]'",
          "mean(damage)") == near(3));
}

TEST_CASE("turn: armor class and bonus read as a stat block prints them") {
  CHECK(meanDamage("ac='15 (natural armor)' attack-bonus='+5 to hit' hp='9 (2d8)' damage=1") ==
        near(0.55));
}

TEST_CASE("conditions: each built-in one gives its figure") {
  CHECK(hitChance("condition=dodging") == near(0.25));
  CHECK(saveChance("condition=dodging") == near(0.75));
  CHECK(hitChance("condition=disengaging attack-type=opportunity") == 0);
  CHECK(saveChance("condition=magic-resistance") == near(0.75));
  CHECK(saveChance("condition=magic-resistance trigger=trap") == near(0.5));
  CHECK(saveChance("condition=war-caster trigger=concentration") == near(0.75));
  // A d4 is worth 2.5 points of 20.
  CHECK(hitChance("attacker-condition=blessed,blessed") == near(0.625));
  CHECK(saveChance("condition=blessed") == near(0.625));
  CHECK(hitChance("attacker-condition=baned") == near(0.375));
  CHECK(saveChance("condition=baned") == near(0.375));
  CHECK(hitChance("attacker-condition=poisoned") == near(0.25));
  CHECK(saveChance("condition=poisoned") == near(0.5));
  for (const std::string name : {"blinded", "restrained"}) {
    CHECK(hitChance("attacker-condition=" + name) == near(0.25));
    CHECK(hitChance("condition=" + name) == near(0.75));
  }
  CHECK(saveChance("condition=restrained") == near(0.25));
  CHECK(saveChance("condition=restrained ability=con") == near(0.5));
  CHECK(hitChance("attacker-condition=invisible") == near(0.75));
  CHECK(hitChance("condition=invisible") == near(0.25));
}

TEST_CASE("conditions: dodging written by a user gives the built-in figures") {
  const std::string rows =
      "condition.1.name=weaving condition.1.gives=disadvantage condition.1.to=attacks-on-it "
      "condition.1.until=turn-start "
      "condition.2.name=weaving condition.2.gives=advantage condition.2.to=its-saves "
      "condition.2.ability=dex";
  CHECK(hitChance(rows) == hitChance("dodging"));
  CHECK(saveChance(rows) == saveChance("dodging"));
  CHECK(saveChance(rows + " ability=wis") == saveChance("dodging ability=wis"));
  const auto winChance = [](const std::string& b) {
    return exactly("d20-duel", "a='hp=2 ac=11 damage=1' b='hp=2 ac=11 damage=1 " + b + "'",
                   "P(winner=a)");
  };
  CHECK(winChance(rows) == winChance("dodging"));
  CHECK(winChance(rows) < winChance(""));
  CHECK_HAS(refusalFor("d20-save", "dc=1 condition=blesed"), "'blessed'");
  CHECK_HAS(refusalFor("d20-save", "dc=1 condition='name=x gives=1'"), "both gives and to");
}

TEST_CASE("duel: conditions end when they say") {
  // Between equals who fall at one hit, the first wins 2/3. Here its first attack is 3/4 or 1/2.
  const auto winChance = [](const std::string& until) {
    return exactly("d20-duel",
                   "a='hp=1 ac=11 damage=1' b='hp=1 ac=11 damage=1' a.condition='name=x "
                   "gives=advantage to=its-attacks until=" +
                       until + "'",
                   "P(winner=a)");
  };
  CHECK(winChance("turn-start") == near(2 / 3.));
  CHECK(winChance("turn-end") == near(0.75 + 0.25 / 3));
  CHECK(winChance("never") == near(0.75 / (1 - 0.25 * 0.5)));
}

TEST_CASE("duel: initiative mixes the two orders") {
  const std::string duel =
      "a='hp=9 ac=12 damage=d6 dex=2 reaction=parry dodging' b='hp=7 ac=11 dex=-1 reaction=dodge "
      "dodging strike=damage=d4 strike=damage=2 once-damage=1' first=";
  // Three points ahead, a is higher in 247 of 400 ways and ties in 17.
  const double first = 247.0 / (400 - 17);
  for (const std::string statistic : {"P(winner=a)", "mean(rounds)", "mean(hp_left)"}) {
    const auto with = [&](const std::string& who) {
      return exactly("d20-duel", duel + who, statistic);
    };
    CHECK(with("initiative") == near(first * with("a") + (1 - first) * with("b"), 1e-9));
  }
  // Half the time a's first attack ends it. Otherwise it has taken a point for each hit of b's.
  CHECK(exactly("d20-duel", "a='hp=50 ac=11 damage=1' b='hp=1 ac=11 damage=1'", "mean(hp_left)") ==
        near(49.5, 1e-9));
}

TEST_CASE("turn: files give strikes and conditions, and builds are drawn as lines") {
  const Shell shell;
  shell.write("a.toml", R"toml([[scenario]]
model = "d20-duel"
max-rounds = 1
b = { hp = 3, ac = 11, damage = 0, resistant = ["fire", "cold"] }
expect = ["P(winner=a) = 0.5625 +- 1e-12"]
[scenario.a]
hp = 1
ac = 1
strike = [{ damage = "4 fire" }, { damage = 1 }]
condition = ["war-caster", { name = "keen", gives = "advantage", to = ["its-attacks", "its-saves"] }]
)toml");
  CHECK_HAS(shell.output("oddsmith check a.toml"), "1 check passed");
  const std::string chart = shell.output("oddsmith run examples/builds.toml --exact --format svg");
  CHECK_HAS(chart, "Average damage taken by armor class");
  CHECK_HAS(chart, "rogue");
}

}  // namespace
}  // namespace oddsmith::test
