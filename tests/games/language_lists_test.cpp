#include "harness/games.hpp"

namespace oddsmith::test {
namespace {

const std::string kinds = R"(kind weapon
  damage: dice = d2
end
kind unit
  hp: 0..20 = 5
  stance: calm, wild = calm
  arms: 2 of weapon
end
input side: up to 4 of unit = [unit(name = "Ada", hp = 3), unit(hp = 0), 2 of unit(hp = 2)]
)";

TEST_CASE("lists: positions start at 1 and may be rolled") {
  checkRules("l = [10, 12, 8]\nx = l[d3] + count(l)", {{13, 1 / 3.}, {15, 1 / 3.}, {11, 1 / 3.}});
  checkRules("l = [10, 12, 8]\nx = (l where it < 11)[2] + 100 * sum(l)", {{3008, 1}});
  checkRules(
      "l = [d2, d2] where it = 2\nx = if count(l) > 0 then l[count(l)] + highest(l) + lowest(l) "
      "else 0",
      {{0, 0.25}, {6, 0.75}});
  checkRules("l = [1, 2]\nl[d2] += 10\nx = l[1]", {{1, 0.5}, {11, 0.5}});
  checkRules("grid = [[1, 2], [3]]\ngrid[1][d2] = 0\nx = sum(grid[1] with grid[2])",
             {{5, 0.5}, {4, 0.5}});
  checkRules(
      "input hp: up to 4 of 1..20 = [10, 12]\ninput p: 2 of 0%..100% = 25%\nx = sum(hp) + "
      "chance(sum(p))",
      {{22, 0.5}, {23, 0.5}});
  checkRefused("l = [1, 2]\nx = l[3]", "4:7", "which has 2 items");
  checkRefused("l = [1, 2]\nx = l[0]", "4:7", "start at 1");
  checkRefused("l = [1, 2]\nrepeat 2 times\nx += l[d3]\nend", "5:8", "can be outside 'l'");
  checkRefused("p = 3d6\nx = p[1]", "4:5", "a pool has no positions");
}

TEST_CASE("lists: a variable holds a copy whose numbers can change") {
  checkRules(kinds + "mine = side\nmine[1].hp -= 2\nx = 10 * mine[1].hp + side[1].hp", {{13, 1}});
  checkRules(kinds +
                 "one = side[1]\none.hp = 9\none.stance = wild\nx = one.hp + side[1].hp + 100 * "
                 "(one.stance = wild)",
             {{112, 1}});
  checkRules(kinds + "x = side[1].arms[2].damage - side[1].arms[2].damage",
             {{-1, 0.25}, {0, 0.5}, {1, 0.25}});
  checkRules(kinds + "mine = side\nmine[2].arms[1].damage = d1 + 6\nx = mine[d2].arms[1].damage",
             {{1, 0.25}, {2, 0.25}, {7, 0.5}});
  checkRules(kinds + "function hurt(u, n)\nu.hp -= n\nreturn u\nend\nx = hurt(side[1], d2).hp",
             {{1, 0.5}, {2, 0.5}});
  checkRules(kinds + "horde = d3 of unit(hp = 2)\nx = sum(horde.hp) + count(side with horde)",
             {{7, 1 / 3.}, {10, 1 / 3.}, {13, 1 / 3.}});
  checkRefused(kinds + "side[1].hp = 1", "12:1", "copy it first");
  checkRefused(kinds + "x = side[1].hpp", "12:13", "did you mean 'hp'?");
  checkRefused(kinds + "mine = side\nmine.hp = 1", "13:1", "for one in list");
  checkRefused(kinds + "mine = side\nmine[1].hp = 0.5", "13:14", "whole number");
  checkRefused(kinds + "i = pick(side)\nx = i.hp", "13:5", "list[i].hp");
}

TEST_CASE("lists: for changes the items of a variable and tests each in its turn") {
  checkRules(kinds + "mine = side\nfor u in mine where it.hp > 0\nu.hp -= 1\nend\nx = sum(mine.hp)",
             {{4, 1}});
  checkRules(
      kinds + "mine = side\nfor u in mine where u.hp > 0\nx += u.hp\nmine[4].hp = d2 - 1\nend",
      {{5, 0.5}, {6, 0.5}});
  checkRules(
      "l = [1, 2] where it = 2 or x\nrepeat 2 times\nfor n in l\nn += d2\nend\nend\nx = l[1]",
      {{4, 0.25}, {5, 0.5}, {6, 0.25}});
  checkRules("l = [d2, d2, d2]\nrepeat 2 times\nl = l where it = 2\nend\nx = count(l) = 3",
             {{0, 0.875}, {1, 0.125}});
  checkRefused(kinds + "for u in side\nu.hp = 1\nend", "13:1", "copy the list");
  checkRefused("l = [1]\nrepeat 3 times\nl = l with [1]\nend\nx = count(l)", "4:1", "gets longer");
}

TEST_CASE("lists: pick gives a position in the whole list or 0") {
  checkRules(kinds + "x = pick(side where it.hp > 0)", {{1, 1 / 3.}, {3, 1 / 3.}, {4, 1 / 3.}});
  checkRules(
      kinds + "x = pick(side where it.hp > 0, lowest it.hp) + 10 * pick(side, highest it.hp)",
      {{13, 1}});
  checkRules(kinds + "x = pick(side where it.hp > 9) + pick(side where it.hp > 9, lowest it.hp)",
             {{0, 1}});
  checkRules("x = pick([d2, d2] where it = 2)", {{0, 0.25}, {1, 0.375}, {2, 0.375}});
  checkRules("x = pick([d2, d2], highest it)", {{1, 0.75}, {2, 0.25}});
  checkRules(
      kinds + "x = pick([d2, d2, d2, d2, d2, d2, d2, d2, d2, d2] where it = 2) = 7 and count(side)",
      {{0, 1 - 1023 / 10240.}, {1, 1023 / 10240.}});
}

TEST_CASE("lists: a position may be chosen") {
  // Two blows of 2 fell the two weakest, and would fell only one otherwise.
  const std::string rules =
      kinds +
      "goal highest mean(x)\nfoes = side\nrepeat 2 times\nchoose i: position in foes where it.hp > "
      "0 usually 1\n"
      "foes[i].hp -= 2 * chance(50%)\nend\nx = count(foes where it.hp <= 0) - 1";
  checkRules(rules, {{0, 0.25}, {1, 0.5}, {2, 0.25}});
}

TEST_CASE("lists: an explanation goes by names and leaves out bookkeeping") {
  const auto storyOf = [](const std::string& rules) {
    std::string text;
    const Answer told = answer(scenarioOfRules(kinds + rules), {.method = Method::Explain});
    for (const auto& line : told.story.value().lines) text += line.text + '\n';
    return text;
  };
  CHECK(storyOf("mine = side\nmine[1].hp -= d1\nx = 1") ==
        "Roll 1d1 for mine: 1.\nAda: hp is now 2.\n");
  CHECK(storyOf("i = pick(side, highest it.hp) * d1\nx = i\nsay \"{side[i]} of {side where it.hp = "
                "2}: {side[i].arms[1].damage}, {1 / 4.0}\"") ==
        "Roll 1d1 for i: 1.\nAda of unit 3, unit 4: d2, 0.25\n");
}

TEST_CASE("lists: they have limits") {
  checkRefused("kind a\nn: flag\nend\ninput l: up to 101 of a", "6:10", "1 to 100 items");
  checkRefused("kind a\nn: flag\nend\nx = count(101 of a())", "6:11", "100 items");
  checkRefused("kind a\nn: 100 of 0..1 = 0\nend\nkind b\nm: 100 of a\nend", "7:1", "10,000 values");
  checkRefused("x = count([[[[[1]]]]])", "3:11", "4 deep");
}

TEST_CASE("language: a game calls a built-in model") {
  // 30 against three attackers is 24.
  checkRules("input evade: 0%..100% = 30%\nx = daoc(evade = evade, attackers = 3).outcome = evaded",
             {{0, 0.76}, {1, 0.24}});
  checkRules("x = daoc(parry = 40, attack_type = two_hand).outcome = parried",
             {{0, 0.8}, {1, 0.2}});
  checkRules(
      "input n: 1..9 = 2\nrepeat 2 times\nx += d20(ac = 11, attack_bonus = 0, damage = n * 2 + "
      "1).damage\nend",
      {{0, 0.25}, {5, 0.5}, {10, 0.25}});
  checkRules("s = d20_save(dc = 16, save_bonus = 0, damage = 8)\nx = s.damage",
             {{4, 0.25}, {8, 0.75}});
  checkRefused("x = daoc(evad = 3).damage", "3:10", "did you mean 'evade'?");
  checkRefused("x = daoc(evade = d6).damage", "3:18", "must be fixed");
  checkRefused("x = daoc(evade = 12.5).damage", "3:18", "12.5%");
  checkRefused("x = daoc(30).damage", "3:10", "name = value");
}

TEST_CASE("language: division is exact only where the value is a decimal") {
  checkRules("n = 7\nx = floor(1.5 * (if n / 2 = 3 then 2 else 4))", {{3, 1}});
  checkRules("l = [10, 20, 30]\nn = 5\nx = floor(l[n / 2] * 0.5)", {{10, 1}});
  checkRules("q = 7\nfor i from 1 to 0\nq = 0.5\nend\nh = q / 2\nx = floor(h * 2)", {{7, 1}});
  CHECK_HAS(refusalOf([] {
              solved(scenarioOfRules("q = 0.5\nrepeat d3 times\nq = 1 / q\nend\nx = floor(q)"));
            }),
            "repeat");

  double chance = 0;
  for (int roll = 1; roll <= 100; ++roll) chance += 0.3333 * roll / (100 + roll) / 100;
  checkRules("r = d100\nx = chance(33.33% * r / (100 + r))", {{0, 1 - chance}, {1, chance}});
}

TEST_CASE("language: dice stay unrolled through an early return and through a loop") {
  const Odds twoCoins{{2, 0.25}, {3, 0.5}, {4, 0.25}};
  checkRules(
      "function f(n)\nif n > 0\nreturn dice(d2)\nend\nreturn dice(d8)\nend\nw = f(1)\nx = w + w",
      twoCoins);
  checkRules("w = dice(d1)\nrepeat d1 times\nw = dice(d2)\nend\nx = w + w", twoCoins);
}

TEST_CASE("language: first follows the order of with, for dice of the same faces too") {
  checkRules("a = 2 of d2\nb = 1 of d2\nx = sum(first(b with a, 1)) - sum(b)", {{0, 1}});
}

TEST_CASE("language: a record in a default replaces the field's own default") {
  const Scenario scenario = scenarioOfGame(R"(game "Defaults"
kind weapon
  shots: 1..9 = 1
  reach: 1..9 = 1
end
kind unit
  gun: weapon = weapon(shots = 5, reach = 5)
end
input one: unit = unit(gun = weapon(shots = 2))
measure x
x = 10 * one.gun.shots + one.gun.reach)");
  checkOdds(*solved(scenario).find("x"), {{21, 1}});
}

TEST_CASE("language: a game uses other files") {
  const auto gameUsing = [](const std::string& path,
                            const std::map<std::string, std::string>& others) {
    return scenarioOfGame("game \"\"\ninput bonus: 0..9 = 1\nuse \"" + path +
                              "\"\nmeasure x\nx = twice(coin) + bonus",
                          others);
  };
  std::map<std::string, std::string> files{
      {"parts/a.odds",
       "use \"../b.odds\"\nuse \"../b.odds\"\nfunction twice(n)\nbonus = n\nreturn n + bonus\nend"},
      {"b.odds", "game \"B\"\ndie coin: 0, 1\nmeasure y"}};
  const Scenario scenario = gameUsing("parts/a.odds", files);
  checkOdds(*solved(scenario).find("x"), {{1, 0.5}, {3, 0.5}});
  CHECK(scenario.notes() ==
        Strings{"b.odds: only its kinds, dice, decks, tables and functions are used"});

  const auto fingerprint = [&] {
    return std::string(
        solved(gameUsing("parts/a.odds", files)).description.fromFiles.get(Description::rulesKey));
  };
  const std::string before = fingerprint();
  files["b.odds"] += " # A comment.";
  CHECK(fingerprint() == before);
  files["b.odds"] = "die coin: 0, 2";
  CHECK(fingerprint() != before);

  const auto refusal = [&](const std::string& path) {
    return refusalOf([&] { gameUsing(path, files); });
  };
  files["b.odds"] = "die coin: 0, 1\nfunction f(a)\nreturn b\nend";
  CHECK_HAS(refusal("parts/a.odds"), "b.odds:3:8: 'b' has no value");
  files["b.odds"] = "use \"parts/a.odds\"";
  CHECK_HAS(refusal("parts/a.odds"), "in a circle: my.odds, parts/a.odds, b.odds, parts/a.odds");
  for (const char* path : {"../a.odds", "parts/../../a.odds", "/a.odds", "..\\a.odds"})
    CHECK_HAS(refusal(path), "own folder or below");
  CHECK_HAS(refusal("notes.txt"), "end in .odds");
  CHECK_HAS(refusal("none.odds"), "my.odds:3:6: there is no file none.odds");
  for (int i = 0; i < 40; ++i)
    files[fmt::format("{}.odds", i)] = fmt::format("use \"{}.odds\"", i + 1);
  CHECK_HAS(refusal("0.odds"), "32 other files");
}

}  // namespace
}  // namespace oddsmith::test
