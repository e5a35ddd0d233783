#include "oddsmith/engines/simulation/tally.hpp"

#include <algorithm>
#include <functional>

namespace oddsmith {

Tally::Tally(Range range) : low_(range.low) {
  constexpr std::int64_t widestDense = 1 << 17;
  if (range.size() <= widestDense) dense_.resize(static_cast<std::size_t>(range.size()));
}

std::uint64_t* Tally::countersFrom(std::int64_t value) {
  return dense_.empty() ? nullptr : &dense_[static_cast<std::size_t>(value - low_)];
}

void Tally::add(std::int64_t value, std::uint64_t times) {
  if (std::uint64_t* counter = countersFrom(value)) {
    *counter += times;
  } else {
    sparse_[value] += times;
    requireFewValues(sparse_.size());
  }
}

void Tally::add(const Tally& other) {
  std::ranges::transform(dense_, other.dense_, dense_.begin(), std::plus{});
  for (const auto& [value, times] : other.sparse_) add(value, times);
}

Distribution Tally::distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const {
  std::vector<std::pair<std::int64_t, std::uint64_t>> seen(sparse_.begin(), sparse_.end());
  std::ranges::sort(seen);
  for (std::size_t i = 0; i < dense_.size(); ++i) {
    if (dense_[i] != 0) seen.emplace_back(low_ + static_cast<std::int64_t>(i), dense_[i]);
  }
  Distribution result{.measure = measure.name, .trials = trials};
  for (const auto& [value, times] : seen) {
    result.values.push_back(value * measure.unit);
    result.weights.push_back(static_cast<double>(times));
  }
  return result;
}

}  // namespace oddsmith
