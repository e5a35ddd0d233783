// Named units as they stand at the table: their state, their losses and their whole activations.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

// The chances of a success. No test here rolls defense dice, so each success is a wound.
constexpr double ofRed = 6. / 8;
constexpr double ofWhite = 2. / 8;
constexpr double ofAimedRed = 1 - (1 - ofRed) * (1 - ofRed);

class Tabletop : public Shell {
 public:
  Tabletop() {
    write("c.toml", R"(card = [
{ name = "Dummy", type = "unit", rank = "corps", cost = 20, slots = ["gear"], stats = { hp = 20, defense = "white" } },
{ name = "Walker", type = "unit", kind = "droid trooper", stats = { hp = 20, defense = "white" } },
{ name = "Squad", type = "unit", kind = "clone trooper", rank = "corps", cost = 40, stats = { minicount = 2, defense = "white" }, weapons = [{ name = "Rifle", range = [1, 3], dice = "1w" }] },
{ name = "Gunner", type = "upgrade", kind = "heavy weapon", cost = 20, keywords = { Sharpshooter = 2 }, weapons = [{ name = "Gun", range = [1, 4], dice = "1r" }] },
{ name = "Captain", type = "upgrade", kind = "personnel", cost = 5, keywords = { Leader = true } },
{ name = "Scout", type = "unit", cost = 30, keywords = { Target = 1, Defend = 1, Tactical = 1, Agile = 1, Retinue = "Hero" }, stats = { hp = 9, defense = "white" }, weapons = [{ name = "Gun", range = [1, 2], dice = "1r" }] },
{ name = "Master", type = "unit", keywords = { "Vaapad Mastery" = true, Wound = 1 }, stats = { hp = 6, defense = "red" }, weapons = [{ name = "Saber", range = [0, 0], dice = "1r" }] },
{ name = "Duelist", type = "unit", keywords = { "Ataru Mastery" = true, Charge = true, "Jar'Kai Mastery" = true }, stats = { defense = "red" }, weapons = [{ name = "Saber", range = [0, 1], dice = "1r" }] },
{ name = "Tank", type = "unit", kind = "ground vehicle", keywords = { Barrage = true, Arsenal = 2 }, stats = { defense = "red" }, weapons = [{ name = "Cannon", range = [1, 3], dice = "1r", keywords = { Fixed = "Front" } }, { name = "Laser", range = [1, 1], dice = "1r" }, { name = "Tail Gun", range = [2, 2], dice = "2r", keywords = { Fixed = "Rear" } }, { name = "Tracks", range = [0, 0], dice = "1r", keywords = { Overrun = 3 } }] },
{ name = "Guard", type = "unit", keywords = { Guardian = "1: Corps" }, stats = { hp = 5, courage = 1, defense = "red" } },
{ name = "Barrier", type = "upgrade", kind = "force", gives = [{ when = "guarding", force-barrier = true }] },
{ name = "Config", type = "upgrade", kind = "gear", face = "Short", weapons = [{ name = "Short", range = [1, 1], dice = "3r" }, { name = "Long", range = [1, 4], dice = "2r" }] },
{ name = "Launcher", type = "upgrade", kind = "gear", uses = "exhaust", weapons = [{ name = "Launcher", range = [1, 4], dice = "2r" }] },
{ name = "Mortar", type = "upgrade", kind = "gear", weapons = [{ name = "Mortar", range = [1, 4], dice = "1r", keywords = { Cycle = true, Critical = 1 } }] },
{ name = "Venom", type = "upgrade", kind = "gear", weapons = [{ name = "Venom", range = [1, 4], dice = "1r", keywords = { Poison = 1 } }] },
{ name = "Plate", type = "upgrade", kind = "gear", cost = 10, keywords = { Shielded = 1 } },
])");
  }

  Outcome ask(const std::string& arguments) const {
    return run("ODDSMITH_CARDS=c.toml oddsmith " + arguments);
  }

  nlohmann::json solve(const std::string& question) const {
    const Outcome outcome = ask(question + " --exact --format json");
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return nlohmann::json::parse(outcome.out)["results"];
  }

  double wounds(const std::string& inputs) const {
    const std::string target = has(inputs, "--defender ") ? "" : " --defender Dummy";
    return figureIn(solve("legion --defense none " + inputs + target)[0], "mean(wounds)");
  }

  double woundsInThreeRounds(const std::string& shot) const {
    return figureIn(
        solve(fmt::format("legion-volley --defender Dummy --defense none --repeat --max-rounds 3 "
                          "--stat 'mean(wounds)' --shot '{}'",
                          shot))[0],
        "mean(wounds)");
  }
};

TEST_CASE("table: each side has its own state, and a unit's own goes over that") {
  const Tabletop table;
  const std::string mirror = "--attacker Scout --defender Scout --range 1 --play simple ";
  CHECK(table.wounds(mirror + "--attacker-order given") == near(ofAimedRed));
  CHECK(table.wounds(mirror + "--defender-order given") == near(1 / 8.));
  CHECK(table.wounds(mirror + "--order given --defender-order none") == near(ofAimedRed));
  CHECK(table.wounds("--attacker 'Scout {order=none}' --order given --range 1") == near(ofRed));
  CHECK_HAS(
      table.ask("legion --attack 1r --defender 'Dummy {cover=light}' --versus cover=heavy").err,
      "give it in one place");
  CHECK(table.wounds("--attacker 'Scout {aim=1}' --aim 1 --range 1") ==
        near(1 - std::pow(1 - ofRed, 3)));
  CHECK(table.wounds("--attacker 'Duelist {dodge=1}' --range melee") == near(1));
  CHECK_HAS(table.ask("legion --attacker 'Scout {dodge=1}' --defender Dummy --range 1").err,
            "not used while Scout attacks: its dodge");
  CHECK_HAS(table.ask("legion --attacker 'Scout {loses=1}' --defender Dummy --range 1").err,
            "did you mean 'losses'");
  CHECK_HAS(table.ask("legion --attack 1r --defender Dummy --attacker-losses 1").err,
            "give attacker too");
}

TEST_CASE("table: stances and neighbours give tokens") {
  const Tabletop table;
  CHECK(table.wounds("--attacker Scout --range 1 --stance aim-and-move") ==
        near(1 - std::pow(1 - ofRed, 3)));
  CHECK(table.wounds("--attacker Scout --range 1 --attacker-near leader") == near(ofAimedRed));
  CHECK(table.wounds("--attacker Scout --range 1 --attacker-near clone") == near(ofRed));
  CHECK(table.wounds(
            "--attacker Scout --range 1 --attacker-near exemplar --attacker-borrows surge") ==
        near(7 / 8.));
  CHECK(table.wounds("--attacker Squad --range 1 --attacker-near clone") ==
        near(2 * (1 - (1 - ofWhite) * (1 - ofWhite))));
  // Each dodge token cancels a hit. Of two dice, 2 in 8 are crits between them.
  const double afterOneDodge = 2 * ofRed - (1 - 9. / 64);
  CHECK(table.wounds("--attack 2r --defender Scout --defender-stance move") == near(afterOneDodge));
  CHECK(table.wounds("--attack 2r --defender Scout --defender-near leader") == near(afterOneDodge));
  CHECK(table.wounds("--attack 2r --defender Scout --defender-stance dodge-and-move") ==
        near(2 / 8.));
  CHECK_HAS(table.ask("legion --attack 2r --defender Dummy --defender-stance move").err,
            "only with Agile");
}

TEST_CASE("table: ordinary miniatures fall first, and a card goes with its last") {
  const Tabletop table;
  const auto after = [&](int losses) {
    return table.wounds(fmt::format(
        "--attacker Squad+Gunner+Captain --range 3 --cover light --attacker-losses {}", losses));
  };
  CHECK(after(1) == near(2 * ofWhite + ofRed));
  CHECK(after(2) == near(ofWhite + ofRed));
  CHECK(after(3) == near(ofWhite - 1. / 8 / 6));  // Sharpshooter has gone with the Gunner.
  CHECK(table.wounds("--attacker Squad+Gunner --range 3 --attacker-wounds-taken 2") == near(ofRed));
  CHECK_HAS(table.ask("legion --attacker Squad --defender Dummy --range 3 --attacker-losses 2").err,
            "would not survive");
  CHECK(table.wounds("--attack 2r --defender Squad --defender-losses 1") == near(ofAimedRed));
}

TEST_CASE("table: Wound X and Vaapad come from the card") {
  const Tabletop table;
  CHECK(table.wounds("--attacker Master --range melee") == near(ofRed + ofWhite));
  CHECK(table.wounds("--attacker 'Master {wounds-taken=5}' --range melee") ==
        near(ofRed + 3 * ofWhite));
  // Its one wound token adds a white die to the red one.
  CHECK(figureIn(table.solve("legion --attack 1r --defender Master")[0], "mean(wounds)") ==
        near(ofRed / 2 * 5 / 6));
  double attacks = 0;
  for (const int tokens : {1, 2, 3, 3, 3}) attacks += 1 / (ofRed / 2 * std::pow(5. / 6, tokens));
  CHECK(figureIn(table.solve("legion-volley --shot attack=1r --defender Master --repeat")[0],
                 "mean(shots)") == near(attacks, 1e-8));
}

TEST_CASE("table: arcs and faces are the best on request, and a report says what they would gain") {
  const Tabletop table;
  CHECK(table.wounds("--attacker Tank --range 2") == near(ofRed));
  CHECK(table.wounds("--attacker Tank --range 2 --attacker-arc best") == near(2 * ofRed));
  CHECK(table.wounds("--attacker Tank --range 3 --attacker-arc rear") == 0);
  CHECK(table.wounds("--attacker Scout+Config --range 1 --flipped=best") == near(3 * ofRed));
  CHECK(table.wounds("--attacker Scout+Config --range 2 --flipped=best") == near(2 * ofRed));
  CHECK(table.wounds("--attacker Scout+Config --range 1 --flipped") == near(2 * ofRed));
  const std::string ask = "legion --attacker Scout+Config --defender Dummy --trials 1 --range ";
  CHECK_HAS(table.ask(ask + "2").err, "would do better with the other face");
  CHECK_FALSE(has(table.ask(ask + "1").err, "other face"));
}

TEST_CASE("table: an activation has all its attacks, if that is best") {
  const Tabletop table;
  CHECK(table.wounds("--attacker Tank --range 3 --activation") == near(2 * ofRed));
  CHECK(table.wounds("--attacker Tank --range 3 --activation --stance aim") == near(2 * ofRed));
  // Arsenal's two weapons with an aim beat two attacks of one weapon without.
  CHECK(table.wounds("--attacker Tank --range 1 --activation --stance aim") ==
        near(2 * ofAimedRed));
  CHECK(table.wounds("--attacker Tank --range overrun --activation") == near(3 * ofRed));
  CHECK(table.wounds("--attacker Duelist --range 1 --activation --aim 1") ==
        near(ofAimedRed + ofRed));
  CHECK(table.wounds("--attacker Duelist --range 1 --activation --defender 'Squad {losses=1}'") ==
        near(ofAimedRed));
  // The first attack spends the shield, if it has a success.
  CHECK(table.wounds("--attacker Duelist --range 1 --activation --defender Dummy+Plate") ==
        near(ofRed * ofRed));
  const std::string moving =
      "legion --attacker Duelist --defender Dummy --exact --activation --stance move --range ";
  CHECK_HAS(table.ask(moving + "1").out, "in place of its move");
  CHECK_FALSE(has(table.ask(moving + "melee").out, "in place of"));  // Charge's attack is free.
}

TEST_CASE("table: a unit recovers if that beats its stance") {
  const Tabletop table;
  CHECK(table.woundsInThreeRounds("attacker=Scout+Launcher range=2 stance=aim") ==
        near(2 * ofAimedRed + 2 * 2 * ofRed));
  // The mortar hits 7 times in 8. Aiming it every other round, and the gun in between, is better.
  CHECK(table.woundsInThreeRounds("attacker=Scout+Mortar range=2 stance=aim") ==
        near(2 * 63 / 64. + ofAimedRed));
  CHECK(table.woundsInThreeRounds("attacker=Scout+Mortar range=4 stance=aim") ==
        near(63 / 64. + 2 * 7 / 8.));
}

TEST_CASE("table: Poison spares droids, and a Guardian by name guards whom its card says") {
  const Tabletop table;
  const auto volley = [&](const std::string& inputs) {
    return figureIn(table.solve("legion-volley --defense none --stat 'mean(wounds)' " + inputs)[0],
                    "mean(wounds)");
  };
  CHECK(volley("--shot 'attacker=Scout+Venom range=4' --defender Dummy") == near(2 * ofRed));
  CHECK(volley("--shot 'attacker=Scout+Venom range=4' --defender Walker") == near(ofRed));
  const std::string twice = "--shot attack=1r --shot attack=1r --defender Dummy --guardian-unit ";
  CHECK(volley(twice + "Guard") == near(2 / 8. + 5. / 8 * 5 / 8));
  CHECK(volley(twice + "'Guard {suppression=1}'") == near(2 * ofRed));
  CHECK(volley(twice + "Scout+Barrier") == near(ofRed * ofRed));
  CHECK(volley(twice + "'Scout+Barrier {exhausted}'") == near(2 * ofRed));
  CHECK_HAS(table.ask("legion --attack 1r --defender Tank --guardian-unit Guard --exact").err,
            "only troopers can be guarded");
}

TEST_CASE("table: each unit of a list can have its own state") {
  const Tabletop table;
  table.write("mine.txt", "3x Squad\nScout {aim=1 stance=none}\n");
  const std::string match = "legion-match mine.txt --defender Dummy --defense none --range 1 ";
  const auto cells = table.solve(match + "--my-unit 'squad {losses=1}'");
  REQUIRE(cells.size() == 3);
  CHECK(figureIn(cells[0], "mean(wounds)") == near(2 * ofWhite));
  CHECK(cells[1]["name"] == "Squad (losses 1) vs Dummy");
  CHECK(figureIn(cells[1], "mean(wounds)") == near(ofWhite));
  CHECK(figureIn(cells[2], "mean(wounds)") == near(ofAimedRed));
  CHECK(figureIn(table.solve(match + "--stance aim")[1], "mean(wounds)") == near(ofAimedRed));
  CHECK_HAS(table.ask(match + "--my-unit 'Sqad {aim=1}'").err, "did you mean 'Squad'");
  CHECK_HAS(table.ask(match + "--my-unit 'Scout {aim=1}'").err, "has its state already");
  CHECK_HAS(table.ask(match + "--my-unit Squad").err, "is given no state");
}

TEST_CASE("table: the best range of each pair is one table") {
  const Tabletop table;
  table.write("mine.txt", "Tank\nMaster\nSquad\n");
  const Outcome outcome =
      table.ask("legion-match mine.txt --defender Dummy --defense none --range best");
  for (const char* cell : {"1.50 (1)", "1.00 (melee)", "0.50 (3)"}) CHECK_HAS(outcome.out, cell);
}

TEST_CASE("table: a defender's upgrades are ranked by the attacks that they add") {
  const Tabletop table;
  table.write("theirs.txt", "Scout\nMaster\n");
  const auto cells = table.solve(
      "legion-upgrades --for defender --defender Dummy --slot gear --theirs theirs.txt --range 1 "
      "--defense none");
  // The shield stops one success, and the Master does not reach.
  CHECK(cells[0]["name"] == "Plate (10) vs Scout");
  CHECK(figureIn(cells[0], "attacks gained") == near(1 / ofRed, 1e-6));
  CHECK(figureIn(cells[0], "attacks gained per 100 points") == near(10 / ofRed, 1e-6));
  CHECK(figureIn(cells[1], "attacks gained") == 0);
  // At range 1 the Tank has two dice. Beyond that it has one, and the shield would seem to add
  // more.
  const std::string tank =
      "legion-upgrades --for defender --defender Dummy --slot gear --attacker Tank --defense none "
      "--range ";
  CHECK(figureIn(table.solve(tank + "best")[0], "attacks gained") ==
        near(figureIn(table.solve(tank + "1")[0], "attacks gained")));
}

}  // namespace
}  // namespace oddsmith::test
