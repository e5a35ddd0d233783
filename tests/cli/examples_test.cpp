// Every command that the project shows a user is run here, as it is written.

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> filesIn(std::string_view folder) {
  return {fs::directory_iterator(sourcePath(folder)), fs::directory_iterator()};
}

Strings commandsIn(const std::string& text) {
  Strings commands;
  for (const std::string& line : split(replaced(text, "\\\n", " "), "\n")) {
    std::string command =
        replaced(trimmed(line.substr(line.starts_with("$ ") || line.starts_with("#  ") ? 1 : 0)),
                 "scripts/run ", "oddsmith ");
    const Strings words = split(command, " ");
    const bool isCommand = words.size() > 2 && words[0] == "oddsmith" &&
                           (has(command, " --") || has(command, "examples/") || words[1] == "dice");
    if (isCommand && !has(command, "`")) commands.push_back(std::move(command));
  }
  return commands;
}

int runEach(const Shell& shell, const std::string& text) {
  const Strings commands = commandsIn(text);
  for (const std::string& command : commands) {
    const Outcome outcome = shell.run(command);
    CHECK_MESSAGE(outcome.status == 0, command, "\n", outcome.err);
    if (has(command, "--format") || has(command, "completions") || has(command, "manual")) continue;
    for (const std::string& line : split(outcome.out, "\n")) {
      CHECK_MESSAGE(line.size() <= 80, command, "\n", line);
      CHECK_MESSAGE(std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; }), command,
                    "\n", line);
    }
  }
  return static_cast<int>(commands.size());
}

TEST_CASE("examples: each one in the README and the manual runs and fits 80 ASCII columns") {
  const Shell shell;
  int commands = runEach(shell, readFile(sourcePath("README.md")));
  for (const fs::path& file : filesIn("docs")) {
    if (file.extension() == ".md") commands += runEach(shell, readFile(file));
  }
  CHECK(commands > 0);
}

TEST_CASE("examples: each one in the help runs") {
  const Shell shell;
  Strings names{"run", "check", "diff", "cards"};
  for (const std::string& name : builtInModels().names()) names.push_back(name);
  for (const std::string& name : names) {
    const std::string help = shell.output("oddsmith " + name + " --help");
    CHECK(shell.output("oddsmith " + name + " --help | awk 'length > 80'").empty());
    CHECK(runEach(shell, help.substr(help.find("Examples:"))) > 0);
  }
}

TEST_CASE("examples: each file runs and its expectations hold") {
  const Shell shell;
  int commands = 0;
  for (const fs::path& file : filesIn("examples")) {
    if (file.extension() == ".toml") commands += runEach(shell, readFile(file));
  }
  CHECK(commands >= 4);
  CHECK_HAS(shell.output("oddsmith check examples/workloads/*.toml examples/units.csv"),
            "8 checks passed");
}

TEST_CASE("examples: the workflow's commands run") {
  const std::string script = "sed -n '/^ *oddsmith /,/SUMMARY/p' balance-workflow.yml";
  const std::string summary = Shell().output(
      "cd examples && mkdir .base && sed 's/^aim = 1/aim = 2/' balance.toml >.base/balance.toml && "
      "GITHUB_STEP_SUMMARY=summary.md bash -eo pipefail <(" +
      script + ") >/dev/null && cat summary.md");
  CHECK_HAS(summary, "aim from 2 to 1");
  CHECK_HAS(summary, "checks passed");
}

TEST_CASE("examples: the interface's own questions and file run") {
  const Shell shell;
  CHECK(runEach(shell, R"(
oddsmith legion --attack 3r3b4w --attack-surge hit --aim 2 --pierce 1 --defense red --defense-surge-tokens 1 --dodge 1 --cover heavy
oddsmith d20 --attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --shield 2 --vary reaction=none,dodge,parry
oddsmith daoc --evade 20 --parry 25 --block 30 --attackers 3
oddsmith dice 4d6kh3 --exact)") == 4);
  shell.write("balance.toml", R"toml([defaults]
model = "legion"
[profile.stormtroopers]
attack = "4w"
attack-surge = "hit"
precise = 1
[profile.rebels]
defense = "white"
defense-surge = "block"
minis = 4
[[scenario]]
name = "aimed shot"
use = ["stormtroopers", "rebels"]
aim = 1
vary = { cover = ["none", "light", "heavy"] }
expect = ["mean(wounds) between 0.9 and 1.8", "P(casualties=4) < 0.05"]
[[scenario]]
name = "everyone against everyone"
matchups = [["stormtroopers"], ["rebels"]]
)toml");
  CHECK(runEach(shell, R"(
oddsmith check balance.toml --baseline balance.lock.json --update
oddsmith check balance.toml --baseline balance.lock.json
oddsmith check balance.toml --junit report.xml --format markdown)") == 3);
  CHECK(shell.output("oddsmith check balance.toml") == "6 checks passed\n");
}

}  // namespace
}  // namespace oddsmith::test
