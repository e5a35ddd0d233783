#pragma once

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <utility>

#include "oddsmith/support/diagnostic.hpp"

namespace oddsmith {

/// One or more failures that the user can act on. Faults of the program itself are
/// `std::logic_error`s.
class Error : public std::runtime_error {
 public:
  explicit Error(Diagnostics all)
      : std::runtime_error(worded(all)), all_(std::make_shared<Diagnostics>(std::move(all))) {}

  const Diagnostics& diagnostics() const { return *all_; }

 private:
  std::shared_ptr<const Diagnostics> all_;
};

/// Something that was typed or saved cannot be used, or is past a stated limit.
class InputError : public Error {
 public:
  using Error::Error;
  explicit InputError(Diagnostic one) : Error({std::move(one)}) {}

  template <typename... Args>
  explicit InputError(fmt::format_string<Args...> message, Args&&... args)
      : InputError(Diagnostic{.message = fmt::format(message, std::forward<Args>(args)...)}) {}
};

/// A solver would need more states or work than it is allowed.
class OverBudget : public InputError {
 public:
  using InputError::InputError;
  OverBudget(std::string message, Phrase hint)
      : InputError(
            Diagnostic{Diagnostic::Kind::OverBudget, {}, std::move(message), {std::move(hint)}}) {}

  template <typename... Args>
  explicit OverBudget(fmt::format_string<Args...> message, Args&&... args)
      : InputError(Diagnostic{
            Diagnostic::Kind::OverBudget, {}, fmt::format(message, std::forward<Args>(args)...)}) {}
};

/// A file could not be read or written.
class FileError : public Error {
 public:
  template <typename... Args>
  explicit FileError(fmt::format_string<Args...> message, Args&&... args)
      : Error({{Diagnostic::Kind::File, {}, fmt::format(message, std::forward<Args>(args)...)}}) {}
};

/// The user asked to stop before there was anything to report.
class Interrupted : public Error {
 public:
  Interrupted() : Error({{Diagnostic::Kind::Interrupted, {}, "interrupted"}}) {}
};

/// An error whose hint names a setting of the request.
inline InputError withHint(std::string message, Phrase hint) {
  return InputError(Diagnostic{.message = std::move(message), .hints = {std::move(hint)}});
}

/// An error about the input with this key. Its message is the key, and then `predicate`.
inline InputError faultIn(const std::string& key, const std::string& predicate) {
  return InputError(Diagnostic{.message = key + ' ' + predicate, .input = key});
}

/// Runs `step`, and lets `amend` change each diagnostic of any input error that it throws.
template <typename Step, typename Amend>
decltype(auto) amending(Step&& step, const Amend& amend) {
  try {
    return std::forward<Step>(step)();
  } catch (const InputError& error) {
    Diagnostics all = error.diagnostics();
    for (Diagnostic& each : all) amend(each);
    throw InputError(std::move(all));
  }
}

/// Runs `step`, and puts `context` in front of any input error.
template <typename Step>
decltype(auto) withContext(const Phrase& context, Step&& step) {
  if (context.empty()) return std::forward<Step>(step)();
  return amending(std::forward<Step>(step),
                  [&](Diagnostic& each) { each.context.insert(each.context.begin(), context); });
}

/// Runs `step`, which reads the input with this key, and says so in any input error.
template <typename Step>
decltype(auto) readingInput(const std::string& key, const Phrase& context, Step&& step) {
  return amending(
      [&]() -> decltype(auto) { return withContext(context, std::forward<Step>(step)); },
      [&](Diagnostic& each) { each.input = key; });
}

}  // namespace oddsmith
