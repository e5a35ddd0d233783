#include "oddsmith/engines/simulation/tally.hpp"

#include <algorithm>
#include <functional>

namespace oddsmith::sliced {

Tally::Tally(std::int64_t offset, std::size_t width) : offset_(offset) {
  constexpr std::size_t widestDense = 17;
  if (width <= widestDense) dense_.resize(std::size_t{1} << width);
}

void Tally::addSparse(std::uint32_t above, std::uint64_t times) {
  sparse_[above] += times;
  requireFewValues(sparse_.size());
}

void Tally::add(const Tally& other) {
  std::ranges::transform(dense_, other.dense_, dense_.begin(), std::plus{});
  for (const auto& [above, times] : other.sparse_) addSparse(above, times);
}

Distribution Tally::distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const {
  std::vector<std::pair<std::uint32_t, std::uint64_t>> seen(sparse_.begin(), sparse_.end());
  std::ranges::sort(seen);
  for (std::uint32_t above = 0; above < dense_.size(); ++above) {
    if (dense_[above] != 0) seen.emplace_back(above, dense_[above]);
  }
  Distribution result{.measure = measure.name, .trials = trials};
  for (const auto& [above, times] : seen) {
    result.values.push_back((offset_ + above) * measure.unit);
    result.weights.push_back(static_cast<double>(times));
  }
  return result;
}

}  // namespace oddsmith::sliced
