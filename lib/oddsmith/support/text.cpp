#include "oddsmith/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "oddsmith/support/unicode.hpp"

namespace oddsmith {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view noBreakSpace = "\u00a0";
  while (!text.empty()) {
    if (isSpace(text.front())) {
      text.remove_prefix(1);
    } else if (isSpace(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(noBreakSpace)) {
      text.remove_prefix(noBreakSpace.size());
    } else if (text.ends_with(noBreakSpace)) {
      text.remove_suffix(noBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

std::string onOneLine(std::string_view text) {
  return joined(split(replaced(text, "\u00a0", " "), " \t\n\v\f\r"), " ");
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string normalName(std::string_view text) {
  const bool isAscii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  std::string name = isAscii ? lowerCase(trimmed(text)) : folded(trimmed(text));
  std::ranges::replace_if(
      name, [](char c) { return c == '_' || isSpace(c); }, '-');
  return name;
}

Strings split(std::string_view text, std::string_view separators) {
  Strings pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trimmed(text.substr(0, end)); !piece.empty()) pieces.emplace_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string joined(const Strings& words, std::string_view separator) {
  return fmt::format("{}", fmt::join(words, separator));
}

std::string listed(const Strings& words, std::string_view conjunction) {
  if (words.size() < 2) return joined(words, "");
  return fmt::format("{} {} {}", fmt::join(words.begin(), words.end() - 1, ", "), conjunction,
                     words.back());
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string counted(std::int64_t count, std::string_view noun) {
  const std::size_t slash = noun.find('/');
  if (count == 1) return fmt::format("1 {}", noun.substr(0, slash));
  if (slash == std::string_view::npos) return fmt::format("{} {}s", count, noun);
  return fmt::format("{} {}", count, noun.substr(slash + 1));
}

std::string withThousands(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() <= longest) return fmt::format("'{}'", text);
  return fmt::format("'{:.{}}...'", text, longest / 2);
}

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> beforeLast(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], beforeLast[j - 2] + 1);
      }
    }
    beforeLast.swap(last);
    last.swap(row);
  }
  return last.back();
}

std::optional<std::string> nearestName(std::string_view typed, const Strings& known) {
  constexpr std::size_t longestName = 80;
  if (typed.size() > longestName) return std::nullopt;
  const std::string name = normalName(typed);
  std::optional<std::string> nearest;
  std::size_t least = 2 + name.size() / 4;
  for (const std::string& candidate : known) {
    const std::size_t distance = editDistance(name, normalName(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  if (nearest || name.size() < 3) return nearest;
  const auto longer = std::ranges::find_if(
      known, [&](const std::string& other) { return other.find(name) != std::string::npos; });
  return longer == known.end() ? std::nullopt : std::optional(*longer);
}

std::string suggestion(std::string_view typed, const Strings& known) {
  if (const auto nearest = nearestName(typed, known)) {
    return fmt::format("did you mean '{}'?", *nearest);
  }
  return known.empty() ? "there are none" : "use " + listed(known, "or");
}

std::string shortSuggestion(std::string_view typed, Strings known) {
  constexpr std::size_t mostListed = 12;
  if (known.size() > mostListed && !nearestName(typed, known)) {
    known[mostListed - 1] = fmt::format("one of {} more", known.size() - mostListed + 1);
    known.resize(mostListed);
  }
  return suggestion(typed, known);
}

bool matchesWildcard(std::string_view name, std::string_view pattern) {
  const std::string text = normalName(name);
  // Whether the pattern so far matches the text up to each position.
  std::vector<bool> reached(text.size() + 1);
  reached[0] = true;
  for (const char sign : normalName(pattern)) {
    std::vector<bool> next(reached.size());
    next[0] = sign == '*' && reached[0];
    for (std::size_t i = 0; i < text.size(); ++i) {
      const bool continuesCharacter = (text[i] & 0xC0) == 0x80;
      next[i + 1] = sign == '*'   ? next[i] || reached[i + 1]
                    : sign == '?' ? (continuesCharacter ? next[i] : reached[i])
                                  : reached[i] && text[i] == sign;
    }
    reached = std::move(next);
  }
  return reached.back();
}

std::string percentDecoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool isEscape = text[i] == '%' && i + 2 < text.size() &&
                          std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += isEscape ? static_cast<char>(byte) : text[i];
    i += isEscape ? 2 : 0;
  }
  return plain;
}

}  // namespace oddsmith
