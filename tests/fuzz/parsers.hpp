#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddsmith::test {

/// A parser that the project wrote, with what must hold whatever text it is given.
struct Parser {
  std::string name;

  /// May throw an `InputError`. Anything else that it throws is a fault.
  void (*exercise)(std::string_view text);

  /// Valid texts, and further pieces of its notation.
  std::vector<std::string> samples;
};

const std::vector<Parser>& parsers();

/// Whether the parser takes the text. Faults come out as exceptions.
bool accepts(const Parser& parser, std::string_view text);

}  // namespace oddsmith::test
