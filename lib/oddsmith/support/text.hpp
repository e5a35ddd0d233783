#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddsmith {

using Strings = std::vector<std::string>;

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// Without the white space at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// Trimmed, and with one space for each run of white space.
std::string onOneLine(std::string_view text);

/// ASCII letters in lower case; every other byte as it was.
std::string lowerCase(std::string_view text);

/// The spelling under which a name is looked up: `Attack Surge` becomes `attack-surge`.
std::string normalName(std::string_view text);

/// The trimmed, non-empty pieces between any of the `separators`.
Strings split(std::string_view text, std::string_view separators);

std::string joined(const Strings& words, std::string_view separator);

inline bool contains(const Strings& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

template <typename Item>
void addOnce(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

/// "a, b and c", or with another word before the last.
std::string listed(const Strings& words, std::string_view conjunction = "and");

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// A part of a link, with each `%2C` as its byte.
std::string percentDecoded(std::string_view text);

/// "1 hit", "2 hits". An irregular noun is given in both forms: "die/dice".
std::string counted(std::int64_t count, std::string_view noun);

/// "10,000,000".
std::string withThousands(std::uint64_t number);

/// The user's text in quotes, cut short if it is long, for an error message.
std::string inQuotes(std::string_view text);

/// How many letters must be added, removed, changed or swapped to make one the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// By `normalName`. In the pattern, `*` is any text and `?` is any one character.
bool matchesWildcard(std::string_view name, std::string_view pattern);

/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearestName(std::string_view typed, const Strings& known);

/// "did you mean 'x'?" if a known name is close, and the list of names otherwise.
std::string suggestion(std::string_view typed, const Strings& known);

/// The same, with a long list cut short.
std::string shortSuggestion(std::string_view typed, Strings known);

}  // namespace oddsmith
