#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "oddsmith/support/diagnostic.hpp"

namespace oddsmith {

/// A cursor for the small notations that users type. It ignores letter case and the spaces
/// between tokens, and its errors point at the place.
class Scanner {
 public:
  explicit Scanner(std::string_view text);

  bool atEnd();
  bool sees(std::string_view token);

  /// Steps over `token`, given in lower case, if it comes next.
  bool accept(std::string_view token);

  /// The digits that come next, if any do. More than `most` is an error that names `what`.
  std::optional<std::int64_t> number(std::int64_t most, std::string_view what);

  /// The longest run of the characters that `belongs` accepts, as typed.
  std::string_view run(bool (*belongs)(char));

  /// What stands between the single or double quotes that come next, if any do.
  std::optional<std::string> quoted();

  /// Where the next token starts.
  std::size_t position();

  /// What is still to come, as typed.
  std::string_view rest() { return std::string_view(text_).substr(position()); }

  /// What was typed from `start` up to here.
  std::string_view since(std::size_t start) const;

  [[noreturn]] void fail(std::string_view reason, std::vector<Phrase> hints = {});
  [[noreturn]] void failAt(std::size_t position, std::string_view reason,
                           std::vector<Phrase> hints = {}) const;

 private:
  std::string text_;
  std::string lower_;
  std::size_t at_ = 0;
};

}  // namespace oddsmith
