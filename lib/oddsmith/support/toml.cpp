#include "oddsmith/support/toml.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

/// Where the string or the comment that starts here ends.
std::size_t endOfText(std::string_view text, std::size_t start) {
  if (text[start] == '#') return std::min(text.find('\n', start), text.size());
  const char quote = text[start];
  const bool isLong = text.substr(start, 3) == std::string(3, quote);
  const std::string closer(isLong ? 3 : 1, quote);
  std::size_t at = start + closer.size();
  while (at < text.size() && !text.substr(at).starts_with(closer))
    at += quote == '"' && text[at] == '\\' ? 2U : 1U;
  // A long string may end in quotes of its own.
  return std::min(isLong ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

/// toml++ limits how deep brackets nest, but not dotted keys, and it frees both by recursion. So
/// this counts both together, before there is anything to free.
void requireShallow(std::string_view text, const std::string& name) {
  std::vector<int> outer{0};  // The depth inside each open bracket.
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    at = c == '#' || c == '"' || c == '\'' ? endOfText(text, at) : at + 1;
    if (c == '.') ++depth;
    if (c == '[' || c == '{') outer.push_back(++depth);
    if ((c == ']' || c == '}') && outer.size() > 1) outer.pop_back();
    if (c == ',' || c == '\n') depth = outer.back();
    if (depth > maxTomlNesting)
      throw InputError("{}:{}: brackets and dotted keys nest {} levels deep at most", name,
                       1 + std::ranges::count(text.substr(0, at), '\n'), maxTomlNesting);
  }
}

}  // namespace

toml::table parseToml(std::string_view text, const std::string& name) {
  requireShallow(text, name);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError("{}:{}: not valid TOML: {}", name, error.source().begin.line,
                     error.description());
  }
}

}  // namespace oddsmith
