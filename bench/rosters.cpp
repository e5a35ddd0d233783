// All against all from a roster, beside the same attacks in a scenario sheet.

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <pcg_random.hpp>

#include "oddsmith/support/text.hpp"
#include "process.hpp"
#include "suite.hpp"

namespace oddsmith::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* skirmishGame = ODDSMITH_SOURCE_DIR "/examples/games/skirmish.odds";

std::string unitHeader(const std::string& prefix) {
  Strings columns = split("points models health save dodge", " ");
  for (const int slot : {1, 2}) {
    for (const char* field : {"shots", "skill", "pierce", "damage"})
      columns.push_back(fmt::format("weapons.{}.{}", slot, field));
  }
  return prefix + joined(columns, ',' + prefix);
}

/// The cells of each, under `unitHeader`.
Strings randomUnits(std::size_t count) {
  pcg32 random(1);
  const auto between = [&](std::uint32_t low, std::uint32_t high) {
    return std::to_string(low + random(high - low + 1));
  };
  const Strings damages{"1", "2", "d3", "d6"};
  Strings units;
  while (units.size() < count) {
    Strings cells{between(30, 120), between(1, 10), between(1, 4), between(3, 6), between(0, 2)};
    for (int slot = 0; slot < 2; ++slot)
      cells.insert(cells.end(), {between(3, 10), between(2, 5), between(0, 2), damages[random(4)]});
    units.push_back(joined(cells, ","));
  }
  return units;
}

void timeRoster(const std::string& name, const Strings& units) {
  const fs::path path =
      fs::temp_directory_path() / fmt::format("oddsmith-bench-roster-{}.csv", units.size());
  std::ofstream file(path);
  file << "name," << unitHeader("") << '\n';
  for (std::size_t i = 0; i < units.size(); ++i) file << fmt::format("unit {},{}\n", i, units[i]);
  Suite::time(name, static_cast<double>(units.size() * units.size()), [path] {
    runProgram(
        fmt::format("'{}' --roster '{}' --each attacker,target --best slot=1..2 --stat share",
                    skirmishGame, path.string()));
  });
}

void timeScenarioSheet(const std::string& name, const Strings& units) {
  const fs::path path = fs::temp_directory_path() / "oddsmith-bench-roster-sheet.csv";
  std::ofstream file(path);
  file << fmt::format("model,slot,{},{}\n", unitHeader("attacker."), unitHeader("target."));
  for (const std::string& attacker : units) {
    for (const std::string& target : units) {
      for (const int slot : {1, 2})
        file << fmt::format("\"{}\",{},{},{}\n", skirmishGame, slot, attacker, target);
    }
  }
  Suite::time(name, static_cast<double>(units.size() * units.size()), [path] {
    runProgram(fmt::format("run '{}' --exact --stat share --format csv", path.string()));
  });
}

}  // namespace

void addRosters(Suite& suite) {
  timeRoster("roster of 32", randomUnits(32));
  timeRoster("roster of 100", randomUnits(100));
  timeScenarioSheet("roster of 100, as a scenario sheet", randomUnits(100));
  suite.compare("roster of 100", "roster of 100, as a scenario sheet");
  suite.compare("roster of 100", "roster of 32");
}

}  // namespace oddsmith::bench
