#pragma once

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith {

/// How several measures fall together. They are recorded as the digits of one more measure, so an
/// engine knows nothing of it.
class JointDistribution {
 public:
  /// The name of that measure, which no game can give to one of its own.
  static constexpr std::string_view measure = "(joint)";

  /// Once the rules have played. Throws an `InputError` if the digits do not fit into one value.
  static void addMeasureTo(Recorder& trial, const Strings& names);

  /// From the distributions that an engine gave for such a program.
  JointDistribution(const Program& program, const Distributions& distributions);

  /// An entry for each combination that has any weight, in ascending order.
  const Distribution& combinations() const { return combinations_; }

  const std::vector<Digit>& digits() const { return digits_; }

  /// The value of each measure in one of the combinations.
  std::vector<std::int64_t> valuesAt(std::size_t index) const;

 private:
  std::vector<Digit> digits_;
  Distribution combinations_;
};

}  // namespace oddsmith
