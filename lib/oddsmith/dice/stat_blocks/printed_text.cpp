#include "oddsmith/dice/stat_blocks/printed_text.hpp"

#include <utility>

#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::dice {
namespace {

bool inWord(char c) { return isLetter(c) || isDigit(c) || (c & 0x80) != 0; }

std::string mended(std::string_view pasted) {
  std::string text = withPlainDashes(pasted);
  for (const auto& [from, to] : {std::pair("\u00ad", ""),
                                 {"\ufb01", "fi"},
                                 {"\ufb02", "fl"},
                                 {"\u2019", "'"},
                                 {"\u00d7", " \u00d7 "}})
    text = replaced(text, from, to);
  text = onOneLine(text);

  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view before = trimmed(plain);
    const bool multiplies = text[i] == '*' && !before.empty() && text[i + 1] != '*' &&
                            (isDigit(before.back()) || before.back() == ')') && text[i - 1] != '*';
    const bool dividesWord = i > 0 && isLetter(text[i - 1]) && text.compare(i, 2, "- ") == 0 &&
                             text[i + 2] >= 'a' && text[i + 2] <= 'z';
    if (dividesWord) {
      ++i;
    } else if (multiplies || (text[i] != '*' && text[i] != '_')) {
      plain += text[i];
    }
  }
  return plain;
}

bool fits(std::string_view token, std::string_view wanted) {
  const auto isNumber = [](std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
  };
  if (wanted == "N") return isNumber(token);
  if (wanted != "D") return token == wanted;
  const std::size_t d = token.find('d');
  return d != std::string_view::npos && (d == 0 || isNumber(token.substr(0, d))) &&
         isNumber(token.substr(d + 1, 1));
}

}  // namespace

PrintedText::PrintedText(std::string_view text) : text_(mended(text)) {
  for (std::size_t start = 0, end = 0; start < text_.size(); start = end) {
    for (end = start + 1; inWord(text_[start]) && inWord(text_[end]);) ++end;
    if (!isSpace(text_[start]))
      tokens_.push_back({lowerCase(text_.substr(start, end - start)), start});
  }
}

std::string_view PrintedText::operator[](std::size_t index) const {
  return index < tokens_.size() ? std::string_view(tokens_[index].lower) : "";
}

int PrintedText::numberAt(std::size_t index) const {
  constexpr std::int64_t plenty = 1000;
  static const Strings words = split("one two three four five six seven eight nine ten", " ");
  const auto word = std::ranges::find(words, (*this)[index]);
  return static_cast<int>(word != words.end()
                              ? word - words.begin() + 1
                              : std::min(readInteger((*this)[index]).value_or(0), plenty));
}

bool PrintedText::isCapitalised(std::size_t index) const {
  return index < tokens_.size() && text_[tokens_[index].start] != tokens_[index].lower.front();
}

std::vector<PrintedText::Span> PrintedText::sentences(Span within) const {
  std::vector<Span> all;
  for (std::size_t first = within.first, i = first; i < within.end; ++i) {
    if (i + 1 < within.end && ((*this)[i] != "." || !isCapitalised(i + 1))) continue;
    all.push_back({first, i + 1});
    first = i + 1;
  }
  return all;
}

std::string PrintedText::textOf(Span span) const {
  if (span.first >= span.end) return "";
  const std::size_t start = tokens_[span.first].start;
  const Token& last = tokens_[span.end - 1];
  return text_.substr(start, last.start + last.lower.size() - start);
}

std::size_t PrintedText::tokenAt(Span span, std::size_t offset) const {
  std::size_t index = span.first;
  while (index < span.end && tokens_[index].start < tokens_[span.first].start + offset) ++index;
  return index;
}

std::optional<PrintedText::Span> PrintedText::match(std::size_t first, const Strings& pattern,
                                                    std::size_t end) const {
  std::size_t next = first;
  for (std::string_view part : pattern) {
    const bool isOptional = part.size() > 1 && part.ends_with('?');
    part.remove_suffix(isOptional ? 1 : 0);
    bool isThere = false;
    while (next < end && !tokens_[next].isTaken && !isThere && !part.empty()) {
      const std::string_view wanted = part.substr(0, part.find('|'));
      isThere = fits(tokens_[next].lower, wanted);
      part.remove_prefix(std::min(wanted.size() + 1, part.size()));
    }
    if (!isThere && !isOptional) return std::nullopt;
    next += isThere ? 1 : 0;
  }
  return next > first ? std::optional(Span{first, next}) : std::nullopt;
}

std::optional<PrintedText::Span> PrintedText::find(std::string_view pattern, Span within) const {
  const Strings parts = split(pattern, " ");
  for (std::size_t first = within.first; first < within.end; ++first) {
    if (const auto found = match(first, parts, within.end)) return found;
  }
  return std::nullopt;
}

std::optional<PrintedText::Span> PrintedText::at(std::size_t first,
                                                 std::string_view pattern) const {
  return match(first, split(pattern, " "), tokens_.size());
}

std::optional<PrintedText::Span> PrintedText::take(std::string_view pattern, Span within) {
  const auto found = find(pattern, within);
  if (found) take(*found);
  return found;
}

void PrintedText::take(Span span) {
  for (std::size_t i = span.first; i < span.end; ++i) tokens_[i].isTaken = true;
}

std::vector<PrintedText::Span> PrintedText::leftOver() const {
  const auto isAny = [&](std::size_t index, std::string_view marks) {
    return marks.find(tokens_[index].lower) != std::string_view::npos;
  };
  std::vector<Span> runs;
  for (std::size_t first = 0, end = 0; first < tokens_.size(); first = end + 1) {
    for (end = first; end < tokens_.size() && !tokens_[end].isTaken;) ++end;
    Span run{first, end};
    while (run.first < run.end && isAny(run.first, ".,;:)>#")) ++run.first;
    while (run.first < run.end && isAny(run.end - 1, ".,;:(")) --run.end;
    if (hasLetterOrDigit(textOf(run))) runs.push_back(run);
  }
  return runs;
}

}  // namespace oddsmith::dice
