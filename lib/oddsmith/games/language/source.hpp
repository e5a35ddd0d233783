#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/support/errors.hpp"

/// The language of `.odds` files, in which users write their own games.
namespace oddsmith::language {

/// An error that already says where in its file it is.
class LocatedError : public InputError {
 public:
  using InputError::InputError;
};

/// The text of a game, with plain line ends and spaces.
class Source {
 public:
  static constexpr std::size_t maxBytes = std::size_t{256} << 10U;

  /// Throws unless the bytes are a short text in UTF-8.
  Source(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }

  /// `place` is a part of the text, in this and the next two.
  int lineOf(std::string_view place) const;

  /// The message after the file, line and column, and then the line itself with a caret.
  std::string located(std::string_view place, std::string_view message) const;

  template <typename... Args>
  [[noreturn]] void fail(std::string_view place, fmt::format_string<Args...> message,
                         Args&&... args) const {
    throw LocatedError("{}", located(place, fmt::format(message, std::forward<Args>(args)...)));
  }

  /// Runs `step`, and puts at `place` any input error that has no place yet.
  template <typename Step>
  decltype(auto) blaming(std::string_view place, Step&& step) const {
    try {
      return std::forward<Step>(step)();
    } catch (const LocatedError&) {
      throw;
    } catch (const InputError& error) {
      fail(place, "{}", error.what());
    }
  }

 private:
  std::string name_;
  std::string text_;
  std::vector<std::size_t> lineStarts_{0};
};

}  // namespace oddsmith::language
