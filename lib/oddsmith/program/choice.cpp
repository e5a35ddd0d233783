#include "oddsmith/program/choice.hpp"

#include <numeric>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

int labelIn(const Display& display, std::string_view text) {
  const auto plain = [](std::string_view label) {
    return replaced(replaced(folded(label), " ", ""), "-", "_");
  };
  const auto found = std::ranges::find(display.labels, plain(text), plain);
  if (found == display.labels.end())
    throw InputError("{} is never {}; {}", display.name, inQuotes(text),
                     suggestion(text, display.labels));
  return static_cast<int>(found - display.labels.begin());
}

}  // namespace

std::string Display::textOf(std::span<const int> values) const {
  if (kind == Kind::Number) return std::to_string(values.front());
  if (kind == Kind::Word) return labels.at(static_cast<std::size_t>(values.front()));
  constexpr int mostListed = 8;
  const bool isLong = std::reduce(values.begin(), values.end()) > mostListed;
  Strings parts;
  bool hasSpaces = isLong;
  for (std::size_t face = 0; face < values.size(); ++face) {
    if (values[face] == 0) continue;
    hasSpaces = hasSpaces || labels[face].find(' ') != std::string::npos;
    if (isLong) parts.push_back(fmt::format("{} of {}", values[face], labels[face]));
    if (!isLong) parts.insert(parts.end(), static_cast<std::size_t>(values[face]), labels[face]);
  }
  return parts.empty() ? "none" : joined(parts, hasSpaces ? ", " : " ");
}

std::vector<int> Display::valuesIn(std::string_view text) const {
  if (kind == Kind::Word) {
    const bool isFlag = labels == Strings{"no", "yes"};
    if (isFlag && (text == "0" || text == "1")) return {text == "1" ? 1 : 0};
    return {labelIn(*this, text)};
  }
  constexpr std::int64_t most = INT32_MAX;
  if (kind == Kind::Number) {
    const auto number = readInteger(text);
    if (!number || *number < -most || *number > most)
      throw InputError("{} is a whole number, and not {}", name, inQuotes(text));
    return {static_cast<int>(*number)};
  }

  std::vector<int> counts(labels.size());
  if (lowerCase(trimmed(text)) == "none" && !contains(labels, "none")) return counts;
  const bool hasCommas = text.find(',') != std::string_view::npos ||
                         text.find(" of ") != std::string_view::npos || contains(labels, text);
  for (const std::string& item : split(text, hasCommas ? "," : " ")) {
    constexpr std::int64_t mostDice = 1000;
    const std::size_t of = item.find(" of ");
    const auto count = of == std::string::npos ? 1 : readInteger(item.substr(0, of));
    if (!count || *count < 0 || *count > mostDice)
      throw InputError("expected a number of dice before 'of', in {}", inQuotes(item));
    const std::string face = of == std::string::npos ? item : item.substr(of + 4);
    counts[static_cast<std::size_t>(labelIn(*this, face))] += static_cast<int>(*count);
  }
  return counts;
}

std::string ChoiceInfo::title() const {
  return span ? fmt::format("{} (line {})", display.name, span->line) : display.name;
}

std::string GoalInfo::valueText(double value) const {
  return isProbability ? fmt::format("{:.2f}%", 100 * value + 0) : fmt::format("{:.3f}", value + 0);
}

}  // namespace oddsmith
