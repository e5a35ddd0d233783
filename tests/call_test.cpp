// The JSON call, through its C entry.

#include "harness/caller.hpp"
#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("call: a question's reply is the JSON report") {
  nlohmann::json reply = Caller()(
      R"({"model": "d20", "inputs": {"damage": "d6", "ac": 11}, "vary": "ac=11,16", "trials": "5k"})");
  CHECK(reply.at("format") == 1);
  CHECK(reply.at("results") == Shell().results("d20 --damage d6 --vary ac=11,16 --trials 5k"));
}

TEST_CASE("call: the catalog lists each model's inputs") {
  const Caller call;
  const nlohmann::json dice = call(R"({"kind": "model", "model": "dice"})");
  CHECK(dice.at("inputs").at(0).at("name") == "expression");
  CHECK(dice.at("headline") == "mean(total)");
  const nlohmann::json models = call(R"({"kind": "catalog"})").at("models");
  CHECK(std::ranges::count(models, dice.at("inputs"),
                           [](const auto& each) { return each.at("inputs"); }) == 1);
}

TEST_CASE("call: files stay in memory for the session and the disk is shut") {
  const Caller call;
  call(R"({"kind": "catalog", "texts": {"g.odds": "game \"G\"\nmeasure x\nx = d4"}})");
  const nlohmann::json result = call(R"({"model": "g.odds", "method": "exact"})")["results"][0];
  CHECK(result["stats"]["mean(x)"]["value"] == 2.5);

  const std::string onDisk =
      nlohmann::json{{"files", sourcePath("examples/units.csv").string()}, {"trials", 10}}.dump();
  CHECK(call.errorOf(onDisk).at("kind") == "file");
  CHECK(Caller(true)(onDisk).at("results").size() == 3);
}

TEST_CASE("call: a search and an explanation and a report as text") {
  const Caller call;
  const nlohmann::json found = call(R"({"model": "d20", "inputs": {"damage": 1, "ac": 5},
      "find": "ac", "until": "mean(damage) = 0.5"})");
  CHECK(found.at("results").at(0).at("inputs").at("ac") == 11);

  const std::string d6 = R"("model": "dice", "inputs": {"expression": "d6"})";
  CHECK(!call("{" + d6 + R"(, "method": "explain"})")["results"][0].at("explanation").empty());
  CHECK(call("{" + d6 + R"(, "method": "exact", "report": "csv"})").at("text") ==
        Shell().output("oddsmith dice d6 --exact --format csv"));
}

TEST_CASE("call: a check records a baseline and fails when it moves and a diff shows it") {
  const Caller call;
  const auto sheet = [](const std::string& dice) {
    return "name,model,expression\na,dice," + dice;
  };
  nlohmann::json request{{"kind", "check"}, {"files", "s.csv"}, {"update", true}};
  request["texts"] = {{"s.csv", sheet("d6")}};
  const std::string baseline = call(request.dump()).at("baseline");

  request.erase("update");
  request["baseline"] = "b.json";
  request["texts"]["b.json"] = baseline;
  CHECK(call(request.dump()).at("passed") == true);
  request["texts"]["s.csv"] = sheet("d8");
  CHECK(call(request.dump()).at("passed") == false);
  CHECK_HAS(call(R"({"kind": "diff", "files": ["b.json", "s.csv"], "report": "text"})").at("text"),
            "from d6 to d8");
}

TEST_CASE("call: errors have their place and their input") {
  const Caller call;
  const nlohmann::json errors = call(R"({"kind": "model", "model": "g.odds",
      "texts": {"g.odds": "game \"G\"\nmeasure x\nx = y\nx = z"}})")["errors"];
  REQUIRE(errors.size() == 2);
  CHECK(errors[1].at("span") == nlohmann::json{{"file", "g.odds"}, {"line", 4}, {"column", 5}});
  CHECK(call.errorOf(R"({"model": "daoc", "inputs": {"evade": "lots"}})").at("input") == "evade");
}

TEST_CASE("call: what it cannot use is refused") {
  const Caller call;
  for (const auto& [request, cause] : std::map<std::string, std::string>{
           {"", "the request"},
           {"[]", "a JSON object"},
           {R"({"format": 2})", "knows only 1"},
           {R"({"kind": "chek"})", "'check'"},
           {R"({"model": "daoc", "trails": 5})", "'trials'"},
           {R"({"model": "daoc", "worth": "yes"})", "true or false"},
           {R"({"model": "daoc", "inputs": [1]})", "pairs"},
           {R"({"model": "daoc", "method": "exact", "trials": 5})", "not simulated"},
           {R"({"kind": "catalog", "model": "daoc"})", "no use for 'model'"}}) {
    CHECK_HAS(call.errorOf(request).at("text"), cause);
  }
}

TEST_CASE("call: no value of a key that repeats is passed over") {
  const Caller call;
  const std::string d20 =
      R"({"model": "d20", "method": "exact", "inputs": [["ac", 11], ["damage", "8 fire"], )";
  const nlohmann::json both = call(d20 + R"(["resistant", "fire"], ["resistant", "cold"]]})");
  CHECK(figureIn(both.at("results").at(0), "mean(damage)") == doctest::Approx(2));
  CHECK(call.errorOf(d20 + R"(["ac", 12]]})").at("text") == "ac is given twice; give it once");
}

TEST_CASE("call: rows keep their text and what is kept comes in other forms") {
  const Caller call;
  const std::string sweep =
      R"({"model": "dice", "vary": "expression=-1+d2;d4", "method": "exact", "keep": true, )";
  const nlohmann::json table = call(sweep + R"("report": "rows"})");
  CHECK(table.at("columns").back() == "mean(total)");
  CHECK(table.at("rows").at(0) == nlohmann::json{"dice", "-1+d2", "exact", 0.5});
  CHECK(call(sweep + R"("distributions": false})").at("results").at(1).at("measures").empty());
  CHECK(call(sweep + R"("report": "json"})").at("results").at(1).at("measures").size() == 1);
}

TEST_CASE("call: it can be cancelled and the session goes on") {
  const Caller call;
  const auto cancel = [](double /*share*/, void* session) {
    oddsmithCancel(static_cast<OddsmithSession*>(session));
  };
  CHECK_HAS(
      oddsmithCall(call.session(), R"({"model": "daoc", "trials": 1e12})", cancel, call.session()),
      R"("kind":"cancelled")");
  CHECK(call(R"({"model": "daoc", "trials": 10})").contains("results"));
}

TEST_CASE("call: the manual's requests are answered") {
  const std::string page = readFile(sourcePath("docs/library.md"));
  constexpr std::string_view opening = "```json\n";
  int requests = 0;
  for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
    at += opening.size();
    const nlohmann::json reply = Caller()(page.substr(at, page.find("```", at) - at));
    CHECK_MESSAGE(!reply.contains("errors"), reply.dump());
    ++requests;
  }
  CHECK(requests >= 2);
}

}  // namespace
}  // namespace oddsmith::test
