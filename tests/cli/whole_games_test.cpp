// Kinds, lists, decimals and figures, together with the options that are older than they are.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

const std::string skirmish = "examples/games/skirmish.odds --exact ";

TEST_CASE("whole games: a kind is a group of inputs and figures follow the headline") {
  const Shell shell;
  // Six shots hit on 3+, and a save of 4+ with pierce 1 fails four times in six.
  const std::string knights = skirmish +
                              "--attacker 'points=100 weapons.2.shots=6 weapons.2.skill=3+ "
                              "weapons.2.pierce=1' --slot 2 --target 'models=8 save=4+' ";
  const auto result = shell.results(knights).at(0);
  CHECK(figureIn(result, "mean(wounds)") == near(8 / 3., 1e-9));
  CHECK(figureIn(result, "share") == near(1 / 3., 1e-9));
  CHECK(figureIn(result, "payback") == near(1 / 6., 1e-9));
  CHECK(figureIn(shell.results(knights + "--stat 'share * target.models - 1'").at(0),
                 "share * target.models - 1") == near(5 / 3., 1e-9));
  CHECK(figureIn(shell.results(knights + "--stat payback --vary attacker.points=25,50").at(0),
                 "payback") == near(2 / 3., 1e-9));
  CHECK_HAS(shell.output("oddsmith " + knights + "--stat share --worth"),
            "attacker.weapons.2.shots +1");
  CHECK_HAS(shell.output("oddsmith " + knights +
                         "--find attacker.weapons.2.shots --until 'share >= 38%' --format csv"),
            ",7,");
  CHECK_HAS(shell.output("oddsmith " + skirmish + "--help"), "of the target, destroyed");
}

TEST_CASE("whole games: a simulated figure has an interval that holds the exact one") {
  const auto share = Shell()
                         .results("examples/games/skirmish.odds --trials 100k --stat share")
                         .at(0)
                         .at("stats")
                         .at("share");
  const double margin = share.at("ci95").at(1).get<double>() - share.at("value").get<double>();
  // The wounds are binomial: four shots, each with a chance of one in three.
  CHECK(margin == near(z95 * std::sqrt(8 / 9. / 100'000) / 5, 0.02));
  CHECK(std::abs(share.at("value").get<double>() - 4 / 15.) <= margin * zCheck / z95);
}

TEST_CASE("whole games: a list that is given replaces the default one and a variant changes it") {
  const Shell shell;
  shell.write("list.odds",
              "game \"\"\nkind one\nhp: 1..9 = 1\nend\ninput side: up to 3 of one = [one(hp = 2), "
              "one(hp = 3)]\n"
              "input odds: 0%..100% = 12.5%\ninput more: up to 3 of 1..9 = []\nmeasure "
              "total\nmeasure lucky\n"
              "total = sum(side.hp) + sum(more)\nlucky = chance(odds)");
  const auto total = [&](const std::string& options) {
    return figureIn(shell.results("list.odds --exact " + options).back(), "mean(total)");
  };
  CHECK(total("") == 5);
  CHECK(total("--side hp=7 --side name=Bo --more 4,5") == 17);
  CHECK(total("--vary side.2.hp=1,9") == 11);
  CHECK(total("--versus side=hp=4") == 9);
  CHECK_HAS(shell.refusal("oddsmith list.odds --more 1,2,3,4"), "up to 3 values");
  CHECK(figureIn(
            shell.results("list.odds --exact --stat 'mean(lucky)' --vary odds=0..35%:17.5").at(1),
            "mean(lucky)") == near(0.175));
  CHECK_HAS(shell.output("oddsmith list.odds --find odds --until 'P(lucky=1)=30%' --format csv"),
            "30");

  shell.write("list.toml",
              "[profile.big]\nhp = 9\n[[scenario]]\nname = 'a'\nmodel = 'list.odds'\nside = "
              "['big', 'hp=2']\nmore = [1, 2]\n");
  CHECK(figureIn(shell.results("run list.toml --exact").at(0), "mean(total)") == 14);
}

TEST_CASE("whole games: a check guards a figure that moves while its measures do not") {
  const Shell shell;
  shell.write("cost.toml",
              "[[scenario]]\nname = 'a'\nmodel = 'examples/games/skirmish.odds'\nexpect = ['share "
              "= 27% +- 1%', 'mean(wounds) / share > 4']\n");
  shell.output("oddsmith check cost.toml --baseline lock.json --update");
  shell.output("oddsmith check cost.toml --baseline lock.json");
  const Outcome dearer =
      shell.run("oddsmith check cost.toml --baseline lock.json --set attacker.points=60");
  CHECK(dearer.status == 1);
  CHECK_HAS(dearer.out, "payback");
  CHECK(shell.run("oddsmith check cost.toml --set target.models=4").status == 1);
}

TEST_CASE("whole games: a figure or a statistic that divides by zero says so") {
  const Shell shell;
  CHECK_HAS(shell.output("oddsmith " + skirmish + "--stat 'share / target.dodge'"), "divides by 0");
  CHECK_HAS(shell.refusal("oddsmith " + skirmish + "--stat 'mean(1 / wounds)'"), "given");
}

TEST_CASE("whole games: the examples give the odds that are worked out by hand") {
  const Shell shell;
  const auto figure = [&](const std::string& arguments, const std::string& name) {
    return figureIn(
        shell.results("examples/games/" + arguments + " --exact --stat '" + name + "'").at(0),
        name);
  };
  // Evade is (160 - 50) / 20 + 5, parry 7.5 + 13.5 + 5, and block 7.5 + 20.5 + 5 percent.
  CHECK(figure("daoc-stats.odds", "defended") == near(1 - 0.895 * 0.74 * 0.67, 1e-9));
  // One attack hits 4 times in 6. Half of the hits are critical wounds, and nothing else wounds.
  const std::string one = "warhammer.odds --attacks 1 --toughness 9 --wounds 1 --anti 4 ";
  CHECK(figure(one, "mean(slain)") == near(2 / 3. / 2 / 2, 1e-9));
  CHECK(figure(one + "--devastating", "mean(slain)") == near(2 / 3. / 2, 1e-9));
  CHECK(figure(one + "--devastating --damage 2 --feel-no-pain 5", "mean(slain)") ==
        near(2 / 3. / 2 * 8 / 9, 1e-9));
  // Each hits on 11 or more and fells the other, so the first to strike wins two times in three.
  CHECK(figure("party.odds --party 'hp=1 armor=16' --group 'hp=1 armor=16'", "P(winner=party)") ==
        near(2 / 3., 1e-9));
  CHECK(std::ranges::count(shell.read("examples/games/party.odds"), '\n') <= 60);
}

TEST_CASE("whole games: a game and its baseline from release 0.2.0 still pass") {
  const Shell shell("release-0.2.0");
  shell.output("oddsmith check suite.toml --baseline suite.lock.json");
  const std::string before = nlohmann::json::parse(shell.read("suite.lock.json"))
                                 .at("scenarios")
                                 .at("names")
                                 .at("from_files")
                                 .dump();
  shell.output("oddsmith check suite.toml --baseline now.json --update");
  CHECK(nlohmann::json::parse(shell.read("now.json"))
            .at("scenarios")
            .at("names")
            .at("from_files")
            .dump() == before);
}

TEST_CASE("whole games: a link cannot lead a game out of its folder" * doctest::skip(onWindows)) {
  const Shell shell;
  shell.write("outside.odds", "die coin: 0, 1");
  shell.output("mkdir game && ln -s ../outside.odds game/part.odds && ln -s .. game/up");
  for (const std::string path : {"part.odds", "up/outside.odds"}) {
    shell.write("game/main.odds", "game \"\"\nuse \"" + path + "\"\nmeasure x\nx = coin");
    CHECK_HAS(shell.refusal("oddsmith game/main.odds"), "own folder or below");
  }
}

}  // namespace
}  // namespace oddsmith::test
