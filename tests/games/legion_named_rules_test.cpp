// The rules that hold only for units by name.

#include "harness/odds.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith::test {
namespace {

/// Red attack dice hit or crit 6 times in 8, and a white defense die blocks once in 6.
class DrillGround : public Shell {
 public:
  DrillGround() {
    write("c.toml", R"(card = [
{ name = "Hero", type = "unit", rank = "commander", cost = 50, equip = "Blade", slots = ["gear"], keywords = { Reliable = 1, "Danger Sense" = 2 }, stats = { hp = 9, courage = 2, defense = "white" } },
{ name = "Blade", type = "upgrade", kind = "gear", weapons = [{ name = "Blade", range = [0, 0], dice = "2r", keywords = { Pierce = 1 } }] },
{ name = "Statue", type = "unit", rank = "corps", stats = { hp = 9, courage = 0, defense = "white" } },
{ name = "Cart", type = "unit", kind = "ground vehicle", stats = { hp = 9, defense = "white" }, weapons = [{ name = "Tail Gun", range = [1, 2], dice = "1r", keywords = { Fixed = "Rear" } }] },
{ name = "Rocket", type = "upgrade", kind = "gear", uses = "expend", weapons = [{ name = "Rocket", range = [1, 4], dice = "1r" }] },
])");
  }

  Outcome ask(const std::string& arguments) const {
    return run("ODDSMITH_CARDS=c.toml oddsmith " + arguments);
  }

  double wounds(const std::string& inputs) const {
    const Outcome outcome = ask("legion --exact --format json " + inputs);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return nlohmann::json::parse(outcome.out)["results"][0]["stats"]["mean(wounds)"]["value"];
  }
};

TEST_CASE("named units: tokens add, and compulsory cards are there") {
  const DrillGround ground;
  CHECK(ground.wounds("--attacker Hero --range melee --defense none") ==
        near(2 * 7 / 8. - 1 / 64.));
  CHECK(ground.wounds("--attacker Hero --range melee --defense none --attack-surge-tokens 1") ==
        near(2 * 7 / 8.));
}

TEST_CASE("named units: Backup and suppression apply only where the rules let them") {
  const DrillGround ground;
  const std::string atHero = "--attack 2r --defender Hero --defense none ";
  CHECK(ground.wounds(atHero + "--backup --range 3") == near(2 / 8.));
  CHECK(ground.wounds(atHero + "--backup --range 2") == near(2 * 6 / 8.));
  CHECK_HAS(ground.ask("legion " + atHero + "--backup --range 2").err, "beyond range 2");
  CHECK_HAS(ground.ask("legion " + atHero + "--vary range=1..3").err, "backup is off");

  CHECK(ground.wounds("--attack 2r --defender Statue --suppressed") == near(2 * 6 / 8. * 5 / 6));
  CHECK(ground.wounds("--attack 2r --defender Hero --suppressed") ==
        ground.wounds("--attack 2r --defender Hero --suppression 2"));
}

TEST_CASE("named units: a weapon that is left out or spent is named") {
  const DrillGround ground;
  CHECK_HAS(ground.ask("legion --attacker Cart --defender Statue --range 1").err,
            "the Tail Gun of Cart is left out");
  const Outcome volley =
      ground.ask("legion-volley --defender Statue --repeat --shot 'attacker=Cart+Rocket range=3'");
  CHECK_HAS(volley.out, "weapon spent");
  CHECK_HAS(volley.err, "only weapon in range is expended");
}

TEST_CASE("named units: worth counts from the cards, and names what it leaves out") {
  const DrillGround ground;
  for (const std::string question : {"legion --attacker Hero --range melee",
                                     "legion-volley --shot 'attacker=Hero range=melee'"}) {
    const Outcome outcome = ground.ask(question + " --defender Statue --worth --format json");
    CHECK_HAS(outcome.out, R"("pierce":2)");
    CHECK_HAS(outcome.out, R"("attack":"3r")");
    CHECK_HAS(outcome.err, "the ranking leaves out");
    // The card converts no surges, so the other two words are the changes.
    CHECK_HAS(outcome.out, "attack-surge crit");
    CHECK_HAS(outcome.out, "attack-surge hit");
    CHECK_FALSE(has(outcome.out, "attack-surge none"));
  }
}

/// Whether a change to a count or a flag is to the good of the attacker, of the defender, or
/// neither.
int helpedSide(const std::string& change) {
  static const Strings attackers = split(
      "attack aim observe attack-surge-tokens jarkai critical precise pierce impact sharpshooter "
      "lethal ram ion marksman blast high-velocity makashi duelist-attacker immune-deflect",
      " ");
  // Primitive and a sniper's shot can do harm, and more of the rest leaves more wounds to suffer.
  static const Strings neither = split("primitive sniper-shot minis health wound-cap courage", " ");
  const Strings words = split(change, " ");
  // Another word, such as "cover heavy", is not one more of anything.
  if (!contains(Strings{"+1", "-1", "on", "off"}, words[1])) return 0;
  const int sign = words[1] == "+1" || words[1] == "on" ? 1 : -1;
  return contains(neither, words[0]) ? 0 : contains(attackers, words[0]) ? sign : -sign;
}

TEST_CASE("named units: one more of anything helpful never hurts its owner") {
  if (lacks(realCards())) return;
  Workspace workspace{builtInModels(), Files(readFile)};
  const auto cards = legion::loadCards(workspace.files, {realCards()});
  std::set<std::string> exceptions;
  int ranked = 0;
  const auto rank = [&](const std::string& attacker, const std::string& defender,
                        const std::string& range) {
    const Study study = run({.model = "legion",
                             .inputs = {{"cards", realCards()},
                                        {"attacker", attacker},
                                        {"defender", defender},
                                        {"range", range},
                                        {"cover", "light"}},
                             .worth = true,
                             .medium = Medium::Table},
                            workspace);
    for (const Answer& each : std::span(study.answers).subspan(1)) {
      const std::string& change = each.scenario.base->name;
      if (study.changeIn(each, "mean(wounds)").value().estimate.value * helpedSide(change) < 0)
        exceptions.insert(change);
    }
    ++ranked;
  };
  for (const auto& [id, card] : *cards) {
    if (card.type != legion::Card::Type::Unit) continue;
    const std::string range = ranked % 4 < 2 ? "melee" : "2";
    rank(id, "Rebel Troopers", "2");
    rank(id, "Stormtroopers", "melee");
    if (card.health > 0) rank("Stormtroopers + DLT-19 Stormtrooper", id, range);
  }
  CHECK(ranked > 500);
  // A first point of Armor switches Impact on.
  for (const std::string change : {"armor +1", "armor -1"}) exceptions.erase(change);
  CHECK(joined({exceptions.begin(), exceptions.end()}, ", ") == "");
}

}  // namespace
}  // namespace oddsmith::test
