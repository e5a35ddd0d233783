#include "oddsmith/engines/simulation/tally.hpp"

#include <algorithm>

namespace oddsmith::sliced {

void Tally::addRare(std::uint32_t above, std::uint64_t times) {
  const auto width = static_cast<std::size_t>(std::bit_width(above));
  (width <= widestDense ? counts(width)[above] : sparse_[above]) += times;
  requireFewValues(sparse_.size());
}

void Tally::add(const Tally& other) {
  dense_.resize(std::max(dense_.size(), other.dense_.size()));
  std::ranges::transform(other.dense_, dense_, dense_.begin(), std::plus{});
  for (const auto& [above, times] : other.sparse_) addRare(above, times);
}

Distribution Tally::distribution(const Program::MeasureInfo& measure, std::uint64_t trials) const {
  std::vector<std::pair<std::uint32_t, std::uint64_t>> seen(sparse_.begin(), sparse_.end());
  for (std::uint32_t above = 0; above < dense_.size(); ++above) {
    if (dense_[above] != 0) seen.emplace_back(above, dense_[above]);
  }
  std::ranges::sort(seen);
  requireFewValues(seen.size());

  Distribution result{.measure = measure.name, .trials = trials};
  for (const auto& [above, times] : seen) {
    result.values.push_back((offset_ + above) * measure.unit);
    result.weights.push_back(static_cast<double>(times));
  }
  return result;
}

}  // namespace oddsmith::sliced
