// Each keyword and card text of the real cards is modelled, named as a doubt, or of no bearing.

#include "harness/odds.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/keywords.hpp"
#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith::test {
namespace {

class RealTable {
 public:
  const legion::Cards& cards() const { return *cards_; }

  Description describe(const std::string& model, const std::string& inputs) {
    const auto rules =
        scenarioOf(model, fmt::format("cards='{}' {}", realCards(), inputs)).rules(files_);
    rules->settle(exactSolver({}));
    return rules->describe();
  }

  /// The doubts that a unit has in any of many situations, in each role.
  std::string doubtsOf(const std::string& unit) {
    std::string all;
    const auto add = [&](const std::string& model, const std::string& inputs) {
      refusalOf([&] { all += describe(model, inputs).remarks.get(Description::unmodelledKey); });
    };
    for (const std::string range : {"melee", "1", "2", "3"}) {
      for (const std::string state : {"", "activation hurt flipped"}) {
        const std::string attack =
            fmt::format("attacker={} range={} stance=aim {}", unit, range, state);
        add("legion", attack + " defender=ah cover=heavy");
        add("legion-volley", fmt::format("shot='{}' defender=ap repeat max-rounds=1", attack));
        const std::string shot =
            fmt::format("attack=2r pierce=1 range={} {}", range, state.empty() ? "" : "flipped");
        add("legion", fmt::format("{} defender={}", shot, unit));
        add("legion-volley",
            fmt::format("shot='{0}' shot='{0}' defender={1} defender-stance=dodge-and-move repeat",
                        shot, unit));
      }
    }
    add("legion", "attack=2r defender=ah guardian-unit=" + unit);
    return all;
  }

 private:
  Files files_{readFile};
  std::shared_ptr<const legion::Cards> cards_ = legion::loadCards(files_, {realCards()});
};

TEST_CASE("doubts: every keyword of the real cards is known") {
  if (lacks(realCards())) return;
  const RealTable table;
  REQUIRE(table.cards().size() > 600);
  for (const auto& [id, card] : table.cards())
    CHECK(joined(legion::unknownKeywords(card), ", ") == "");
}

TEST_CASE("doubts: each that a real card has is named in some situation") {
  if (lacks(realCards())) return;
  RealTable table;
  int named = 0;
  for (const auto& [id, card] : table.cards()) {
    if (card.doubts.empty() || (card.type == legion::Card::Type::Unit && card.health == 0))
      continue;
    // Stormtroopers or B1 droids may hold any upgrade, as legality is not checked.
    const bool isUnit = card.type == legion::Card::Type::Unit;
    std::string found = table.doubtsOf(isUnit ? id : "ay+" + id);
    if (!isUnit && card.keywords.contains("Repair")) found += table.doubtsOf("gx+" + id);
    for (const legion::Doubt& doubt : card.doubts) {
      if (contains(doubt.when, "other units")) continue;  // It is listed as having no bearing.
      if (isUnit && contains(doubt.when, "not living") && legion::Unit{{&card}}.isLiving())
        continue;
      const std::string wanted = replaced(card.fullName() + ": " + doubt.reason, ";", ",");
      CHECK_MESSAGE(has(found, wanted), wanted);
      ++named;
    }
  }
  CHECK(named > 100);
}

TEST_CASE("doubts: one is named only for its side's role, and where it could change the figure") {
  if (lacks(realCards())) return;
  RealTable table;
  const auto doubts = [&](const std::string& inputs) {
    return joined(table.describe("legion", inputs).unmodelled(), "; ");
  };
  const std::string vader = "'at + Force Reflexes + Force Choke'";
  CHECK(doubts("attacker=ay range=2 defender=" + vader) == "Force Reflexes: can give dodge tokens");
  CHECK(doubts("attacker=ay range=4 defender=" + vader).empty());
  CHECK(doubts("attack=1r high-velocity defender=" + vader).empty());
  CHECK(doubts("defender=ay range=melee attacker=" + vader).empty());
  CHECK(doubts("defender=ay range=1 activation attacker=" + vader) ==
        "Force Choke: deals a wound outside any attack");
  CHECK(table.describe("legion", "attack=1r defender=ay").basis ==
        "By the rulebook of 2026-05-29, with corrections to Legion HQ's cards of 2026-07-30");
}

TEST_CASE("doubts: at most a fifth of the cells between real lists have one") {
  const auto folder = std::filesystem::path(realCards()).parent_path() / "lists";
  if (lacks(folder / "empire.url.txt")) return;
  Workspace workspace{builtInModels(), Files(readFile)};
  const Strings armies{"empire", "rebels", "republic", "separatists"};
  for (const std::string& mine : armies) {
    for (const std::string& theirs : armies) {
      const Study study = run({.model = "legion-match",
                               .inputs = {{"cards", realCards()},
                                          {"mine", (folder / (mine + ".url.txt")).string()},
                                          {"theirs", (folder / (theirs + ".url.txt")).string()},
                                          {"range", "2"},
                                          {"cover", "heavy"}}},
                              workspace);
      const auto doubted = std::ranges::count_if(
          study.answers, [](const Answer& each) { return !each.description.unmodelled().empty(); });
      CHECK(5 * doubted <= std::ssize(study.answers));
    }
  }
}

/// What comes of a made-up unit with these keywords on its upgrade and its weapon, in many
/// situations. It is the inputs that the cards give, and all that is said of them.
std::string storyOf(const std::string& onCard, const std::string& onWeapon) {
  std::string cards = fmt::format(R"(card = [
{{ name = "U", type = "unit", kind = "clone trooper", rank = "commander", slots = ["force"], stats = {{ minicount = 2, hp = 3, defense = "red", courage = 2 }}, weapons = [{{ name = "A", range = [0, 2], dice = "1w" }}, {{ name = "B", range = [0, 1], dice = "3b" }}] }},
{{ name = "V", type = "unit", kind = "ground vehicle", stats = {{ minicount = 2, hp = 3, defense = "red" }}, keywords = {{ {0} }} }},
{{ name = "K", type = "upgrade", kind = "heavy weapon", keywords = {{ {0} }}, weapons = [{{ name = "W", range = [1, 2], dice = "4b", keywords = {{ {1} }} }}] }},
{{ name = "P", type = "upgrade", kind = "heavy weapon", cost = 9, weapons = [{{ name = "P", range = [1, 2], dice = "1r" }}] }},
{{ name = "F", type = "upgrade", kind = "force", uses = "exhaust", gives = [{{ dice = "2r" }}] }},
])",
                                  onCard, onWeapon);
  Files files([&](const std::filesystem::path&) { return cards; });
  std::string story;
  const auto add = [&](const std::string& model, const std::string& inputs) {
    const Answer found =
        answerTo(scenarioOf(model, "cards=c.toml play=simple " + inputs),
                 {.method = Method::Exact, .statistics = {Statistic::meanOf({"wounds"})}}, files);
    for (const auto& [key, value] : found.description.fromFiles) story += key + value;
    story += joined(found.description.summary, "") +
             fmt::to_string(found.figures.front().estimate.value);
  };
  for (const std::string range : {"melee", "1", "3"}) {
    for (const std::string state :
         {"order=given stance=move defender-stance=move attacker-near=leader,mission,clone "
          "defender-near=leader,mission backup",
          "order=none stance=aim activation cover=heavy attacker-wounds-taken=1 attacker-arc=rear",
          "attacker-losses=3"}) {
      add("legion",
          fmt::format("attacker='U+K+P {{dodge=1}}' defender=U+K range={} {}", range, state));
    }
    add("legion-volley",
        fmt::format(
            "shot='attacker=U+K range={} stance=move arc=rear' defender=V repeat max-rounds=3",
            range));
    add("legion-volley", fmt::format("shot='attacker=U+K+F range={} stance=move' defender=U+K "
                                     "guardian-unit=U+K repeat max-rounds=3",
                                     range));
  }
  add("legion", "attacker='U+K {losses=2}' range=1 defender=V");
  add("legion", "attack=1r defender=U guardian-unit=U+K");
  return story;
}

TEST_CASE(
    "doubts: a keyword that counts as modelled changes something, and one of no bearing nothing") {
  const std::map<std::string, std::string> values{{"Advanced Targeting", "Trooper 1"},
                                                  {"Arsenal", "2"},
                                                  {"Cache", "Aim 1"},
                                                  {"Fixed", "Front"},
                                                  {"Independent", "Aim 1"},
                                                  {"Weak Point", "1: Rear"}};
  const std::string plain = storyOf("", "");
  Strings bearingNothing;
  for (const std::string& keyword : legion::knownKeywords()) {
    const std::string entry =
        fmt::format(R"("{}" = "{}")", keyword, values.contains(keyword) ? values.at(keyword) : "1");
    const legion::Treatment treatment = legion::treatmentOf(keyword);
    if (treatment == legion::Treatment::NoBearing) bearingNothing.push_back(entry);
    if (treatment == legion::Treatment::OnUnits)
      CHECK_MESSAGE((storyOf(keyword == "Sidearm" ? "Sidearm = true" : entry, "") != plain),
                    keyword);
    if (treatment == legion::Treatment::OnWeapons)
      CHECK_MESSAGE((storyOf("", entry) != plain), keyword);
  }
  CHECK((storyOf(joined(bearingNothing, ", "), "") == plain));
}

TEST_CASE("doubts: a clan decides which upgrades fit") {
  if (lacks(realCards())) return;
  const RealTable table;
  // The GALAAR-15 Carbines are for three of the clans, but not for the Children of the Watch.
  const auto fits = [&](const std::string& clan) {
    return legion::Unit::named(table.cards(), "Mandalorian Warriors + " + clan)
        .mayTake(table.cards().at("Ix"));
  };
  CHECK(fits("Clan Wren"));
  CHECK_FALSE(fits("Children of the Watch"));
}

}  // namespace
}  // namespace oddsmith::test
