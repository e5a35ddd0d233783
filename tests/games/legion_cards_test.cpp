#include "harness/odds.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/legion/cards/encounter.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

Files& cardFiles() {
  static Files files(readFile);
  return files;
}

Answer byName(const std::string& cards, const std::string& inputs) {
  return answerTo(scenarioOf("legion", fmt::format("cards='{}' play=simple {}", cards, inputs)),
                  {.method = Method::Exact}, cardFiles());
}

std::string idsOf(const json& unit) {
  return unit.at("unit").get<std::string>() + '+' + joined(unit.at("upgrades").get<Strings>(), "+");
}

TEST_CASE("cards: each reference attack deals its wounds") {
  if (lacks(realCards())) return;
  const Strings lines = split(readFile(sourcePath("tests/reference/legion-units.jsonl")), "\n");
  REQUIRE(lines.size() == 72);
  for (const std::string& line : lines) {
    const json each = json::parse(line);
    const Answer found =
        byName(realCards(), fmt::format("attacker={} defender={} range={} stance={} cover={}",
                                        idsOf(each.at("attacker")), idsOf(each.at("defender")),
                                        each.at("range").dump(), each.at("stance").dump(),
                                        each.at("cover").dump()));
    CHECK_MESSAGE(std::abs(found.figures.front().estimate.value -
                           each.at("mean_wounds").get<double>()) < 1e-6,
                  line, "\n", joined(found.description.summary, "\n"));
  }
}

TEST_CASE("cards: every unit attacks and defends with each upgrade that fits") {
  if (lacks(realCards())) return;
  const auto cards = legion::loadCards(cardFiles(), {realCards()});
  int described = 0;
  for (const auto& [id, unit] : *cards) {
    for (const auto& [other, upgrade] :
         unit.type == legion::Card::Type::Unit ? *cards : legion::Cards()) {
      if (other != id &&
          (upgrade.type == legion::Card::Type::Unit || !contains(unit.slots, upgrade.kind)))
        continue;
      const std::string name = other == id ? id : fmt::format("{}+{}", id, other);
      const std::string refusal = refusalOf([&] {
        const std::string inputs =
            fmt::format("cards='{}' attacker={} defender={} range={}", realCards(), name, name,
                        described % 2 == 0 ? "2" : "melee");
        scenarioOf("legion", inputs).rules(cardFiles())->describe();
        ++described;
      });
      if (!refusal.empty() && !has(refusal, "no miniatures") && !has(refusal, "no wound threshold"))
        FAIL_CHECK(name, ": ", refusal);
    }
  }
  CHECK(described > 10'000);
}

const std::string classics = sourcePath("examples/cards.toml").string();

std::string poolOf(const std::string& inputs) {
  return std::string(
      byName(classics, "defender='rebel TROOPERS' " + inputs).description.remarks.get("pool"));
}

TEST_CASE("cards: the pool is the best legal one") {
  const std::string squad =
      "attacker='Stormtroopers + dlt19 stormtr\u00f6oper + Fragmentation Grenades' range=";
  CHECK(poolOf(squad + "3") == "2r4w");
  CHECK(poolOf(squad + "4") == "2r");
  CHECK(poolOf(squad + "5") == "out of reach");
  CHECK(poolOf(squad + "melee") == "5w");
  CHECK(legion::parsePool(poolOf(squad + "1")).dice[legion::White] == 3);
  CHECK(
      byName(classics, "defender='Rebel Troopers' " + squad + "5").figures.front().estimate.value ==
      0);
  // Four white dice hit 3 times in 8, and a white die with surges blocks once in three.
  const std::string plain = "attacker=Stormtroopers defender='Rebel Troopers' range=3 ";
  CHECK(byName(classics, plain).figures.front().estimate.value == near(4 * 3 / 8. * 2 / 3));
  CHECK(byName(classics, plain + "defense=none").figures.front().estimate.value ==
        near(4 * 3 / 8.));
}

TEST_CASE("cards: no name is passed over") {
  CHECK_HAS(refusalOf([] { poolOf("attacker=Stormtrooper range=1"); }),
            "did you mean 'Stormtroopers'");
  CHECK_HAS(refusalOf([] { poolOf("attacker=Stormtroopers+Scopes range=1"); }),
            "no upgrade 'Scopes'");
  CHECK_HAS(refusalOf([] { poolOf("attacker='Stormtroopers (DLT-19 Stormtrooper)' range=1"); }),
            "put + before each");
  CHECK_HAS(refusalOf([] { poolOf("attacker=Stormtroopers"); }), "range is required");
}

TEST_CASE("cards: later files correct earlier ones, and what is not modelled is named") {
  const Shell shell;
  shell.write(
      "hq.json",
      R"({"aa": {"cardName": "Walker", "cardType": "unit", "cardSubtype": "ground vehicle", "cost": "50", "new": 1,
    "keywords": ["Warp Drive"], "stats": {"minicount": 1, "hp": 5, "defense": "w", "courage": 3, "hitsurge": "", "defsurge": ""},
    "weapons": [{"name": "Gun", "range": [1, null], "dice": {"r": "2", "b": null, "w": 0}}]}, "ab": {"cardType": "omen"}})");
  shell.write("mine.toml",
              "[[card]]\nname = 'Walker'\nweapons = [{ name = 'Gun', dice = '4b' }]\n");
  const std::string ask =
      "ODDSMITH_CARDS=hq.json oddsmith legion --attacker walker --defender aa --cover heavy "
      "--exact ";
  CHECK_HAS(shell.output(ask + "--range 9"), "Warp Drive");
  const std::string table = shell.output(ask + "--vary range=1,2 --cards mine.toml --format csv");
  CHECK_HAS(table, ",1.666666");  // Half of four dice, less a sixth, with no cover.
  CHECK_HAS(table, "4b,Walker");

  shell.write("mine.toml", "[[card]]\nname = 'Walker'\nstats = { helth = 2 }\n");
  CHECK_HAS(shell.refusal(ask + "--range 1 --cards mine.toml"),
            "mine.toml: Walker: unknown key 'helth'");
  shell.write("hq.json", R"({"aa": {"cardType": "unit", "weapons": [7]}})");
  CHECK_HAS(shell.refusal(ask + "--range 1"), "the card 'aa' is damaged");
  shell.write("hq.json", R"({"units": []})");
  CHECK_HAS(shell.refusal(ask + "--range 1"), "not Legion HQ's");
  CHECK_HAS(shell.refusal("ODDSMITH_CARDS= oddsmith legion --defender aa --attack r"),
            "needs a card file; give --cards");
}

}  // namespace
}  // namespace oddsmith::test
