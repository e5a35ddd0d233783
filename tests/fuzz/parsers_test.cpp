#include "fuzz/parsers.hpp"

#include "harness/odds.hpp"
#include "harness/properties.hpp"

namespace oddsmith::test {
namespace {

/// A sample with a few stretches of it replaced by pieces of the samples, or by any byte.
std::string garbled(const Strings& samples) {
  const auto upTo = [](const std::string& text) {
    return static_cast<std::size_t>(pick(0, static_cast<int>(text.size())));
  };
  std::string text = pick(samples);
  for (int edits = pick(0, 3); edits > 0; --edits) {
    const std::string source =
        pick(0, 4) == 0 ? std::string(1, static_cast<char>(pick(0, 255))) : pick(samples);
    const std::string piece = source.substr(upTo(source));
    const std::size_t at = upTo(text);
    text.replace(at, static_cast<std::size_t>(pick(0, 2)), piece);
  }
  return text;
}

TEST_CASE("each parser either reads garbled text faithfully or refuses it") {
  for (const Parser& parser : parsers()) {
    int accepted = 0;
    int refused = 0;
    forAll(500, [&] {
      const std::string text = garbled(parser.samples);
      INFO(parser.name, ": ", text);
      CHECK_NOTHROW(++(accepts(parser, text) ? accepted : refused));
    });
    CHECK_MESSAGE(std::min(accepted, refused) > 20, parser.name);
  }
}

}  // namespace
}  // namespace oddsmith::test
