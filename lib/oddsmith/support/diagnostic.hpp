#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddsmith {

/// Text that may name one setting of a request, such as `exact` or `best-order`. Each front end
/// spells a setting in its own way, so the library keeps it apart from the words around it.
struct Phrase {
  Phrase() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): most phrases are plain text.
  Phrase(std::string text, std::string name = "", std::string rest = "")
      : before(std::move(text)), setting(std::move(name)), after(std::move(rest)) {}
  // NOLINTNEXTLINE(google-explicit-constructor)
  Phrase(const char* text) : before(text) {}

  static Phrase naming(std::string name, std::string rest = "") {
    return {"", std::move(name), std::move(rest)};
  }

  bool empty() const { return before.empty() && setting.empty(); }
  bool operator==(const Phrase&) const = default;

  std::string before;
  std::string setting;
  std::string after;
};

/// A place in the user's text.
struct Span {
  std::string file;  ///< Empty if the text is one value, such as dice notation.
  int line = 0;      ///< From 1, as is the column.
  std::size_t column = 0;
  std::string excerpt;    ///< The line, or the part of a long one around the place.
  std::size_t caret = 0;  ///< The place's column in the excerpt.

  bool operator==(const Span&) const = default;
};

/// One error, as data. A front end turns it into text last, with `worded`, or shows its parts.
struct Diagnostic {
  enum class Kind : std::uint8_t { Input, OverBudget, File, Interrupted };

  Kind kind = Kind::Input;
  std::vector<Phrase> context{};  ///< What was being read, from the outside in.
  std::string message;
  std::vector<Phrase> hints{};  ///< What to do about it.
  std::optional<Span> span{};
  std::optional<std::string> input{};  ///< The key of the model's input that is at fault.

  std::size_t unlisted = 0;  ///< How many more errors were found after it, if it ends a long list.

  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// How a front end spells a setting. With none, a setting goes by its plain name.
using Spelling = std::function<std::string(const std::string& setting)>;

std::string worded(const Phrase& phrase, const Spelling& spelling = {});

/// "context: file:line:column: message; hint", and then the excerpt with a caret under it.
std::string worded(const Diagnostic& diagnostic, const Spelling& spelling = {});

/// Several are counted, and then listed.
std::string worded(const Diagnostics& diagnostics, const Spelling& spelling = {});

}  // namespace oddsmith
