#include "oddsmith/support/scanner.hpp"

#include <algorithm>
#include <utility>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

Scanner::Scanner(std::string_view text)
    : text_(replaced(replaced(text, "\u2212", "-"), "\u00a0", " ")), lower_(lowerCase(text_)) {}

std::size_t Scanner::position() {
  while (at_ < text_.size() && isSpace(text_[at_])) ++at_;
  return at_;
}

bool Scanner::atEnd() { return position() == text_.size(); }

bool Scanner::sees(std::string_view token) {
  return std::string_view(lower_).substr(position()).starts_with(token);
}

bool Scanner::accept(std::string_view token) {
  if (!sees(token)) return false;
  at_ += token.size();
  return true;
}

std::string_view Scanner::run(bool (*belongs)(char)) {
  const std::size_t start = position();
  while (at_ < text_.size() && belongs(text_[at_])) ++at_;
  return since(start);
}

std::optional<std::int64_t> Scanner::number(std::int64_t most, std::string_view what) {
  const std::size_t start = position();
  const std::string_view digits = run(isDigit);
  if (digits.empty()) return std::nullopt;
  const auto value = readInteger(digits);
  if (!value || *value > most) {
    failAt(start,
           fmt::format("{} is at most {}", what, withThousands(static_cast<std::uint64_t>(most))));
  }
  return value;
}

std::optional<std::string> Scanner::quoted() {
  const std::size_t start = position();
  // Word processors and spreadsheets curl the quotes that are typed into them.
  for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>{"\"", "\""},
                                    {"'", "'"},
                                    {"\u201c", "\u201d"}}) {
    if (!accept(open)) continue;
    const std::size_t end = text_.find(close, at_);
    if (end == std::string::npos) failAt(start, "this quote is never closed");
    const std::size_t first = std::exchange(at_, end + close.size());
    return text_.substr(first, end - first);
  }
  return std::nullopt;
}

std::string_view Scanner::since(std::size_t start) const {
  return trimmed(std::string_view(text_).substr(start, at_ - start));
}

void Scanner::fail(std::string_view reason, std::vector<Phrase> hints) {
  failAt(position(), reason, std::move(hints));
}

void Scanner::failAt(std::size_t position, std::string_view reason,
                     std::vector<Phrase> hints) const {
  constexpr std::size_t context = 36;
  const std::size_t first = position - std::min(position, context);
  throw InputError(Diagnostic{
      .message = std::string(reason),
      .hints = std::move(hints),
      .span = Span{"", 1, position + 1, text_.substr(first, 2 * context), position - first + 1}});
}

}  // namespace oddsmith
