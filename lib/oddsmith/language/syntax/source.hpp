#pragma once

#include <string>
#include <vector>

#include "oddsmith/support/errors.hpp"

/// The language of `.odds` files, in which users write their own games.
namespace oddsmith::language {

/// The text of one file, with plain line ends and spaces.
class Source {
 public:
  static constexpr std::size_t maxBytes = std::size_t{256} << 10U;

  /// Throws unless the bytes are a short text in UTF-8.
  Source(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }

  /// Both take a position in the text.
  int lineOf(const char* position) const;
  Span spanOf(const char* position) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<std::size_t> lineStarts_{0};
};

/// A part of a file's text. The file must outlive it.
struct Place {
  const Source* file = nullptr;
  std::string_view text;

  int line() const { return file->lineOf(text.data()); }

  Diagnostic diagnostic(std::string message) const {
    return {.message = std::move(message), .span = file->spanOf(text.data())};
  }

  template <typename... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) const {
    throw InputError(diagnostic(fmt::format(message, std::forward<Args>(args)...)));
  }

  /// Runs `step`, and gives this place to any input error that has none in a file yet.
  template <typename Step>
  decltype(auto) locating(Step&& step) const {
    return amending(std::forward<Step>(step), [&](Diagnostic& each) {
      if (!each.span || each.span->file.empty()) each.span = file->spanOf(text.data());
    });
  }
};

}  // namespace oddsmith::language
