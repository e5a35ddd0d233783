// These need Chromium, so they run only when asked for: oddsmith_tests --no-skip -ts=browser

#include <nlohmann/json.hpp>

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

using nlohmann::json;

constexpr int desktop = 1200;
constexpr int phone = 360;

/// What Chromium makes of page.html.
json seenAt(const Shell& shell, int width) {
  shell.write("probe.html", readFile(sourcePath("tests/report/probe.html")));
  const std::string dom = shell.output(
      "chromium --headless --disable-gpu --disable-quic --no-first-run "
      "--disable-background-networking "
      "--disable-component-update --disable-sync --user-data-dir=profile "
      "--allow-file-access-from-files "
      "$([ $EUID = 0 ] && echo --no-sandbox) --dump-dom \"file://$PWD/probe.html#" +
      std::to_string(width) + '"');
  const std::size_t start = dom.find("{\"text\"");
  REQUIRE(start != std::string::npos);
  return json::parse(dom.substr(start, dom.find("</pre>") - start));
}

std::string crowdedFile(const std::string& stem) {
  std::string text = "[defaults]\nmodel = 'daoc'\n";
  std::array<Strings, 2> lists;
  for (std::size_t i = 0; i < 40; ++i) {
    const std::string name = "'" + stem + std::to_string(i) + "'";
    text += "[profile." + name + "]\n" + (i < 20 ? "evade = " : "block = ") +
            std::to_string(i + 1) + '\n';
    lists[i / 20].push_back(name);
  }
  return text + "[[scenario]]\nmatchups = [[" + joined(lists[0], ",") + "], [" +
         joined(lists[1], ",") + "]]\n";
}

TEST_SUITE("browser" * doctest::skip()) {
  TEST_CASE("a page shows the numbers of the JSON in its tables and its bars") {
    const Shell shell;
    const std::string question =
        "oddsmith legion --attack 3r2b --aim 1 --defense red --measure wounds ";
    shell.output(question + "-o page.html");
    const json wounds =
        json::parse(shell.output(question + "--format json"))["results"][0]["measures"]["wounds"];
    const json seen = seenAt(shell, desktop);
    CHECK(std::abs(std::stod(seen["tables"].back()[1][1].get<std::string>()) -
                   wounds["mean"].get<double>()) <= 0.0005);
    const json& rows = seen["tables"][0];
    const json& bars = seen["bars"][0];
    REQUIRE(rows.size() == wounds["distribution"].size() + 1);
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
      const json& row = wounds["distribution"][i];
      CHECK(rows[i + 1][0] == row["value"].dump());
      CHECK(std::abs(std::stod(rows[i + 1][1].get<std::string>()) - 100 * row["p"].get<double>()) <=
            0.005);
      CHECK(std::abs(std::stod(rows[i + 1][2].get<std::string>()) -
                     100 * row["at_least"].get<double>()) <= 0.005);
      CHECK(std::abs(bars[i].get<double>() / bars[2].get<double>() -
                     row["p"].get<double>() / wounds["distribution"][2]["p"].get<double>()) <
            0.002);
    }
  }

  TEST_CASE("a name with markup in it stays text") {
    const std::string name = "</title></text><img src=x onerror=alert(1)><i>&amp;\"";
    const Shell shell;
    shell.write("a.toml", "[[scenario]]\nname = '" + name +
                              "'\nmodel = 'daoc'\nvary = { shield = ['small', 'large'] }\nexpect = "
                              "'mean(damage) < 1'\n");
    for (const std::string command : {"run", "check"}) {
      shell.run("oddsmith " + command + " a.toml --trials 1k -o page.html");
      const json seen = seenAt(shell, desktop);
      CHECK_HAS(seen["text"].get<std::string>(), name);
      CHECK(std::count(seen["tags"].begin(), seen["tags"].end(), "i") == 0);
      CHECK(seen["links"] == 0);
    }
  }

  TEST_CASE("no label overlaps another or is cut off at either width") {
    const Shell shell;
    shell.write(
        "long.toml",
        crowdedFile("the Emperor_s own WWWWWWWW legion of most exceedingly long-winded guards "));
    for (const std::string arguments :
         {"dice d200", "run long.toml", "daoc --vary evade=1..20 --vary block=5..100:5",
          "daoc --vary evade=0..50",
          "legion --attack 4r --defense red --versus aim=1 --versus 'aim=2 marksman critical=1'",
          "legion --attack 4r --defense red --worth", "daoc-fight --hp 900"}) {
      shell.output("oddsmith " + arguments + " --exact -o page.html");
      for (const int width : {desktop, phone})
        CHECK_MESSAGE(seenAt(shell, width)["faults"].dump() == "[]", arguments, " at ", width);
    }
  }
}

}  // namespace
}  // namespace oddsmith::test
