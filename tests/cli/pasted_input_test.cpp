// Input as people paste and type it, against the values of a separate solver.

#include "harness/odds.hpp"
#include "harness/real_cards.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

/// A case has `args` and any `files`, and either the headline's `mean` or what the output `shows`.
/// With `or_refuse` a refusal is right too, and with `with_note` there must be a note.
void checkPastedCase(const nlohmann::json& each) {
  INFO(each.dump());
  const Shell shell;
  for (const auto& [name, text] : each.value("files", std::map<std::string, std::string>()))
    shell.write(name, text);
  std::string command = "oddsmith";
  for (const std::string& word : each.at("args").get<Strings>())
    command += " '" + replaced(word, "'", "'\\''") + '\'';
  const Outcome outcome = shell.run(command + " --format json");
  if (outcome.status == 2 && each.value("or_refuse", false)) return;
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);

  for (const std::string& name : each.value("shows", Strings())) CHECK_HAS(outcome.out, name);
  if (each.value("with_note", false)) CHECK_HAS(outcome.err, "note: ");
  if (!each.contains("mean")) return;
  const auto result = nlohmann::ordered_json::parse(outcome.out).at("results").at(0);
  CHECK(result.at("stats").front().at("value").get<double>() ==
        near(each.at("mean").get<double>(), 1e-8));
}

int checkPastedCases(bool ofLegion) {
  int checked = 0;
  for (const std::string& line :
       split(readFile(sourcePath("tests/reference/faults.jsonl")), "\n")) {
    const nlohmann::json each = nlohmann::json::parse(line);
    const auto command = each.at("args").at(0).get<std::string>();
    if ((command == "cards" || command.starts_with("legion")) != ofLegion) continue;
    checkPastedCase(each);
    ++checked;
  }
  return checked;
}

TEST_CASE("pasted input: each case of dice and stat blocks") {
  CHECK(checkPastedCases(false) == 39);
}

TEST_CASE("pasted input: each case of Legion units and lists") {
  if (!lacks(realCards())) CHECK(checkPastedCases(true) == 25);
}

const std::string axe =
    "Axe. Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 12 (2d6 + 5) slashing "
    "damage, and the target is grappled.";

TEST_CASE("pasted input: a line keeps its bonus and its notes in every kind of question") {
  const Shell shell;
  const std::string ask = "oddsmith d20 --ac 15 --exact --format csv --damage '" + axe + "' ";
  // At +9 it hits 75% of the time, and crits 5%.
  for (const auto& [options, figure] : {std::pair("--versus damage=10", ",7.5,"),
                                        {"--vary 'damage=10,20'", ",15"},
                                        {"--worth", ",9+1,"},
                                        {"--worth", ",9.95"},
                                        {"--worth", ",10.1"},
                                        {"--find ac --until 'mean(damage)<9'", ",8.75"}})
    CHECK_HAS(shell.output(ask + options), figure);
  for (const std::string options :
       {"--worth", "--vary ac=1..3", "--find hp --until 'P(defeated=1)<50%'"})
    CHECK_HAS(shell.run(replaced(ask, "--format csv", "") + options).err, "the target is grappled");

  shell.write("a.csv", "model,ac,damage,notes\nd20,15,1d8 slashing damage,a fine blade\n");
  CHECK_HAS(shell.output("oddsmith run a.csv --exact"), "mean(damage)  1.575");
}

TEST_CASE("pasted input: a new line takes nothing from the line that it replaces") {
  const Shell shell;
  const std::string bow = "Ranged Attack Roll: +9. Hit: 10 Piercing damage.";
  const std::string club = "Melee Attack Roll: +4. Hit: 10 Bludgeoning damage.";
  shell.write("t.toml", "[defaults]\nac = 15\ndamage = '" + bow +
                            "'\n[[scenario]]\nmodel = 'd20'\ndamage = '1d6'\n");
  // At +4 it hits half the time, and three times in four with advantage.
  CHECK_HAS(shell.output("oddsmith run t.toml --exact --set 'damage=" + club + "'"),
            "mean(damage)  5.000");
  CHECK_HAS(shell.output("oddsmith d20 --ac 15 --condition prone --exact --damage '" + bow +
                         "' --strike 'damage=\"" + club + "\"'"),
            "mean(damage)  7.500");
}

TEST_CASE("pasted input: nothing is taken from two places at once") {
  const Shell shell;
  CHECK_HAS(
      shell.refusal("oddsmith d20-duel --a 'hp=9 ac=9' --a damage=1 --b 'hp=9 ac=9 damage=1'"),
      "a is given 2 times");
  shell.write("m.toml",
              "include = 'examples/cast.toml'\n[[scenario]]\nmodel = 'd20'\n"
              "matchups = [['knight'], ['ogre']]\n");
  CHECK_HAS(shell.refusal("oddsmith run m.toml"), "two lists set hp, ac, attack-bonus and damage");
}

TEST_CASE("pasted input: a game's input may have the name of an option or of a key") {
  const Shell shell;
  shell.write("g.odds",
              "game \"G\"\ninput stat: 1..9 = 1\ninput name: 1..9 = 1\ninput help: flag\n"
              "input output: 0..9 = 0\nmeasure x\nx = stat * name + help + output\n");
  shell.output(
      "oddsmith g.odds --stat 3 --name 2 --help --output 4 --exact -o out.txt "
      "--oddsmith-stat 'mean(-(x-1))'");
  CHECK_HAS(shell.read("out.txt"), "mean(-(x - 1))  -10.00");
  CHECK_HAS(shell.refusal("oddsmith g.odds --stat 3 --stat 4"), "give it once");
  shell.write("g.csv", "name,model,stat,input.name\nrow,g.odds,3+,5\n");
  CHECK(shell.results("run g.csv --exact")[0]["stats"]["mean(x)"]["value"] == 15);
}

TEST_CASE("pasted input: a game gets a note for each line that is probably not meant") {
  const Shell shell;
  shell.write("g.odds", R"(game "G"
input idle: flag
table t: 1..3 -> 1, 4..6 -> 2, 3..5 -> 3, 6..7 -> 4, else -> 0
measure x
measure y
x = (5d6 >= 5) + t(d66) + (2d6 >= 7) + (sum(5d6) >= 5)
for i from 3 to 1
  x += i
end
)");
  const Outcome outcome = shell.run("oddsmith g.odds --exact");
  CHECK(outcome.status == 0);
  for (const std::string note :
       {"g.odds:2: 'idle' is declared", "g.odds:3: the row '3..5 -> 3' is never reached",
        "g.odds:5: the measure 'y' is never assigned", "g.odds:6: d66 is one die",
        "g.odds:6: this compares the total of 5d6", "g.odds:7: this loop never runs"})
    CHECK_HAS(outcome.err, note);
  CHECK(split(outcome.err, "\n").size() == 6);
}

}  // namespace
}  // namespace oddsmith::test
