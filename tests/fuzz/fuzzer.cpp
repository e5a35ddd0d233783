// libFuzzer's entry points. ODDSMITH_PARSER names the parser, and ODDSMITH_CORPUS a folder to seed.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/parsers.hpp"

namespace {

const oddsmith::test::Parser& chosenParser() {
  static const auto& parser = []() -> const oddsmith::test::Parser& {
    const char* name = std::getenv("ODDSMITH_PARSER");
    const auto& all = oddsmith::test::parsers();
    const auto found =
        std::ranges::find(all, name != nullptr ? name : "", &oddsmith::test::Parser::name);
    if (found == all.end()) throw std::invalid_argument("ODDSMITH_PARSER names no parser");
    return *found;
  }();
  return parser;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* corpus = std::getenv("ODDSMITH_CORPUS");
  for (int number = 0; const std::string& sample : chosenParser().samples) {
    if (corpus != nullptr)
      std::ofstream(std::filesystem::path(corpus) / std::to_string(++number)) << sample;
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  oddsmith::test::accepts(chosenParser(), {reinterpret_cast<const char*>(data), size});
  return 0;
}
