// A match of two Legion armies, beside the same attacks given as plain inputs.

#include <fmt/format.h>

#include <fstream>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/study/study.hpp"
#include "process.hpp"
#include "suite.hpp"

namespace oddsmith::bench {
namespace {

// A dozen units a side, by the ids of Legion HQ's card file.
constexpr const char* mine =
    "https://legionhq2.com/list/empire/"
    "1atdv,1ayej,1ayek,1ayja,1hgfu,1ft0,1azep,1bdgm,1baen,1bbem,1bf0,1bgfh";
constexpr const char* theirs =
    "https://legionhq2.com/list/rebels/"
    "1ab0,1addu,1ahed,1ah0,1gvig,1if0,1aieh,1ajee,1akef,1aleg,1aofc,1ap0";

/// Writes a scenario file with the inputs that the cards give each attack.
void writePlainAttacks(const std::filesystem::path& path, const std::string& cards,
                       const std::string& stance) {
  Workspace workspace{builtInModels(), Files(readFile, linksFollowed)};
  const Study match = run({.model = "legion-match",
                           .inputs = {{"mine", mine},
                                      {"theirs", theirs},
                                      {"cards", cards},
                                      {"range", "2"},
                                      {"cover", "heavy"},
                                      {"stance", stance}}},
                          workspace);
  std::ofstream file(path);
  for (const Answer& answer : match.answers) {
    if (answer.description.fromFiles.empty())
      throw std::runtime_error("an attacker does not reach");
    file << "[[scenario]]\nmodel = 'legion'\ncover = 'heavy'\n";
    for (const auto& [key, value] : answer.description.fromFiles) {
      if (key != Description::pointsKey)
        file << fmt::format("{} = '{}'\n", split(key, ",").back(), value);
    }
  }
}

}  // namespace

void addMatches(Suite& suite) {
  const char* cards = std::getenv("ODDSMITH_CARDS");  // NOLINT(concurrency-mt-unsafe)
  if (cards == nullptr) return;
  for (const std::string stance : {"none", "aim"}) {
    const auto plain =
        std::filesystem::temp_directory_path() / fmt::format("oddsmith-bench-{}.toml", stance);
    writePlainAttacks(plain, cards, stance);
    const std::string name = "match, stance " + stance;
    Suite::time(name, 1, [stance] {
      runProgram(fmt::format("legion-match {} {} --range 2 --cover heavy --stance {} --exact", mine,
                             theirs, stance));
    });
    Suite::time(name + ", as plain attacks", 1,
                [plain] { runProgram(fmt::format("run '{}' --exact", plain.string())); });
    suite.compare(name + ", as plain attacks", name);
  }
}

}  // namespace oddsmith::bench
