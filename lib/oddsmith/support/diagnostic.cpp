#include "oddsmith/support/diagnostic.hpp"

#include <fmt/format.h>

namespace oddsmith {

std::string worded(const Phrase& phrase, const Spelling& spelling) {
  const bool isSpelt = spelling && !phrase.setting.empty();
  return phrase.before + (isSpelt ? spelling(phrase.setting) : phrase.setting) + phrase.after;
}

std::string worded(const Diagnostic& diagnostic, const Spelling& spelling) {
  const std::optional<Span>& span = diagnostic.span;
  std::string text;
  for (const Phrase& each : diagnostic.context) text += worded(each, spelling) + ": ";
  if (span && !span->file.empty())
    text += fmt::format("{}:{}:{}: ", span->file, span->line, span->column);
  text += diagnostic.message;
  for (const Phrase& hint : diagnostic.hints) text += "; " + worded(hint, spelling);
  if (span) text += fmt::format("\n  {}\n  {:>{}}", span->excerpt, '^', span->caret);
  return text;
}

std::string worded(const Diagnostics& diagnostics, const Spelling& spelling) {
  if (diagnostics.size() == 1) return worded(diagnostics.front(), spelling);
  const std::size_t unlisted = diagnostics.back().unlisted;
  std::string text = fmt::format("{} problems", diagnostics.size() + unlisted);
  for (const Diagnostic& each : diagnostics) text += '\n' + worded(each, spelling);
  return unlisted == 0 ? text : fmt::format("{}\nand {} more", text, unlisted);
}

}  // namespace oddsmith
