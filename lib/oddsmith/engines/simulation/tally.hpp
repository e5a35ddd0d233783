#pragma once

#include <unordered_map>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// How often each value of a measure came up. The counts are whole numbers, so it makes no
/// difference in which order threads add them.
class Tally {
 public:
  explicit Tally(Range range);

  /// The counters from `value` upwards, side by side; null if the range is too wide for that.
  std::uint64_t* countersFrom(std::int64_t value);

  void add(std::int64_t value, std::uint64_t times = 1);
  void add(const Tally& other);

  Distribution distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const;

 private:
  std::int64_t low_;
  std::vector<std::uint64_t> dense_;
  std::unordered_map<std::int64_t, std::uint64_t> sparse_;
};

}  // namespace oddsmith
