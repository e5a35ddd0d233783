#include "oddsmith/support/toml.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

/// toml++ limits how deep brackets nest, but not dotted keys, and frees both by recursion.
void requireShallowKeys(std::string_view text, const std::string& name) {
  constexpr int maxDots = 1000;
  int line = 1;
  int dots = 0;
  for (const char c : text) {
    line += c == '\n' ? 1 : 0;
    dots = c == '\n' ? 0 : dots + (c == '.' ? 1 : 0);
    if (dots > maxDots)
      throw InputError("{}:{}: a line has at most {} dots, which limits how deep keys nest", name,
                       line, maxDots);
  }
}

}  // namespace

toml::table parseToml(std::string_view text, const std::string& name) {
  requireShallowKeys(text, name);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError("{}:{}: not valid TOML: {}", name, error.source().begin.line,
                     error.description());
  }
}

}  // namespace oddsmith
