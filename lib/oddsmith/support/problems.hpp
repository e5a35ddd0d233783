#pragma once

#include <functional>

#include "oddsmith/support/text.hpp"

namespace oddsmith {

/// Gathers input errors, so that a user can mend them all in one go.
class Problems {
 public:
  void add(const std::string& context, std::string_view message);

  /// Runs `step`, and notes an `InputError` instead of letting it out. Tells whether it went well.
  bool attempt(const std::string& context, const std::function<void()>& step);

  /// Throws one `InputError` that lists them, if there are any.
  void raise() const;

 private:
  Strings messages_;
  std::size_t unlisted_ = 0;
};

}  // namespace oddsmith
