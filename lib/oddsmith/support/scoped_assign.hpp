#pragma once

#include <type_traits>
#include <utility>

namespace oddsmith {

/// Gives a variable another value, for as long as this lives.
template <typename T>
class ScopedAssign {
 public:
  ScopedAssign(T& variable, std::type_identity_t<T> value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  ScopedAssign(const ScopedAssign&) = delete;
  ScopedAssign& operator=(const ScopedAssign&) = delete;
  ~ScopedAssign() { variable_ = std::move(before_); }

 private:
  T& variable_;
  T before_;
};

}  // namespace oddsmith
