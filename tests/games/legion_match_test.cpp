#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

/// A red attack die succeeds 6 times in 8, and a white defense die fails 5 times in 6.
constexpr double redWounds = 6. / 8 * 5 / 6;

class MatchShell : public Shell {
 public:
  MatchShell() {
    write("cards.toml", R"(card = [
  { name = "Gunner", type = "unit", cost = 50, slots = ["gear"], stats = { defense = "white" }, weapons = [{ name = "Gun", range = [1, 2], dice = "1r" }] },
  { name = "Mob", type = "unit", cost = 30, slots = ["gear"], stats = { minicount = 3, defense = "white" }, keywords = { Odd = true } },
  { name = "=<b>Wall", type = "unit", cost = 10, slots = ["laser"], stats = { hp = 2, defense = "red" } },
  { name = "Squad", type = "unit", kind = "trooper", cost = 40, stats = { minicount = 4, defense = "white", courage = 1 }, keywords = { Regenerate = 1 } },
  { name = "Robots", type = "unit", kind = "droid trooper", cost = 40, stats = { minicount = 4, defense = "white", courage = 1 }, keywords = { "Immune: Melee" = true } },
  { name = "Laser", type = "upgrade", kind = "laser", cost = 5, unreleased = "Aug 2026" },
  { name = "Cannon", type = "upgrade", kind = "gear", cost = 10, weapons = [{ name = "Cannon", range = [1, 4], dice = "2r", keywords = { cycle = true } }] },
  { name = "Rocket", type = "upgrade", kind = "gear", cost = 8, uses = "expend", weapons = [{ name = "Rocket", range = [1, 4], dice = "3r" }] },
  { name = "Flamer", type = "upgrade", kind = "gear", cost = 40, for = "Gunner", weapons = [{ name = "Flamer", range = [1, 3], dice = "1r", keywords = { Spray = true } }] },
  { name = "Crate", type = "upgrade", kind = "gear", for = "Mob", keywords = { Cache = "Dodge 1" } },
])");
    write("mine.txt", "2x Gunner\nGunner + Rocket\nGunner");
    write("theirs.txt", "Mob\nown3");
  }

  /// What follows the program's name.
  std::string printed(const std::string& arguments) const {
    return output("ODDSMITH_CARDS=cards.toml oddsmith " + arguments);
  }

  std::vector<double> headlines(const std::string& arguments, const std::string& name) const {
    std::vector<double> values;
    for (const json& each : json::parse(printed(arguments + " --format json"))
                                .at("results")
                                .get<std::vector<json>>()) {
      const json& value = each.at("stats").at(name).at("value");
      values.push_back(value.is_null() ? -1 : value.get<double>());
    }
    return values;
  }
};

void checkAll(const std::vector<double>& found, const std::vector<double>& expected) {
  REQUIRE(found.size() == expected.size());
  for (std::size_t i = 0; i < found.size(); ++i)
    CHECK(found[i] == doctest::Approx(expected[i]).epsilon(1e-9));
}

TEST_CASE("match: each distinct attacker meets each distinct defender") {
  const MatchShell shell;
  const std::string match = "legion-match mine.txt theirs.txt ";
  constexpr double atWall = 6. / 8 / 2;
  constexpr double rocketAtWall = 3 * atWall - atWall * atWall * atWall;  // It has only two wounds.
  checkAll(shell.headlines(match + "--range 2", "mean(wounds)"),
           {redWounds, atWall, 3 * redWounds, rocketAtWall});
  checkAll(
      shell.headlines(match + "--range 3 --show wounds-per-100-points", "wounds per 100 points"),
      {0, 0, 3 * redWounds / 0.58, rocketAtWall / 0.58});
  checkAll(
      shell.headlines(match + "--range 3 --show points-destroyed", "points destroyed per point"),
      {0, 0, 3 * redWounds * 10 / 58, rocketAtWall * 5 / 58});
  const std::vector<double> attacks =
      shell.headlines(match + "--vary range=2,5 --show attacks-to-defeat", "attacks to defeat");
  checkAll({attacks[0], attacks[1], attacks[4]}, {3 / redWounds, 2 / atWall, -1});
}

TEST_CASE("match: the matrix marks best targets and doubts, and names stay text") {
  const MatchShell shell;
  const std::string match = "legion-match mine.txt theirs.txt --vary range=2,3 ";
  const std::string text = shell.printed(match);
  CHECK_HAS(text,
            "mean(wounds), range 3\nattacker            Mob  =<b>Wall\nGunner             0.00   "
            "   0.00\nGunner + Rocket  ?*1.88      1.07\n");
  CHECK_HAS(text, "3 x Gunner (50 points)");
  CHECK_HAS(text, "- Mob: the keyword Odd is unknown");
  CHECK_HAS(shell.printed(match + "--format csv"),
            "range,attacker,Mob,'=<b>Wall,best defender,not "
            "modelled\r\n2,Gunner,0.625,0.375,Mob,Mob: the keyword Odd is unknown\r\n");
  CHECK(!has(shell.printed(match + "--format html"), "=<b>"));
  CHECK(!has(shell.printed(match + "--format markdown"), "=<b>"));
  CHECK_HAS(shell.refusal("oddsmith legion-match mine.txt --cards cards.toml --range 2"),
            "give either theirs");
}

TEST_CASE("match: beside one attacker, a lone list holds the targets") {
  checkAll(
      MatchShell().headlines("legion-match --attacker Gunner theirs.txt --range 2", "mean(wounds)"),
      {redWounds, 6. / 8 / 2});
}

TEST_CASE("match: suppression gives cover to a droid trooper as to any other") {
  const MatchShell shell;
  // Light cover cancels one in six of the hits, which are five of a red die's six successes.
  constexpr double inCover = (1 + 5 * 5. / 6) / 8 * 5 / 6;
  const std::string ask =
      "legion --attacker Gunner --vary 'defender=Squad;Robots' --range 2 --exact ";
  for (const std::string how : {"--suppression 1", "--suppressed"})
    checkAll(shell.headlines(ask + how, "mean(wounds)"), {inCover, inCover});
  CHECK_HAS(shell.printed("legion --attacker Gunner --defender Robots --range melee"),
            "Immune: Melee");
}

TEST_CASE("match: a repeated volley is ranked from the quickest up") {
  const MatchShell shell;
  const std::string volley = "legion-volley --exact --defender Squad --shot attack=4r";
  CHECK_HAS(shell.printed(volley + " --shot attack=1w --repeat --best-order"),
            "From the lowest mean(shots) up");
}

TEST_CASE("match: a wound is worth the same points in a unit that has lost miniatures") {
  for (const std::string losses : {"", "--minis 2", "--wounds-taken 2"}) {
    checkAll(MatchShell().headlines(
                 "legion --attacker Gunner --defender Squad --range 2 --exact " + losses,
                 "points destroyed per point"),
             {redWounds * 10 / 50});
  }
}

TEST_CASE("match: a scenario file can guard one") {
  const MatchShell shell;
  shell.write("match.toml",
              "[[scenario]]\nmodel = 'legion-match'\nmine = 'mine.txt'\ntheirs = "
              "'theirs.txt'\nrange = 2\nexpect = 'wounds per 100 points < 3'");
  const Outcome outcome = shell.run("ODDSMITH_CARDS=cards.toml oddsmith check match.toml");
  CHECK_HAS(outcome.out, "Gunner + Rocket vs Mob");
  CHECK_HAS(outcome.out, "1 of 4 checks failed");
}

TEST_CASE("upgrades: each legal card is ranked by its gain for its cost") {
  const MatchShell shell;
  checkAll(shell.headlines("legion-upgrades --attacker Gunner --slot Gear --defender Mob --range 2",
                           "wounds gained per 100 points"),
           {2 * redWounds / 0.08, redWounds / 0.10, 2 * redWounds / 0.40});
  // The rocket adds 0.697 wounds against the wall, and 1.25 against the mob.
  CHECK_HAS(
      shell.printed("legion-upgrades --attacker Gunner --slot gear --theirs theirs.txt --range 2"),
      "Rocket (8)   12.17");
  CHECK_HAS(shell.printed("legion-upgrades --attacker Mob --slot gear --defender Mob --range 2"),
            "free");
  CHECK_HAS(shell.printed("legion-upgrades --attacker own3 --slot laser --defender Mob --range 2"),
            "Laser (5, preview)");
  CHECK_HAS(shell.refusal("oddsmith legion-upgrades --cards cards.toml --attacker Gunner+Rocket "
                          "--slot gear --defender Mob --range 2"),
            "is filled");
}

TEST_CASE("volleys by name: cards are used once or recovered, and Spray counts who stands") {
  const MatchShell shell;
  const auto wounds = [&](const std::string& attacker, const std::string& rest) {
    const std::string ask = fmt::format(
        "legion-volley --repeat --shot 'attacker=Gunner+{} range=2' {}", attacker, rest);
    const double exact =
        shell.headlines(ask + " --stat 'mean(wounds)' --exact", "mean(wounds)").front();
    // A trial has 12 wounds at most, so by Hoeffding's inequality this fails once in 10^9.
    CHECK(std::abs(
              shell.headlines(ask + " --stat 'mean(wounds)' --trials 1M", "mean(wounds)").front() -
              exact) < 0.04);
    return exact;
  };
  const std::string horde = "--defender Mob --minis 12 --max-rounds 5";
  CHECK(wounds("Rocket", horde) == near((3 + 4) * redWounds));
  CHECK(wounds("Cannon", horde) == near(5 * 2 * redWounds));  // It has an action to recover with.
  // Each miniature that stands falls with the same chance.
  CHECK(wounds("Flamer", "--defender Mob --max-rounds 2") ==
        near(3 * (1 - (1 - redWounds) * (1 - redWounds))));
  // The one dodge token cancels a hit of the rocket's, if it has any: 5 faces in 8 are hits.
  CHECK(wounds("Rocket", "--defender Mob+Crate --minis 12 --max-rounds 5") ==
        near(7 * redWounds - (1 - 27. / 512) * 5 / 6));
}

}  // namespace
}  // namespace oddsmith::test
