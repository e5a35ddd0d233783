#pragma once

#include <unordered_map>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"

namespace oddsmith::sliced {

/// How often each value of a measure came up, by how far it is above `offset`. The counts are whole
/// numbers, so it makes no difference in which order threads add them.
class Tally {
 public:
  Tally(std::int64_t offset, std::size_t width);

  /// All 2^width of them, side by side. A very wide tally has none.
  std::uint64_t* counts() { return dense_.data(); }

  void add(std::uint32_t above) { dense_.empty() ? addSparse(above, 1) : void(++dense_[above]); }
  void add(const Tally& other);

  /// The different values so far, if it is too wide to have a count for each.
  std::size_t sparseValues() const { return sparse_.size(); }

  Distribution distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const;

 private:
  void addSparse(std::uint32_t above, std::uint64_t times);

  std::int64_t offset_;
  std::vector<std::uint64_t> dense_;
  std::unordered_map<std::uint32_t, std::uint64_t> sparse_;
};

}  // namespace oddsmith::sliced
