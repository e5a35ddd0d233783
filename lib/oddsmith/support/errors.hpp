#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace oddsmith {

/// A failure that the user can act on. Faults of the program itself are `std::logic_error`s.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

/// Something that was typed or saved cannot be used, or is past a stated limit.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A solver would need more states or work than it is allowed.
class OverBudget : public InputError {
 public:
  using InputError::InputError;
};

/// A file could not be read or written.
class FileError : public Error {
 public:
  using Error::Error;
};

/// The user asked to stop before there was anything to report.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

/// Runs `step`, and puts `context` in front of the message of any input error.
template <typename Step>
decltype(auto) withContext(const std::string& context, Step&& step) {
  try {
    return std::forward<Step>(step)();
  } catch (const InputError& error) {
    if (context.empty()) throw;
    throw InputError("{}: {}", context, error.what());
  }
}

}  // namespace oddsmith
