#include "oddsmith/language/syntax/source.hpp"

#include <algorithm>

#include "oddsmith/support/text.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {

Source::Source(std::string name, std::string_view bytes) : name_(std::move(name)) {
  text_ = utf8Text(bytes, name_);
  if (text_.size() > maxBytes) {
    throw InputError("{}:{}: the file is over {} KiB by this line, which is the limit for a game",
                     name_, 1 + std::count(text_.begin(), text_.begin() + maxBytes, '\n'),
                     maxBytes >> 10U);
  }
  text_ =
      printable(replaced(replaced(replaced(text_, "\r\n", "\n"), "\r", "\n"), "\u00a0", " "), "\n");
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') lineStarts_.push_back(i + 1);
  }
}

int Source::lineOf(const char* position) const {
  const auto offset = static_cast<std::size_t>(position - text_.data());
  return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

Span Source::spanOf(const char* position) const {
  constexpr std::size_t context = 100;
  const int line = lineOf(position);
  std::string_view before(text_.data() + lineStarts_[static_cast<std::size_t>(line) - 1], position);
  std::string_view after(position, text_.data() + text_.size());
  after = after.substr(0, after.find('\n'));
  const std::size_t column = displayWidth(before) + 1;
  if (column > context) before.remove_prefix(fittingStart(before, column - context / 2).size());
  return {name_, line, column,
          fmt::format("{}{}", before, after.empty() ? after : fittingStart(after, context)),
          displayWidth(before) + 1};
}

}  // namespace oddsmith::language
