#include "harness/games.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

std::string optionsOf(const nlohmann::json& reference) {
  std::string text = "examples/games/" + reference.at("model").get<std::string>();
  for (const auto& each : reference.at("inputs").items())
    text += fmt::format(" --{} {}", each.key(), each.value().dump());
  if (reference.contains("goal")) text += " --goal " + reference.at("goal").dump();
  return text;
}

nlohmann::json headlineOf(const Shell& shell, const std::string& arguments) {
  return shell.results(arguments).at(0).at("stats").front();
}

double valueOfGame(const std::string& goal, const std::string& rules) {
  return solved(scenarioOfRules("goal " + goal + '\n' + rules)).figures.front().estimate.value;
}

std::string refusalOfGame(const std::string& rules) {
  return refusalOf([&] { valueOfGame("highest mean(x)", rules); });
}

TEST_CASE("choices: each reference case is met exactly and by simulation") {
  const Shell shell;
  const Strings lines = split(readFile(sourcePath("tests/reference/choices.jsonl")), "\n");
  REQUIRE(lines.size() == 25);
  for (const std::string& line : lines) {
    const nlohmann::json reference = nlohmann::json::parse(line);
    for (const std::string play : {"best", "simple", "against_simple"}) {
      if (!reference.contains(play)) continue;
      const std::string question = optionsOf(reference) + " --play " + replaced(play, "_", "-");
      INFO(question);
      const double expected = reference.at(play);
      CHECK(std::abs(headlineOf(shell, question + " --exact").at("value").get<double>() -
                     expected) < 1e-9);
      const nlohmann::json interval = headlineOf(shell, question + " --trials 200k").at("ci95");
      const double low = interval[0];
      const double high = interval[1];
      CHECK(std::abs((low + high) / 2 - expected) < 1.5 * (high - low));  // About six sigma.
    }
  }
}

TEST_CASE("choices: Pig for two gives the published chance" *
          doctest::skip(sizeof(ODDSMITH_SANITIZE) > 1)) {
  CHECK(headlineOf(Shell(), "examples/games/pig.odds --exact").at("value") ==
        near(0.530592725274, 1e-10));
}

TEST_CASE("choices: aims agrees with Legion's own best play") {
  const Shell shell;
  const nlohmann::json ours = shell.results(
      "examples/games/aims.odds --exact --vary reds=1,3 --vary whites=0,2,4 --vary aims=1,3 --vary "
      "armor=0,2");
  REQUIRE(ours.size() == 24);
  for (const nlohmann::json& each : ours) {
    const nlohmann::json& given = each.at("inputs");
    const std::string attack =
        fmt::format("attack={}r{}w aim={} armor={} defense=red", given["reds"].dump(),
                    given["whites"].dump(), given["aims"].dump(), given["armor"].dump());
    CHECK_MESSAGE(each["stats"]["mean(wounds)"]["value"] ==
                      near(exactly("legion", attack, "mean(wounds)"), 1e-9),
                  attack);
  }
}

TEST_CASE("choices: the chooser sees each roll above and none below") {
  CHECK(valueOfGame("highest mean(x)", "p = 2d6\nchoose n: 1..6\nx = count(p where it = n) > 0") ==
        near(1));
  CHECK(valueOfGame("highest mean(x)", "choose n: 1..6\np = 2d6\nx = count(p where it = n) > 0") ==
        near(11.0 / 36));
  CHECK(valueOfGame("highest mean(x)", "choose a: 1..3\nopponent chooses b: 1..3\nx = a = b") == 0);
  CHECK(valueOfGame("highest mean(x)", "opponent chooses b: 1..3\nchoose a: 1..3\nx = a = b") == 1);
}

TEST_CASE("choices: a limit that is a rule is a horizon") {
  // With n throws to come, stop on more than they are worth: 3.5, 4.25, 14/3.
  CHECK(valueOfGame("highest mean(x)",
                    "input n: 1..9 = 3\ngoing = 1\nrepeat n times while going\nx = d6\n"
                    "choose again: flag\ngoing = again\nend") == near(14.0 / 3));
}

TEST_CASE("choices: a second goal breaks ties and otherwise the first option is taken") {
  const std::string rules = "measure spent\nchoose n: 0..5\nspent = n\nx = n >= 2";
  const auto spentFor = [&](const std::string& goal) {
    return solved(scenarioOfRules("goal " + goal + '\n' + rules)).find("spent")->values.at(0);
  };
  CHECK(spentFor("highest mean(x)") == 2);
  CHECK(spentFor("highest mean(x), then highest mean(spent)") == 5);
}

TEST_CASE("choices: an option that would stall is passed over if another is as good") {
  CHECK(
      valueOfGame(
          "highest mean(x)",
          "repeat 100 times while x = 0\nchoose move: wait, go\nif move = go\nx = d6\nend\nend") ==
      near(3.5));
}

TEST_CASE("choices: what cannot be played is refused at its line") {
  const std::string earning =
      "going = 1\nrepeat 100 times while going\nchoose more: flag\ngoing = more\nx += 1\nend";
  CHECK_HAS(refusalOfGame(earning), "my.odds:6:1: the game can go on for ever");
  CHECK_HAS(refusalOfGame("repeat 100 times while x = 0\nopponent chooses go: flag\nx = go\nend"),
            "for ever");
  CHECK_HAS(refusalOfGame("n = sum(d6)\nchoose y: 2..n\nx = y"),
            "my.odds:5:1: the game can come here with no option");
  CHECK_HAS(refusalOfGame("p = 40d20\nchoose some: any from p\nx = beats(some, 9d20)"),
            "too many situations");
  CHECK_HAS(
      refusalOfGame("function f(a)\nchoose b: flag\nreturn a + b\nend\ndie odd = f(1)\nx = odd"),
      "nobody can choose");
  CHECK_HAS(refusalOf([] { scenarioOfRules("choose a: flag\nx = a"); }), "goal highest mean(x)");
  CHECK_HAS(refusalOf([] { scenarioOfRules("goal highest sd(x)\nchoose x: flag"); }),
            "a mean or a probability");

  const Shell shell;
  CHECK_HAS(shell.refusal("oddsmith examples/games/five-dice.odds --play simple"),
            "five-dice.odds:10:3: simple play needs");
  shell.write("g.odds", "game \"G\"\nmeasure x\ngoal highest mean(x)\nchoose x: 1..3 usually d4");
  CHECK_HAS(shell.refusal("oddsmith g.odds --play simple"), "not among the options");
}

TEST_CASE("choices: games that use the new words as names run as before") {
  checkRules(
      "input play: 1..3 = 2\ninput goal: flag\nchoose = play\nopponent = 1\nusually = goal\nx = "
      "choose + opponent + usually",
      {{3, 1}});
  checkRules("goal = 4\nany = goal\nx = any", {{4, 1}});
}

TEST_CASE("choices: a repeat can change a pool") {
  checkRules("p = 1d2\nrepeat 2 times\np = highest(p with d3, 1)\nend\nx = p",
             {{1, 1.0 / 18}, {2, 7.0 / 18}, {3, 10.0 / 18}});
  checkRules(
      "deck cards: 2 of ace, 2 of other\nleft = cards\nrepeat 4 times while left.ace = 2\nleft = "
      "left without draw(left, 1)\nx += 1\nend",
      {{1, 0.5}, {2, 1.0 / 3}, {3, 1.0 / 6}});
}

TEST_CASE("choices: the strategy and the advice and the explanation read as rules") {
  const Shell shell;
  const std::string pig = "oddsmith examples/games/pig-turn.odds ";
  const std::string rules = onOneLine(shell.output(pig + "--strategy"));
  CHECK_HAS(rules, "up to 19 again");
  CHECK_HAS(rules, "20 or more hold");
  CHECK_HAS(rules, "Where 'usually' loses most");
  CHECK_HAS(shell.output(pig + "--strategy --format csv"), "player,21,hold,21,again,");
  // One more roll from 26 is worth 5/6 of 30.
  CHECK_HAS(onOneLine(shell.output(pig + "--at score=26")), "hold 26.000 best again 25.000 1.000");
  CHECK_HAS(onOneLine(shell.output(pig + "--explain --seed 2")),
            "Choose move: again. For mean(score), again gives");
  CHECK_HAS(shell.output(pig + "--exact"), "Best play gains 4.808");

  const std::string five = "oddsmith examples/games/five-dice.odds --at ";
  CHECK_HAS(onOneLine(shell.output(five + "'hand=\"6 6 3 6 6\" throw=2'")), "3 16.67% best");
  CHECK_HAS(shell.refusal(five + "'hand=\"6 6 3 2 1\"'"), "also give throw");
  CHECK_HAS(shell.refusal(five + "'hand=\"6 7\" throw=1'"), "hand is never '7'");
  CHECK_HAS(shell.refusal(five + "'hnad=1'"), "did you mean 'hand'");
  CHECK_HAS(shell.refusal(five + "'hand=\"6 6\" throw=1'"), "no play leads");
  CHECK_HAS(shell.refusal("oddsmith dice d6 --strategy"), "there is no strategy");
  CHECK_HAS(shell.refusal(pig + "--strategy --worth"), "leave out --worth");
  CHECK_HAS(shell.output(
                "oddsmith examples/games/pig-solitaire.odds --target 30 --strategy --format svg"),
            "banked 0, held 14: yes");
  CHECK(!has(shell.output("oddsmith examples/games/brains.odds --strategy"), "no name"));
}

TEST_CASE("choices: a hand that counts only through the deck it left is still named") {
  const Shell shell;
  shell.write("g.odds",
              "game \"G\"\nmeasure x\ngoal highest mean(x)\ndeck cards: 2 of 1, 2 of 5, 2 of "
              "9\nmine = draw(cards, 2)\n"
              "rest = cards without mine\nunused = sum(draw(rest, 1))\nchoose take: flag\nx = 5 + "
              "0 * unused\n"
              "if take\nx = draw(cards without mine, 1)\nend");
  CHECK_HAS(onOneLine(shell.output("oddsmith g.odds --at 'mine=\"1 1\"'")), "yes 7.000 best");
  const nlohmann::json both =
      shell.results("examples/games/pig-turn.odds --exact --versus 'goal=P(score>=30)'");
  CHECK(both[0]["stats"].size() == 2);
  CHECK(both[1]["differences"]["mean(score)"]["value"] < 0);
}

TEST_CASE("choices: searches and checks play each scenario at its best") {
  const Shell shell;
  CHECK_HAS(shell.output("oddsmith examples/games/risk-defender.odds --defenders 3 --find "
                         "attackers --until 'P(winner=attacker)>=58%'"),
            "4");
  shell.write("s.toml",
              "[[scenario]]\nmodel = 'examples/games/smite.odds'\nexpect = ['mean(damage) between "
              "48.38 and 48.4']");
  shell.output("oddsmith check s.toml --baseline b.json --update");
  CHECK_HAS(shell.run("oddsmith check s.toml --baseline b.json --set play=simple").out,
            "play from");
}

TEST_CASE("choices: d20's best reaction is that of the reaction game") {
  const std::string round =
      "attack-bonus=5 damage=2d6+3 attacks=3 ac=12 dex=3 counter-bonus=4 counter-damage=1d8+2 "
      "attacker-ac=13 reaction=best";
  CHECK(exactly("d20", round, "mean(damage - counter_damage)") == near(18.2681875, 1e-10));

  const auto wins = [](const std::string& reactions) {
    return exactly("d20-duel",
                   "a.hp=15 a.ac=12 a.damage=1d8+1 a.attacks=2 a.dex=2 b.hp=15 b.ac=12 "
                   "b.damage=2d6 b.attacks=2 " +
                       reactions,
                   "P(winner=a)");
  };
  for (const std::string fixed : {"none", "dodge", "parry"}) {
    CHECK(wins("a.reaction=best") > wins("a.reaction=" + fixed));
    CHECK(wins("a.reaction=best b.reaction=best") < wins("a.reaction=best b.reaction=" + fixed));
    CHECK(wins("a.reaction=best b.reaction=best") > wins("b.reaction=best a.reaction=" + fixed));
  }
}

}  // namespace
}  // namespace oddsmith::test
