#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("cast: a profile is a fighter or a shot, under the group's own keys") {
  const Shell shell;
  shell.output("mkdir shared");
  shell.write("shared/cast.toml",
              "include = '../examples/cast.toml'\n[profile.squad]\nattack = '3b'\naim = 1\ndefense "
              "= 'white'");
  shell.write("a.toml", R"(include = ["shared/cast.toml", "examples/cast.toml"]
[[scenario]]
model = "d20-duel"
a = { hp = 9, use = "Knight" }
b = "ogre"
[[scenario]]
model = "legion-volley"
defense = "red"
minis = 3
shot = ["squad", { aim = 2, use = "squad" }, "attack=1r"]
)");
  const auto results = shell.results("run a.toml --exact");
  CHECK(results[0]["stats"] ==
        shell.results("d20-duel --a 'hp=9 ac=17 attack-bonus=5 damage=1d8+3' --b 'hp=45 ac=11 "
                      "attack-bonus=4 damage=2d6+2' --exact")[0]["stats"]);
  CHECK(results[1]["stats"] ==
        shell.results("legion-volley --defense red --minis 3 --shot 'attack=3b aim=1' --shot "
                      "'attack=3b aim=2' --shot attack=1r --exact")[0]["stats"]);
  CHECK(results[1]["notes"][0] == "shot.1 has no use for defense of the profile squad");
  shell.output("sed -i 5s/ogre/orge/ a.toml");
  CHECK_HAS(shell.refusal("oddsmith run a.toml"),
            "a.toml:5: unknown profile 'orge'; did you mean 'ogre'?");
}

TEST_CASE("cast: a round robin is a matrix with named axes") {
  const Shell shell;
  const std::string matrix = shell.output(
      "oddsmith run examples/arena.toml --only arena --exact --table matrix --format csv");
  CHECK(matrix.starts_with("a,knight,rogue,ogre\r\nknight,"));
  const auto results = shell.results("run examples/arena.toml --only arena --exact");
  CHECK(results[1]["inputs"]["b"]["hp"] == 24);
  for (const std::string lists :
       {R"([["knight"], ["rogue"]])", R"({ b = ["rogue"], a = ["knight"] })"}) {
    shell.write("examples/a.toml",
                "include = 'cast.toml'\n[[scenario]]\nmodel = 'd20-duel'\nfirst = "
                "'initiative'\nmatchups = " +
                    lists);
    CHECK(shell.results("run examples/a.toml --exact")[0]["stats"] == results[1]["stats"]);
  }
  CHECK(shell
            .output("oddsmith run examples/balance.toml --only 'nobody falls to one blow' --exact "
                    "--format markdown")
            .starts_with(
                "| scenario | attacker | defender | method | mean(damage) | P(defeated=1) |\n"));
}

TEST_CASE("cast: files that include each other are refused") {
  const Shell shell;
  shell.write("a.toml", "include = 'b.toml'\n[[scenario]]\nmodel = 'dice'\nexpression = 'd6'");
  shell.write("b.toml", "include = './a.toml'");
  CHECK_HAS(shell.refusal("oddsmith run a.toml"),
            "b.toml:1: files may not include each other, and here a.toml includes b.toml includes "
            "a.toml");
  shell.write("b.toml", "include = 'loop/b.toml'");
  CHECK_HAS(shell.refusal("ln -s . loop; oddsmith run a.toml"), "may not include each other");
  shell.write("b.toml", "include = ['examples/cast.toml', 'examples/balance.toml']");
  CHECK_HAS(shell.refusal("oddsmith run a.toml"), "is both at");
}

TEST_CASE("sheets: one with columns of its own and no model is read") {
  const Shell shell;
  shell.write("a.csv", "Attack\n\nName;Owner;Attack;Defense;Art, final\nsquad;Kim;4b;red;no\n");
  const std::string run = "run a.csv --set model=legion --exact ";
  CHECK(shell.results(
            run + "--ignore owner --ignore 'art, final'")[0]["stats"]["mean(wounds)"]["value"] ==
        near(1));
  CHECK_HAS(shell.refusal("oddsmith " + run), "--ignore");
  CHECK_HAS(shell.refusal("oddsmith run a.csv"), "--set model=");
}

TEST_CASE("charts: a number against a few other values is drawn as lines") {
  const std::string sweep =
      "oddsmith legion --attack 4b --defense red --exact --format svg --vary dodge=0..9 ";
  CHECK_HAS(Shell().output(sweep + "--vary aim=0..2"), "Average wounds by dodge");
  CHECK_HAS(Shell().output(sweep + "--vary armor=0..9"), "Down: dodge");
}

}  // namespace
}  // namespace oddsmith::test
