#include "fuzz/parsers.hpp"

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/engines/explain/explain.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/language/game_model.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/expectation.hpp"
#include "oddsmith/model/pasted.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/sweep.hpp"
#include "oddsmith/study/answer.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::test {
namespace {

const Model& modelNamed(std::string_view name) { return *builtInModels().find(name); }

void describe(const Model& model, const Settings& settings) {
  Files files([](const std::filesystem::path&) { return "{}"; });
  model.read({model.inputs, settings}, files)->describe();
}

void demand(bool holds, const char* law) {
  if (!holds) throw std::logic_error(law);
}

/// Runs what must not be refused.
void demandAccepted(const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError& error) {
    throw std::logic_error(std::string("its own output is refused: ") + error.what());
  }
}

/// Tries the text on several readers, and is refused only if it is refused by all.
void tryEach(const std::vector<std::function<void()>>& readers) {
  Problems problems;
  bool isAccepted = false;
  for (const auto& reader : readers) isAccepted = problems.attempt("", reader) || isAccepted;
  if (!isAccepted) problems.raise();
}

/// A value's one spelling reads as itself.
std::string readStably(const char* model, const char* key, std::string_view text) {
  const InputType& type = resolveKey(modelNamed(model).inputs, key).input->type;
  const auto once = type.read(text);
  if (!once) throw InputError("expected {}", type.allowed);
  demandAccepted(
      [&] { demand(type.read(*once) == once, "a spelling changes when it is read again"); });
  return *once;
}

void pool(std::string_view text) {
  tryEach({[&] { readStably("legion", "attack", text); },
           [&] { readStably("legion", "rolled", text); }});
}

void dice(std::string_view text) {
  const auto expression = dice::Expression::parse(
      dice::diceType().unpack(readStably("dice", "expression", text)).value);
  for (const Tweak& tweak : dice::diceType().tweaks(expression.text))
    demand(!tweak.value.empty(), "a tweak is empty");
  demand(!expression.inWords().empty(), "it has no words");
  const auto isLarge = [](const dice::DiceTerm* term) {
    return term->count > 20 || term->explosions > 50;
  };
  if (std::ranges::any_of(expression.diceTerms(), isLarge)) return;
  Recorder trial(Recorder::Use::Explaining);
  const Value total = dice::roll(trial, expression);
  trial.measure("total", total);
  const std::int64_t rolled = explain(trial.finish(), text.size()).measures.at("total");
  demand(total.range().contains({rolled, rolled}), "a total leaves its range");
}

void group(std::string_view text) {
  const auto readAs = [text](const char* name) {
    return [text, &model = modelNamed(name)] {
      Settings settings;
      assignGroup(settings, model.inputs, text);
      describe(model, settings);
    };
  };
  tryEach({readAs("legion"), readAs("legion-volley"), readAs("d20-duel"), readAs("d20-move"),
           readAs("daoc")});
}

void statistic(std::string_view text) {
  const Model& model = modelNamed("d20");
  const std::string name = Statistic::parse(model, text).name;
  demandAccepted(
      [&] { demand(Statistic::parse(model, name).name == name, "a statistic changes its name"); });
}

void expectation(std::string_view text) {
  const Model& model = modelNamed("d20");
  const Expectation read = Expectation::parse(model, text);
  demandAccepted([&] {
    demand(Expectation::parse(model, read.text).bounds.size() == read.bounds.size(),
           "its bounds change");
  });
}

void range(std::string_view text) {
  const auto vary = [text](const char* key) {
    return [=] {
      demand(!Axis::read(modelNamed("daoc").inputs, key, splitItems(text)).values.empty(),
             "an axis is empty");
    };
  };
  static_cast<void>(readQuantity(text));
  tryEach({vary("to-hit"), vary("attackers"), vary("damage"),
           [&] { readStably("d20-move", "path", text); }});
}

void link(std::string_view text) {
  const Model& model = modelNamed("legion");
  for (const auto& [name, settings] : model.readLink(text)) describe(model, settings);
}

void armyList(std::string_view text) {
  Files files([&](const std::filesystem::path& path) {
    return std::string(
        path == "list"
            ? text
            : R"(card = [{ id = "aa", name = "A", type = "unit", slots = ["s"], stats = { defense = "red" } },
        { id = "ab", name = "A", title = "B", type = "unit", stats = { defense = "red" } },
        { id = "uu", name = "U, V", type = "upgrade", kind = "s", for = "A" }, { id = "cc", name = "C", type = "counterpart" }])");
  });
  const auto cards = legion::loadCards(files, {"cards.toml"});
  for (const auto& entry : legion::Army::load(*cards, files, "list").entries)
    demandAccepted([&] {
      demand(legion::Unit::named(*cards, entry.unit.text(*cards)).cards == entry.unit.cards,
             "a unit changes when it is read again");
    });
}

void file(std::string_view text) {
  Problems problems;
  tryEach({[&] {
             Files sheet([&](const std::filesystem::path& /*path*/) { return std::string(text); });
             files::readScenarioSheet(sheet, "a.csv", {{"legion", "d20"}}, problems);
           },
           [&] {
             files::readToml(
                 text, "a.toml", [](const std::string&) { return files::Profiles(); }, false,
                 problems);
           }});
}

/// Records a game for each engine, and runs it on them if it is small.
void game(std::string_view text) {
  Files files([&](const std::filesystem::path& /*path*/) {
    return "game \"\"\nmeasure x\ndie s: a, 2 b\ndeck c: 3 of 1, 2 of 2, 7\np = 3d6\nx = p * 0\n" +
           std::string(text);
  });
  const Model model = language::gameModel("a.odds", files, builtInModels());
  const auto rules = model.read({model.inputs, {}}, files);
  const auto isSmall = [](const Program& program) {
    return program.ranges.size() < 300 &&
           std::ranges::all_of(program.ranges, [](Range range) { return range.size() < 100; });
  };
  const Solver solver{[&](const Program& program) {
                        if (!isSmall(program)) throw OverBudget("too slow to fuzz");
                        return solve(program);
                      },
                      {}};
  explain(record(*rules, solver, Recorder::Use::Explaining), text.size());
  const Program program = record(*rules, solver);
  if (!isSmall(program)) return;
  const Distributions sampled = simulate(prunedKeepingDice(program, {"x"}), {.trials = 100});
  const Distributions exact = solve(pruned(record(*rules, solver, Recorder::Use::Solving), {"x"}));
  demand(std::ranges::includes(exact[0].values, sampled[0].values), "a trial did the impossible");
}

}  // namespace

const std::vector<Parser>& parsers() {
  static const std::vector<Parser> all{
      {"pool",
       pool,
       {"3r2b", "3 red, 2 black + white", "r:hit 2 white: blanks, b:surge", "100", " and ", "dice",
        "crit"}},
      {"dice",
       dice,
       {"2d6+3", "4d6ro<=2min2kh3[x]", "(1d8!-dF)*3/2", "d%rr>=90dl", "+", "-", "(", ")", "*",
        "2147483647", "10000", "<", "{d8,2d{0,1}}kh", "max(d4,(d3)d(2)!!>=2k1>=1)",
        "Hit: 6 (1d8 + 2) fire damage plus 1 cold.", "/r [[d6ma3]] # x"}},
      {"group",
       group,
       {"attack=\"3 red\" defense=red aim=1 blast ",
        "defense=red minis=2 shot='attack=2r aim=1' shot.2.attack=w ",
        "a='hp=9 ac=1 damage=d6' b.hp=1 b.ac=2 b.damage=3 ",
        "path='0,0 1,1' ac=1 enemy='at=1,0 damage=1' trap='at=1,1 dc=2' ",
        "evade=0.5% intercept=player ", "courage=", "99999999999999999999", "'"}},
      {"statistic",
       statistic,
       {"mean(damage)", "p99.5(hits)", "P(outcome=hit|crit)", "P(damage>=-3)", "sd", "median", "|",
        "<"}},
      {"expectation",
       expectation,
       {"mean(damage) between 1 and 2,5", "P(hits=1) = 25% +- 1e-3", "sd(damage) < scenario(\"x\")",
        ">=", "\u00b1", "\u201c", "-"}},
      {"range",
       range,
       {"0..50:10", "1,2;3", "-0.5%..2%:0.5", "180..260", "0,0 1,0 2,-1", "..", ":", "1e308",
        "1.5M", "-"}},
      {"link",
       link,
       {"#r=2&w=1&surge=hit&aim=1", "x#cmp=1&a.r=1&b=2&la=A%20b+c&lb=", "&cover=heavy", "&sup=true",
        "%", "&a.", "=", "&cost="}},
      {"list",
       armyList,
       {"1/2\nCorps:\n - 2\u00d7 A (0): U, V (0) = 0\n", "A (B) (U, V)\n", "A + U, V + C\n",
        "A (3)\n - U, V\n", "http://x/list/rebels/1:2aauu0+1cc,bl",
        R"({"units": [{"name": "A", "upgrades": ["U V"]}], "points": 1})", "Commands:", "(", "="}},
      {"game",
       game,
       {"x += count(p where it > d2)\n", "x = beats(p, 2d4) - lowest(p without draw(c, 2), 2)\n",
        "p = reroll(p, highest(p, x)) with explode(d(2))\n",
        "repeat d3 times while x < 4\nx += (2 of s).b\nend\n",
        "if x = 1 or not p\nsay \"{p}\"\nelse if x / 2\nx = -1\nend\n",
        "for i from 2 down to 1\nx = max(x * i, d3)\nend\n",
        "function f(a)\nreturn a + d2\nend\nx = f(x)\n",
        "table t: 1..2 -> 3, else -> -1\nx = t(p)\n", "input w: dice = d4\ndie e = w + d2\nx = e\n",
        "input m: u, v = u\nmeasure r: v, u\nr = m\n", "x = p\n", "2147483647"}},
      {"file",
       file,
       {"name,model,aim\n\"a,\"\"b\",legion,1\r\n", "title\nmodel;expect\nd20;\"x;y\"\n",
        "[defaults]\nmodel='d20'\n[profile.p]\na.hp=1\n",
        "[[scenario]]\nuse=['p']\nmatchups=[['p']]\n",
        "vary={a.ac='1..2'}\nshot=[{aim=1}]\nexpect=['x']\n", "\t", "\""}},
  };
  return all;
}

bool accepts(const Parser& parser, std::string_view text) {
  try {
    parser.exercise(text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace oddsmith::test
