#include <set>

#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

/// Real lists and the cards that they stand for, if they lie beside the real card file.
std::filesystem::path realLists() {
  return std::filesystem::path(realCards()).parent_path() / "lists";
}

TEST_CASE("lists: each real export resolves to its cards") {
  if (lacks(realCards()) || lacks(realLists())) return;
  using Units = std::multiset<std::pair<int, std::set<std::string>>>;
  Files files(readFile);
  const auto cards = legion::loadCards(files, {realCards()});
  const json armies = json::parse(readFile(realLists() / "expected-ids.json"));
  int lists = 0;
  for (const auto& file : std::filesystem::directory_iterator(realLists())) {
    const std::string faction = split(file.path().filename().string(), ".").front();
    if (!armies.contains(faction)) continue;
    INFO(file.path().string());
    Units expected;
    for (const json& unit : armies[faction]["units"]) {
      auto ids = unit["upgrades"].get<std::set<std::string>>();
      ids.insert({unit["unit"].get<std::string>(),
                  unit.value("counterpart", unit["unit"].get<std::string>())});
      expected.emplace(unit["count"], ids);
    }
    Units found;
    const auto army = legion::Army::load(*cards, files, file.path().string());
    for (const auto& entry : army.entries) {
      std::set<std::string> ids;
      for (const legion::Card* card : entry.unit.cards) ids.insert(card->id);
      found.emplace(entry.count, ids);
    }
    CHECK(found == expected);
    CHECK(army.points() == armies[faction]["points"]);
    ++lists;
  }
  CHECK(lists >= 13);
}

/// Two scouts of one name, a droid with a counterpart, and names with commas and brackets.
class ListShell : public Shell {
 public:
  ListShell() {
    json cards;
    const auto add = [&](const std::string& id, const std::string& type, const std::string& name,
                         int cost, const std::string& more) {
      cards[id] = json::parse('{' + more + '}');
      cards[id].update({{"cardType", type}, {"cardName", name}, {"cost", cost}});
      if (type == "unit")
        cards[id].update(
            {{"stats", {{"defense", "w"}}}, {"upgradeBar", {"gear"}}, {"faction", "rebels"}});
      if (type == "upgrade") cards[id]["cardSubtype"] = "gear";
    };
    add("sa", "unit", "Scouts", 40, "");
    add("sb", "unit", "Scouts", 20, R"json("title": "Duo", "displayName": "Scouts (Pair)")json");
    add("dr", "unit", "Droid", 30, R"("counterpartId": "cp")");
    add("cp", "counterpart", "Sidekick", 5, "");
    add("ua", "upgrade", "Rope, Long", 3, "");
    add("ub", "upgrade", "Scope", 4,
        R"("requirements": ["AND", {"cardName": "Scouts"}, ["NOT", {"title": ""}]])");
    add("uc", "upgrade", "Oil", 0, R"("requirements": [{"cardName": "Droid"}])");
    write("hq.json", cards.dump());
  }

  /// Each entry as its count and ids.
  std::string armyIn(std::string_view list) const {
    write("list.txt", list);
    Strings entries;
    for (const json& each :
         json::parse(output(ask + " --format json")).at("results").get<std::vector<json>>())
      entries.push_back(fmt::format("{} {}", each["count"].get<int>(),
                                    replaced(each["ids"].get<std::string>(), " ", "")));
    return joined(entries, ", ");
  }

  std::string refusalOfList(std::string_view list) const {
    write("list.txt", list);
    return refusal(ask);
  }

  const std::string ask = "ODDSMITH_CARDS=hq.json oddsmith cards list.txt";
};

TEST_CASE("lists: every format gives the same army") {
  const ListShell shell;
  for (
      const std::string list :
      {"Scouts\r\n145/600 (4 activations)\r\nCorps:\r\n - 2\u00d7 Scouts (40): Rope, Long (3) = "
       "86\r\n - Scouts (Pair) (20): Scope (4) = 24\r\n"
       "Operative:\r\n - Droid (30): Oil (0) = 30\r\nCounterparts:\r\n - Sidekick = "
       "5\r\n\r\nCommands: \u2022 Push\r\n",
       "145/600\nScouts (43)\n - Rope, Long (3)\nScouts (43)\n - Rope, Long (3)\nScouts (Pair) "
       "(24)\n - Scope (4)\nDroid (35)\n - Oil (0)\nSidekick (5)\n",
       "\ufeff145/600\n2\u00d7 SCOUTS (rope, long)\n\nScouts (Pair) (Scope)\nDroid (Oil)\nSidekick "
       "\nCommands: Push",
       "2x Scouts + Rope, Long\nScouts, Duo + Scope\nDroid + Oil + Sidekick",
       "145/600\n2x Scouts 40 + 3 = 43 x 2 = 86\n--Rope, Long (3)\nScouts (Duo) 20 + 4 = "
       "24\n--Scope (4)\nDroid 30 + 5 = 35\n--Oil (0), Sidekick (5)",
       "see https://legionhq2.com/list/rebels/600:2saua,1sbub0,1druc+1cp,bl,bk\n",
       "https://legionhq2.com/list/rebels/600%3Aforce%3A2saua%2C1sb0ub%2C1druc%2B1cp",
       R"({"author": "LegionApp", "points": 145, "listlink": "none", "units": [{"name": "Scouts", "upgrades": ["Rope, Long"]},
          {"name": "Scouts", "upgrades": ["Rope, Long"]}, {"name": "Scouts", "upgrades": ["Scope"]}, {"name": "Droid", "upgrades": ["Oil", "Sidekick"]}]})"}) {
    INFO(list);
    CHECK(shell.armyIn(list) == "2 sa+ua, 1 sb+ub, 1 dr+uc+cp");
  }
}

TEST_CASE("lists: what cannot be told is said") {
  const ListShell shell;
  const std::string bare = R"({"author": "LegionApp", "units": [{"name": "Scouts"}])";
  CHECK_HAS(shell.refusalOfList(bare + '}'), "unit 1: 'Scouts' is ambiguous");
  CHECK(shell.armyIn(bare + R"(, "listlink": "https://legionhq2.com/list/rebels/1sb0"})") ==
        "1 sb");
  CHECK_HAS(shell.refusalOfList("Droid\nScouts + Scoop"),
            "line 2: there is no upgrade 'Scoop'; did you mean 'Scope'?");
  CHECK_HAS(shell.refusalOfList("Scouts\nSidekick"), "no unit in the list takes the counterpart");
  CHECK_HAS(shell.refusalOfList(R"({"pilots": [{"name": "ace"}]})"), "no Legion list");
  CHECK_HAS(shell.refusalOfList("Captain (80)\nIntercessors (90)"), "another game");
  CHECK_HAS(shell.refusalOfList("https://legionhq2.com/list/rebels/1sau"), "cut short");
  CHECK_HAS(shell.refusalOfList("https://legionhq.thefifthtrooper.com/list/rebels/1sa0"),
            "old Legion HQ");
  CHECK_HAS(shell.refusalOfList(""), "no units");

  CHECK(shell.armyIn("31/600\nCorps:\n - Droid = 30") == "1 dr+uc");
  const std::string notes = shell.run(shell.ask).err;
  CHECK_HAS(notes, "Droid is taken to have Oil");
  CHECK_HAS(notes, "says 31 points");
}

TEST_CASE("lists: bullets, numbers, counts and colons are read") {
  const ListShell shell;
  for (const std::string list :
       {"\u2022 Droid\n\u2022 2x Scouts: Rope, Long", "1. Droid\n2. Scouts x2 + Rope, Long",
        "Droid:\nCommands: Push\n\nScouts (x2) = Rope, Long",
        "- Droid - Droid\n- 2 Scouts\n  - Rope, Long",
        ("3 Activations\n**Droid** [30 pts]\nScouts \u00d72\n\u2022 Rope, Long "
         "(3)\n\u2022\u2022Push")}) {
    INFO(list);
    CHECK(shell.armyIn(list) == "1 dr, 2 sa+ua");
    CHECK_HAS(shell.run(shell.ask).err, "read 3 units and 116 points");
  }
  CHECK_HAS(shell.refusalOfList("Droid\n\u2022 Scoots"), "'Scoots'");
  CHECK_HAS(shell.refusalOfList("2x Scouts x3"), "two counts");
  CHECK_HAS(shell.refusalOfList("- Scouts\n- Oil"), "'Oil' is an upgrade");
  CHECK_HAS(shell.refusalOfList("Scouts\n# Droid"), "a heading or a comment");
  CHECK(shell.armyIn("Scouts\n// Droid") == shell.armyIn("Scouts"));
  for (const auto& [list, note] :
       {std::pair("Scouts (41)", "listed at 41 points, and costs 40"),
        {"4 activations\nDroid", "says 4 activations"},
        {"https://legionhq2.com/list/rebels/600:1sa0,1dr", "may be cut short"},
        {"https://legionhq2.com/list/rebels/600:1sa0", "cut short"},
        {R"({"units": [{"name": "Droid", "loadout": ["Oil"]}]})", "not used: loadout: Oil"}}) {
    shell.armyIn(list);
    CHECK_HAS(shell.run(shell.ask).err, note);
  }
}

TEST_CASE("lists: the standard layout names the free cards that it may have left out") {
  if (lacks(realCards())) return;
  const Shell shell;
  shell.write("l.txt", "Corps:\n - Mandalorian Warriors = 60\n");
  CHECK_HAS(shell.run("oddsmith cards l.txt").err, "Clan Wren");
}

TEST_CASE("lists: a line or a word that is put in changes the army or the notes, or is refused") {
  const ListShell shell;
  const Strings lists{
      ("Patrol\n145/600 (4 activations)\nCorps:\n - 2\u00d7 Scouts (40): Rope, Long (3) = 86\n"
       " - Scouts (Pair) (20): Scope (4) = 24\nOperative:\n - Droid (30): Oil (0) = 30\n"
       "Counterparts:\n - Sidekick = 5\n\nCommands: \u2022 Push"),
      ("78/600\nScouts (43)\n - Rope, Long (3)\nDroid (35)\n - Oil (0)\nSidekick (5)\n\nCommands:\n"
       "\u2022Push\n\nBattle Deck\nObjectives:\n - Hold"),
      "2x Scouts + Rope, Long\nDroid (Oil)", "2x Scouts 40 + 3 = 43 x 2 = 86\n--Rope, Long (3)",
      "Patrol\nhttps://legionhq2.com/list/rebels/600:2saua,1druc,bl"};
  const Strings extras =
      split("Droid|Scouts|Scope|Rope, Long|x3|7|Wampa|(Scope)|+ Scope|3x Droid", "|");
  const Strings markers{"", " - ", "--", "\u2022 ", "\u2022\u2022", "1. ", "Commands: ", "# "};
  Files cardFiles([&](const std::filesystem::path& path) { return shell.read(path); });
  const auto all = legion::loadCards(cardFiles, {"hq.json"});
  const auto outcomeOf = [&](const std::string& list) {
    Files files([&](const std::filesystem::path& /*path*/) { return list; });
    std::string outcome;
    const std::string refusal = refusalOf([&] {
      const auto army = legion::Army::load(*all, files, "list.txt");
      outcome = joined(army.notes, "\n");
      for (const auto& entry : army.entries)
        outcome += fmt::format("\n{} {}", entry.count, entry.unit.name());
    });
    return refusal.empty() ? outcome : "refused";
  };
  forAll(5000, [&] {
    std::string list = '\n' + pick(lists) + '\n';
    const std::string before = outcomeOf(list);
    REQUIRE(before != "refused");
    const bool isLine = pick(0, 1) == 0;
    const std::size_t at =
        list.find_first_of(isLine ? "\n" : " \n",
                           static_cast<std::size_t>(pick(0, static_cast<int>(list.size()) - 1)));
    const std::string lead = isLine ? '\n' + pick(markers) : " ";
    list.insert(at, lead + pick(extras));
    CHECK_MESSAGE(outcomeOf(list) != before, list);
  });
}

TEST_CASE("cards: they can be searched and linted") {
  const ListShell shell;
  CHECK_HAS(shell.output("ODDSMITH_CARDS= oddsmith cards --cards examples/cards.toml impact heavy"),
            "2 cards");
  CHECK_HAS(shell.output("ODDSMITH_CARDS= oddsmith cards --lint examples/cards.toml"),
            "No problem");
  shell.write("mine.toml",
              "[[card]]\nname = 'Droid'\nkeywords = { Percise = 1 }\n"
              "[[card]]\nname = 'Oil'\ngives = [{ aim = 1, when = ['raining'] }]\n");
  const Outcome lint =
      shell.run("ODDSMITH_CARDS=hq.json oddsmith cards --lint mine.toml --format csv");
  CHECK(lint.status == 1);
  CHECK_HAS(lint.out, "did you mean 'Precise'");
  CHECK_HAS(lint.out, "'raining' is no known condition");
}

}  // namespace
}  // namespace oddsmith::test
