#pragma once

#include <functional>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

/// Gathers input errors, each once, so that a user can fix them all in one go.
class Problems {
 public:
  void add(const Phrase& context, Diagnostics diagnostics);
  void add(const Phrase& context, std::string message) {
    add(context, Diagnostics{{.message = std::move(message)}});
  }

  /// Runs `step`, and notes an `InputError` instead of letting it out. Tells whether it went well.
  bool attempt(const Phrase& context, const std::function<void()>& step);

  void sortByLine();

  /// Throws one `InputError` with them all, if there are any.
  void raise() const;

 private:
  Diagnostics all_;
  std::size_t unlisted_ = 0;
};

}  // namespace oddsmith
