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

}  // namespace
}  // namespace oddsmith::test
