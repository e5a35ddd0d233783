#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("the man page and the completions and the reference are not stale") {
  const Shell shell;
  const Strings files =
      split(shell.output("ODDSMITH=oddsmith '" + sourcePath("scripts/regenerate").string() +
                         "' fresh && cd fresh && find . -type f"),
            "\n");
  CHECK(files.size() == 6);
  for (const std::string& file : files) {
    const bool isCurrent = shell.read("fresh/" + file) == readFile(sourcePath(file));
    CHECK_MESSAGE(isCurrent, file, " is stale; run scripts/regenerate");
  }
}

TEST_CASE("bash completes commands and options and their words") {
  const auto completing = [](const std::string& line) {
    return Shell().output(
        "source <(oddsmith completions bash); COMP_WORDS=(oddsmith " + line +
        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _oddsmith; echo ${COMPREPLY[*]}");
  };
  CHECK(completing("daoc-") == "daoc-fight\n");
  CHECK(completing("legion --pie") == "--pierce\n");
  CHECK(completing("legion --cover ''") == "none light heavy\n");
  CHECK(completing("legion --cover = h") == "heavy\n");
  CHECK(completing("legion --cover =") == "none light heavy\n");
  CHECK(completing("legion --aim ''") == "\n");
}

TEST_CASE("the README's first report is what the program prints") {
  const std::string readme = readFile(sourcePath("README.md"));
  const std::size_t command = readme.find("scripts/run legion");
  const std::size_t report = readme.find("```text\n") + 8;
  const std::string output = Shell().output(replaced(
      readme.substr(command, readme.find("\n```", command) - command), "scripts/run", "oddsmith"));
  CHECK_HAS(output, readme.substr(report, readme.find("...", report) - report));
}

/// Runs the `%` lines of each console block on the page, and returns how many blocks there were.
int walkThrough(const std::string& page) {
  const Shell shell;
  int steps = 0;
  for (std::size_t at = page.find("```console\n"); at != std::string::npos;
       at = page.find("```console\n", at)) {
    at = page.find('\n', at) + 1;
    std::string script;
    std::string shown;
    for (const std::string& line : split(page.substr(at, page.find("```", at) - at), "\n"))
      line.starts_with("% ") ? script += line.substr(2) + '\n' : shown += line + '\n';
    CHECK(joined(split(shell.run(script).out, "\n"), "\n") == trimmed(shown));
    ++steps;
  }
  return steps;
}

TEST_CASE("the manual's walks print what they show") {
  CHECK(walkThrough(readFile(sourcePath("docs/ci.md"))) >= 3);
  CHECK(walkThrough(readFile(sourcePath("docs/rosters.md"))) >= 4);
}

}  // namespace
}  // namespace oddsmith::test
