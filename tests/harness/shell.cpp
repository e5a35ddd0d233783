#include "harness/shell.hpp"

#include <doctest/doctest.h>
#ifdef _WIN32
#include <process.h>
#endif

#include <cstdlib>
#include <fstream>
#include <random>
#include <thread>

#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {

namespace fs = std::filesystem;

namespace {

void runToItsEnd(const fs::path& folder) {
  const std::string driver = (folder / "driver").generic_string();
#ifdef _WIN32
  // Wine can start the host's shell, but cannot wait for it.
  _spawnl(_P_NOWAIT, "/bin/sh", "sh", driver.c_str(), nullptr);
  while (!fs::exists(folder / "status")) std::this_thread::sleep_for(std::chrono::milliseconds(5));
#else
  // NOLINTNEXTLINE(cert-env33-c): a shell is the point.
  REQUIRE(std::system(("sh " + driver).c_str()) == 0);
#endif
}

}  // namespace

fs::path sourcePath(std::string_view relative) {
  return fmt::format("{}/{}", ODDSMITH_SOURCE_DIR, relative);
}

Shell::Shell() {
  root_ = fmt::format("/tmp/oddsmith-test-{:08x}{:08x}", std::random_device{}(),
                      std::random_device{}());
  REQUIRE(fs::create_directory(root_));
  fs::create_directories(root_ / "home");
  fs::copy(sourcePath("examples"), root_ / "home" / "examples", fs::copy_options::recursive);
}

Shell::Shell(std::string_view fixtures) : Shell() {
  output(fmt::format("cp -R '{}/{}/.' .", sourcePath("tests/fixtures").string(), fixtures));
}

Shell::~Shell() {
  // Under Wine, remove_all never gets past a link that dangles or loops.
  if (onWindows) run("find . -type l -delete");
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Shell::run(std::string_view script) const {
  write("../script", script);
  write("../driver", fmt::format("cd '{}/home' && PATH='{}':\"$PATH\" bash -o pipefail ../script "
                                 ">../out 2>../err </dev/null\n"
                                 "echo $? >../ending && mv ../ending ../status\n",
                                 root_.generic_string(),
                                 fs::path(ODDSMITH_PROGRAM).parent_path().generic_string()));
  fs::remove(root_ / "status");
  runToItsEnd(root_);
  return {std::stoi(read("../status")), read("../out"), read("../err")};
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

double figureIn(const nlohmann::json& result, const std::string& statistic) {
  return result.at("stats").at(statistic).at("value").get<double>();
}

}  // namespace oddsmith::test
