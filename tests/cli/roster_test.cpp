#include "harness/odds.hpp"
#include "harness/rosters.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

TEST_CASE("roster: the shares and best weapons and fair costs are those of the reference") {
  checkAgainstReference(Armoury(), "units.csv");
}

TEST_CASE("roster: a sheet as people save it gives the same report") {
  const Armoury shell;
  const std::string clean = shell.output(pricing("units.csv"));
  for (const std::string edit :
       {"tr , ';'", "tr , '\\t'", "sed 's/$/\\r/'", "sed '1s/.*/\\U&/'", "sed '1s/ /_/g'",
        "sed '1i Our units,,\\n'", "sed 'G'", "sed 's/^/,/'", "sed 's/,/ , /g'", "sed 's/,$/,NA/'",
        "sed 's/,,/,-,/'", "sed 's/,x/,TRUE/'", R"(sed '1s/^/\xEF\xBB\xBF/')",
        "sed '4i The Wild,,,'"}) {
    shell.output(edit + " <units.csv >saved.csv");
    CHECK_MESSAGE(shell.output(pricing("saved.csv")) == clean, edit);
  }
}

TEST_CASE("roster: each column is used or named or refused") {
  const Armoury shell;
  const std::string duel =
      "oddsmith skirmish.odds --attacker Knights --target Ogre --exact --roster ";
  const Outcome clean = shell.run(duel + "units.csv");
  CHECK_HAS(clean.err, "the column Faction is not used");
  CHECK(shell.run(duel + "units.csv --ignore faction").err.empty());

  shell.output("sed '1s/Health/Helth/' units.csv >slip.csv");
  CHECK_HAS(shell.refusal(duel + "slip.csv"), "'Helth' is no input, and is nearly 'health'");
  shell.output("sed '1s/Health/Wounds each/; 1s/Name/Unit/' units.csv >own.csv");
  CHECK_HAS(shell.refusal(duel + "own.csv"), "'Unit=name'");
  CHECK(shell.output(duel + "own.csv --column 'Wounds each=health' --column Unit=name") ==
        clean.out);
  CHECK_HAS(shell.refusal(duel + "units.csv --column Toughness=health"), "there is no column");

  shell.output("sed 's/^Levy/OGRE/' units.csv >twice.csv");
  CHECK_HAS(shell.refusal(duel + "twice.csv"),
            "twice.csv:7: the name 'Ogre' is already used at twice.csv:2");
  shell.output("sed 's/^Ogre,Wild,95,1,9/Ogre,Wild,95,1,99/' units.csv >range.csv");
  CHECK_HAS(shell.refusal(duel + "range.csv"), "range.csv:7");
  CHECK_HAS(
      shell.refusal("oddsmith skirmish.odds --roster units.csv --attacker Knight --target Ogre"),
      "did you mean 'Knights'?");
}

TEST_CASE("roster: a cell names the rows of another sheet") {
  const Armoury shell;
  shell.write("arms.csv", "Name,Shots,Skill,Pierce\nMuskets,6,3+,1\nClubs,2,5+,0\n");
  shell.write("line.csv", "Name,Models,Save,Weapons\nLine,12,4+,Muskets; Clubs\n");
  const json results = shell.results(
      "skirmish.odds --roster line.csv --roster arms.csv --attacker Line --target Line "
      "--vary slot=1,2 --exact --stat 'mean(wounds)'");
  CHECK(figureIn(results[0], "mean(wounds)") == near(6 * 4 / 6. * 4 / 6.));
  CHECK(figureIn(results[1], "mean(wounds)") == near(2 * 2 / 6. * 3 / 6.));
}

TEST_CASE("roster: in d20 a row gives only the inputs of its side") {
  const Shell shell;
  shell.write("fighters.csv",
              "Name;HP;AC;Attack bonus;Damage\nKnight;30;18;5;1d8+3\nOrc;15;13;3;1d12+3\n");
  const json pairs = shell.results("d20 --roster fighters.csv --each attacker,defender");
  REQUIRE(pairs.size() == 4);
  // A hit on 8 or more, and one more die on a 20.
  CHECK(figureIn(pairs[1], "mean(damage)") == near(0.65 * 7.5 + 0.05 * 4.5));
  CHECK(figureIn(pairs[2], "mean(damage)") == near(0.30 * 9.5 + 0.05 * 6.5));

  const json duels = shell.results("d20-duel --roster fighters.csv --each a,b");
  const json byHand = shell.results(
      "d20-duel --exact --a 'hp=30 ac=18 attack-bonus=5 damage=1d8+3' "
      "--b 'hp=15 ac=13 attack-bonus=3 damage=1d12+3'");
  CHECK(duels[1]["name"] == "Knight vs Orc");
  CHECK(figureIn(duels[1], "P(winner=a)") == near(figureIn(byHand[0], "P(winner=a)")));
}

TEST_CASE("roster: a matrix has its means, and sorts by them") {
  const Armoury shell;
  const Strings rows = split(shell.output(allPairs("units.csv") + " --sort"), "\n");
  const json shares = rosterReference()["share"];
  double ogre = 0;
  for (const auto& each : shares["Ogre"]) ogre += each.get<double>() / 8;
  CHECK(split(rows.at(2), " ").at(2) == "Mortar");
  CHECK(split(rows.at(3), " ").at(0) == "Ogre");
  CHECK(std::stod(split(rows.at(3), " ").at(1)) == near(ogre, 1e-3));
}

TEST_CASE("roster: names take wildcards, and inputs may follow a name") {
  const Armoury shell;
  const std::string game = "skirmish.odds --roster units.csv --exact --stat share ";
  const json some = shell.results(game + "--vary 'attacker=h*' --target Ogre");
  REQUIRE(some.size() == 2);
  CHECK(some[1]["inputs"]["attacker"]["name"] == "Hounds");
  CHECK(shell.results(game + "--each attacker,target --only 'H*' --only Ogre").size() == 9);
  // Eight shots, half of which hit, and two thirds of those wound.
  CHECK(figureIn(shell.results(game + "--attacker Hounds --target 'Ogre health=12'")[0], "share") ==
        near(8 / 2. * 2 / 3 / 12));
  CHECK_HAS(shell.refusal("oddsmith " + game + "--vary 'attacker=z*' --target Ogre"), "'z*'");
}

TEST_CASE("roster: best takes the lowest if it is told to") {
  const Shell shell;
  const std::string attack = "d20 --attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --exact ";
  const json each = shell.results(attack + "--vary reaction=none,dodge");
  const double none = figureIn(each[0], "mean(damage)");
  const double dodge = figureIn(each[1], "mean(damage)");
  REQUIRE(dodge < none);
  CHECK(figureIn(shell.results(attack + "--best reaction=none,dodge")[0], "mean(damage)") ==
        near(none));
  const json lowest = shell.results(attack + "--best 'lowest reaction=none,dodge'")[0];
  CHECK(figureIn(lowest, "mean(damage)") == near(dodge));
  CHECK(lowest["inputs"]["reaction"] == "dodge");
}

TEST_CASE("roster: worth is the mean effect over all pairs") {
  const Shell shell;
  shell.write("volley.odds",
              "game \"A test\"\nkind unit\n  shots: 1..9 = 1\n  guard: 1..6 = 1\nend\ninput a: "
              "unit\ninput b: unit\n"
              "measure hits\nhits = count(a.shots of d6 where it > b.guard)\n");
  shell.write("units.csv", "name,shots,guard\nbows,2,2\nguns,4,3\n");
  const Strings rows =
      split(shell.output("oddsmith volley.odds --roster units.csv --each a,b --worth"), "\n");
  const auto differenceOf = [&](const std::string& change) {
    const auto row = std::ranges::find_if(
        rows, [&](const std::string& each) { return each.starts_with(change); });
    REQUIRE(row != rows.end());
    return std::stod(split(*row, " ").back());
  };
  CHECK(differenceOf("a.shots +1") == near((4 / 6. + 3 / 6.) / 2, 1e-3));
  CHECK(differenceOf("b.guard +1") == near(-(2 + 4) / 2. / 6, 1e-3));
}

TEST_CASE("fair costs: only a share will do") {
  const Armoury shell;
  const std::string pairs =
      "oddsmith skirmish.odds --roster units.csv --each attacker,target --fair points";
  CHECK_HAS(shell.refusal(pairs), "--stat");
  CHECK_HAS(shell.refusal(pairs + " --stat 'P(wounds>0)'"), "probability");
  CHECK_HAS(shell.refusal(pairs + " --stat 'mean(wounds)'"), "share");
  shell.output("sed 's/^Ogre,Wild,95/Ogre,Wild,/' units.csv >free.csv");
  CHECK_HAS(shell.refusal(pricing("free.csv")), "'Ogre' needs a cost above 0");
}

TEST_CASE("fair costs: a unit that nothing ties to the others gets none") {
  const Shell shell;
  shell.write("raid.odds",
              "game \"A test\"\nkind unit\n  power: 0..9 = 1\n  realm: 1..9 = 1\nend\ninput a: "
              "unit\ninput b: unit\n"
              "measure harm\nfigure share = mean(harm) / 10\n"
              "harm = if a.realm = b.realm then a.power else 0\n");
  const auto costsOf = [&](const std::string& rows) {
    shell.write("units.csv", "name,cost,power,realm\n" + rows);
    const json report = json::parse(shell.output(
        "oddsmith raid.odds --roster units.csv --each a,b --stat share --fair cost --format json"));
    std::map<std::string, json> costs;
    for (const json& each : report.at("fair_costs")) costs[each.at("unit")] = each.at("fair_cost");
    return costs;
  };
  // Four times the power is worth twice the cost.
  auto costs = costsOf("weak,15,1,1\nstrong,15,4,1\ncart,50,0,1\nstranger,70,5,2\n");
  CHECK(costs["weak"].get<double>() == near(10, 1e-9));
  CHECK(costs["strong"].get<double>() == near(20, 1e-9));
  CHECK(costs["cart"].is_null());
  CHECK(costs["stranger"].is_null());
  for (const auto& each : costsOf("p,1,1,1\nq,1,4,1\nr,1,1,2\ns,1,9,2\n"))
    CHECK(each.second.is_null());
}

TEST_CASE("fair costs: a check names the units, and the cells that were edited") {
  const Armoury shell;
  shell.output("sed 's|../games/||' examples/roster/balance.toml >balance.toml");
  shell.output("oddsmith check balance.toml --baseline lock.json --update");
  shell.output("sed 's/within 60%/within 50%/' balance.toml >tight.toml");
  const Outcome tight = shell.run("oddsmith check tight.toml --junit report.xml");
  CHECK(tight.status == 1);
  CHECK_HAS(tight.out, "Mortar: points is 80, and 51.7 is fair");
  CHECK_HAS(tight.out, "1 of 8 checks failed");
  CHECK_HAS(shell.read("report.xml"), "failures=\"1\"");

  shell.output(
      "sed -i.old 's/^Knights,Crown,110,3,3/Knights,Crown,110,3,4/; "
      "s/^Levy,Crown,40,10,1,6/Levy,Crown,40,10,1,5/' units.csv");
  for (const std::string command :
       {"check balance.toml --baseline lock.json", "diff lock.json balance.toml"}) {
    const std::string report = shell.run("oddsmith " + command).out;
    CHECK_HAS(report, "Knights: health 3 to 4");
    CHECK_HAS(report, "Levy: save 6 to 5");
    CHECK(std::ranges::count(report, '\n') <= 30);
  }
}

}  // namespace
}  // namespace oddsmith::test
