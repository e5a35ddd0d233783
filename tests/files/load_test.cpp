#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

Outcome runFile(const std::string& name, const std::string& text, const std::string& options = "") {
  const Shell shell;
  shell.write(name, text);
  return shell.run("oddsmith run --exact --format csv " + name + ' ' + options);
}

const std::string cleanCsv =
    "name,model,attack,attack-surge,blast,defense,cover,evade\n"
    "rifles,legion,\"2 red, 1 black\",hit,true,red,heavy,\n"
    "fencer,daoc,,,,,,12.5\n";

TEST_CASE("CSV is read as spreadsheets save it") {
  const std::vector<std::pair<std::string, std::string>> variants{
      {"byte order mark", "\ufeff" + cleanCsv},
      {"CRLF", replaced(cleanCsv, "\n", "\r\n")},
      {"CR", replaced(cleanCsv, "\n", "\r")},
      {"no last line end", cleanCsv.substr(0, cleanCsv.size() - 1)},
      {"semicolons and decimal commas",
       replaced(replaced(replaced(cleanCsv, ",", ";"), "red; 1", "red, 1"), "12.5", "12,5")},
      {"tabs", replaced(replaced(cleanCsv, ",", "\t"), "red\t 1", "red, 1")},
      {"quoted cells", replaced(cleanCsv, "legion", "\"legion\"")},
      {"percent", replaced(cleanCsv, "12.5", "12.50%")},
      {"TRUE and FALSE", replaced(replaced(cleanCsv, "true", "TRUE"), "daoc,,,,", "daoc,,,FALSE,")},
      {"x", replaced(cleanCsv, "true", "x")},
      {"1 and 0", replaced(replaced(cleanCsv, "true", "1"), "daoc,,,,", "daoc,,,0,")},
      {"empty rows", replaced(cleanCsv, "\n", "\n\n,,,\n")},
      {"empty columns", replaced(cleanCsv, "\n", ",,,\n")},
      {"a title", "Balance; spring \"27\"\nby unit,,,\n\n" + cleanCsv},
      {"headers in any case",
       replaced(replaced(cleanCsv, "attack-surge", " Attack Surge "), "name,model", "NAME,Model")},
      {"notes",
       replaced(replaced(cleanCsv, "evade\n", "evade,Notes\n"), "12.5\n", "12.5,\"two\nlines\"\n")},
  };
  const Outcome clean = runFile("units.csv", cleanCsv);
  CHECK_HAS(clean.out, "fencer,daoc,");
  for (const auto& variant : variants) {
    const Outcome outcome = runFile("units.csv", variant.second);
    CHECK_MESSAGE(outcome.out == clean.out, variant.first, ": ", outcome.err);
  }
}

TEST_CASE("all of a CSV file's errors come at once with their lines") {
  const Outcome outcome = runFile("bad.csv",
                                  "name,model,attack,defense,aim,peirce,evade\n"
                                  "one,legion,3r,red,lots,,\n"
                                  "\"two\nlines\",legoin,3r,red,,,\n"
                                  "one,legion,3r,,,,\n"
                                  "four,daoc,3r,,,,\n"
                                  "five,daoc,,,,,12,5\n");
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_HAS(outcome.err, "bad.csv:1: unknown input 'peirce'; did you mean 'pierce'?");
  CHECK_HAS(outcome.err, "bad.csv:2: aim = 'lots': expected a whole number");
  CHECK_HAS(outcome.err, "bad.csv:3: unknown model 'legoin'; did you mean 'legion'?");
  CHECK_HAS(outcome.err, "bad.csv:5: the name 'one' is already used at bad.csv:2");
  CHECK_HAS(outcome.err, "bad.csv:5: one: defense is required");
  CHECK_HAS(outcome.err, "bad.csv:6: daoc: unknown input 'attack'");
  CHECK_HAS(outcome.err, "bad.csv:7: '5' stands under no header");
}

TEST_CASE("a file that cannot be taken apart names the cause") {
  CHECK_HAS(runFile("a.csv", "name,model\nok,daoc\ncaf\xe9,daoc\n").err,
            "a.csv:3: this is not UTF-8 text");
  CHECK_HAS(runFile("a.csv", "name,model\n\"open,daoc\nb,daoc\n").err,
            "a.csv:2: a quote in this row is never closed");
  CHECK_HAS(runFile("a.csv", "name,attack\na,3r\n").err, "a column called model");
  CHECK_HAS(runFile("a.csv", "model,evade,Evade\ndaoc,1,2\n").err, "two columns called 'Evade'");
  CHECK_HAS(runFile("a.toml", "[[scenario]]\nattack = 3r\n").err, "a.toml:2: not valid TOML");
  CHECK_HAS(runFile("a.toml", "").err, "no scenario");
  CHECK(Shell().run("oddsmith run missing.toml").status == 3);
  CHECK(Shell().run("oddsmith run examples").status == 3);
}

TEST_CASE("all of a TOML file's errors come at once with their lines") {
  const Outcome outcome = runFile("bad.toml", R"toml([defaults]
model = "legion"
[profile.unused]
dodeg = 1
[[scenario]]
attack = "3r"
defense = "red"
aim = true
dodge = [1, 2]
pierce = 1979-05-27
use = ["unsued"]
expect = ["mean(wounds) about 2"]
[[scenarios]]
)toml");
  CHECK(outcome.status == 2);
  CHECK_HAS(outcome.err, "bad.toml:4: unknown input 'dodeg'; did you mean 'dodge'?");
  CHECK_HAS(outcome.err, "bad.toml:8: aim = 'true': expected a whole number");
  CHECK_HAS(outcome.err, "bad.toml:9: dodge takes one value");
  CHECK_HAS(outcome.err, "bad.toml:10: pierce: expected a number");
  CHECK_HAS(outcome.err, "bad.toml:11: unknown profile 'unsued'; did you mean 'unused'?");
  CHECK_HAS(outcome.err, "bad.toml:12: expectation 'mean(wounds) about 2'");
  CHECK_HAS(outcome.err, "bad.toml:13: unknown key 'scenarios'; did you mean 'scenario'?");
}

TEST_CASE("later profiles win and a scenario's own keys win over all and --set over those") {
  const std::string file = R"([defaults]
model = "dice"
expression = "1"
[profile.two]
expression = "2"
[profile.three]
Expression = 3
[[scenario]]
name = "default"
[[scenario]]
name = "profiles"
use = ["three", "two"]
[[scenario]]
name = "own"
use = "three"
expression = "4"
[[scenario]]
name = "pairs"
matchups = [["two", "three"], ["plain"]]
[profile.plain]
model = "dice"
)";
  CHECK(
      runFile("a.toml", file).out ==
      "scenario,dice,side 2,expression,method,mean(total)\r\n"
      "default,,,1,exact,1\r\nprofiles,,,2,exact,2\r\nown,,,4,exact,4\r\n"
      "pairs: two vs plain,two,plain,2,exact,2\r\npairs: three vs plain,three,plain,3,exact,3\r\n");
  CHECK_HAS(runFile("a.toml", file, "--set expression=9").out, "own,,,exact,9");
  CHECK_HAS(runFile("a.toml", file, "--set expresion=9").err, "did you mean 'expression'?");
}

TEST_CASE("a default goes to the scenarios that have it and must reach one") {
  const std::string legion =
      "[defaults]\nshield = 2\n[[scenario]]\nmodel = 'legion'\nattack = 'r'\ndefense = 'red'\n";
  CHECK_HAS(runFile("a.toml", legion).err,
            "a.toml:2: legion: unknown input 'shield'; did you mean 'shields'?");
  CHECK(runFile("a.toml", legion + "[[scenario]]\nmodel = 'd20'\nac = 1\ndamage = 1\n").status ==
        0);
  CHECK_HAS(runFile("a.toml", "[defaults]\nexpect = 'x'\n[[scenario]]\nmodel = 'daoc'\n").err,
            "'expect' is not an input; it belongs directly under");
}

TEST_CASE("a cell that says no is not the name of a source of advantage") {
  const auto withCell = [](const std::string& cell) {
    return runFile("a.csv", "model,ac,damage,advantage\nd20,11,1," + cell + '\n');
  };
  for (const char* no : {"N", "off", "-", "n/a", "FALSCH", "FAUX", "normal", "0.00"})
    CHECK_MESSAGE(has(withCell(no).out, ",exact,0.5"), no);
  for (const char* yes : {"Y", "WAHR", "flanking"})
    CHECK_MESSAGE(has(withCell(yes).out, ",exact,0.7"), yes);
  CHECK_HAS(withCell("Disadvantage").err, "an input of its own");
}

TEST_CASE("what a spreadsheet did to a number is undone or named") {
  const auto withDamage = [](const std::string& cell) {
    return runFile("a.csv", "model;ac;damage\nd20;11;" + cell + '\n');
  };
  CHECK(withDamage("7,00").out == withDamage("7").out);
  CHECK_HAS(runFile("a.csv", "model,damage\ndaoc,500.00\n").out, ",exact,");
  for (const char* date : {"1/2/2026", "2026-01-02", "02/12/26", "1\u22122-26"})
    CHECK_HAS(withDamage(date).err, "looks like a date");
  CHECK_HAS(runFile("a.csv", "model;hp\ndaoc-fight;1.800\n").err,
            "no separator between the thousands");
  CHECK_HAS(runFile("a.csv", "model;expect\ndaoc;mean(damage) > 60.000\n").err,
            "may mark thousands");
  CHECK(runFile("a.csv", "model;expect\ndaoc;mean(damage) > 0.125\n").status == 0);
}

TEST_CASE("--set on a group ends the varying of the inputs that it names") {
  const Outcome outcome = runFile("a.toml", R"([[scenario]]
model = "d20-duel"
a = "ac=10 damage=1"
b = "hp=1 ac=10 damage=1"
vary = { a.hp = [1, 2], b.hp = [3, 4] }
)",
                                  "--set a=hp=5");
  CHECK(outcome.out.starts_with("scenario,b.hp,method"));
}

TEST_CASE("the axes of vary keep their written order and reach into groups") {
  const Outcome outcome = runFile("a.toml", R"([[scenario]]
model = "d20-duel"
a = { hp = 1, ac = 10, damage = 1 }
b = "hp=1 ac=10 damage=1"
vary = { first = ["b", "a"], a.ac = "10..12:2" }
)",
                                  "--table matrix");
  CHECK(outcome.out.starts_with("first,a.ac=10,a.ac=12\r\nb,"));
}

TEST_CASE("paths in a file are relative to it and standard input may be either format") {
  const Shell shell;
  const std::string there = shell.output("oddsmith run examples/d20.toml --exact");
  CHECK(shell.output("cd examples && oddsmith run - --exact < d20.toml") == there);
  CHECK(shell.output("oddsmith run - --exact < examples/units.csv") ==
        shell.output("oddsmith run examples/units.csv --exact"));
}

TEST_CASE("a stray quote hides no row") {
  CHECK_HAS(Shell("faults").refusal("oddsmith check stray-quote.csv"),
            "stray-quote.csv:2: a quote in this row");
  const std::string header = "notes,model,expression,name\n";
  CHECK_HAS(runFile("a.csv", "model,expression,notes\ndice,d6,\"big\ndice,d8,range 6\"\n").err,
            "a.csv:2: a quote");
  CHECK_HAS(runFile("a.csv", header + "\"Big\" gun,dice,d6,\"x\"\n").err, "a.csv:2: a quote");
  CHECK(runFile("a.csv", header + "range 6\",dice,d6,x\n\"a \"\"b\"\",\nc\",dice,d8,y\n").status ==
        0);
}

TEST_CASE("the end of a value does not slide into the notes") {
  const Shell shell("faults");
  CHECK_HAS(shell.refusal("oddsmith check expect-semi.csv"), "reads as the rest of expect");
  CHECK_HAS(shell.refusal("oddsmith run pool-comma.csv"),
            "the note '2 black' reads as the rest of attack");
  CHECK_HAS(runFile("a.csv", "model,evade,notes\ndaoc,12,5\n").err, "reads as the rest of evade");
  CHECK(runFile("a.csv", "model,defense,attack,notes\nlegion,red,2 red,red squadron\n").status ==
        0);
}

TEST_CASE("only a real source grants advantage and tables show the net result") {
  const Shell shell("faults");
  CHECK_HAS(shell.refusal("oddsmith run adv-dash.csv"),
            "adv-dash.csv:10: advantage = '#REF!': this is a spreadsheet's error");
  shell.output("sed -i /REF/d adv-dash.csv");
  const auto results = shell.results("run adv-dash.csv --exact");
  REQUIRE(results.size() == 9);
  // A natural 10 hits for 7.5, and a natural 20 adds 4.5.
  for (const auto& result : results) {
    const double mean = result["name"] == "flank"
                            ? (1 - 0.45 * 0.45) * 7.5 + (1 - 0.95 * 0.95) * 4.5
                            : 0.55 * 7.5 + 0.05 * 4.5;
    CHECK_MESSAGE(result["stats"]["mean(damage)"]["value"] == near(mean), result["name"].dump());
  }
  for (const std::string format : {"text", "csv", "markdown", "html"})
    CHECK_HAS(shell.output("oddsmith run adv-dash.csv --exact --format " + format),
              "the higher of two d20");
}

}  // namespace
}  // namespace oddsmith::test
