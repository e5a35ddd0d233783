#include "harness/shell.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {

namespace fs = std::filesystem;

fs::path sourcePath(std::string_view relative) { return fs::path(ODDSMITH_SOURCE_DIR) / relative; }

Shell::Shell() {
  std::string name = fs::temp_directory_path() / "oddsmith-test-XXXXXX";
  REQUIRE(mkdtemp(name.data()) != nullptr);
  root_ = name;
  fs::create_directories(root_ / "home");
  fs::copy(sourcePath("examples"), root_ / "home" / "examples", fs::copy_options::recursive);
}

Shell::Shell(std::string_view fixtures) : Shell() {
  fs::copy(sourcePath("tests/fixtures") / fixtures, root_ / "home", fs::copy_options::recursive);
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Shell::run(std::string_view script) const {
  write("../script", script);
  const std::string command = fmt::format(
      "cd '{}/home' && PATH='{}':\"$PATH\" bash -o pipefail ../script >../out 2>../err </dev/null; "
      "exit $?",
      root_.string(), fs::path(ODDSMITH_PROGRAM).parent_path().string());
  const int status = std::system(command.c_str());  // NOLINT(cert-env33-c): a shell is the point.
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

std::string Shell::output(std::string_view script) const {
  const Outcome outcome = run(script);
  REQUIRE_MESSAGE(outcome.status == 0, std::string(script), "\n", outcome.out, outcome.err);
  return outcome.out;
}

std::string Shell::refusal(std::string_view script) const {
  const Outcome outcome = run(script);
  CHECK_MESSAGE(outcome.status == 2, std::string(script), "\n", outcome.out, outcome.err);
  return outcome.err;
}

nlohmann::json Shell::results(const std::string& arguments) const {
  return nlohmann::json::parse(output("oddsmith " + arguments + " --format json"))["results"];
}

void Shell::write(const fs::path& name, std::string_view text) const {
  const fs::path path = root_ / "home" / name;
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
}

std::string Shell::read(const fs::path& name) const { return readFile(root_ / "home" / name); }

}  // namespace oddsmith::test
