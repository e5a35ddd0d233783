#pragma once

#include <unordered_map>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"

namespace oddsmith::sliced {

/// How often each value of a measure came up, by how far it is above `offset`. The counts are whole
/// numbers, so it makes no difference in which order threads add them.
class Tally {
 public:
  static constexpr std::size_t widestDense = 17;

  explicit Tally(std::int64_t offset) : offset_(offset) {}

  /// The first 2^width of them, side by side.
  std::uint64_t* counts(std::size_t width) {
    if (dense_.size() >> width == 0) dense_.resize(std::size_t{1} << width);
    return dense_.data();
  }

  void add(std::uint32_t above) {
    above < dense_.size() ? void(++dense_[above]) : addRare(above, 1);
  }
  void add(const Tally& other);

  /// The different values so far that are too high to have a count side by side.
  std::size_t sparseValues() const { return sparse_.size(); }

  Distribution distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const;

 private:
  void addRare(std::uint32_t above, std::uint64_t times);

  std::int64_t offset_;
  std::vector<std::uint64_t> dense_;
  std::unordered_map<std::uint32_t, std::uint64_t> sparse_;
};

}  // namespace oddsmith::sliced
