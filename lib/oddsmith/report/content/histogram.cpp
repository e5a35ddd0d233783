#include "oddsmith/report/content/number_format.hpp"

#include <fmt/format.h>

#include <numeric>

namespace oddsmith {
namespace {

/// The least of 1, 2, 5, 10, 20... units that covers `span` in `most` steps.
std::int64_t stepFor(std::int64_t span, std::int64_t unit, std::size_t most) {
  for (std::int64_t power = unit;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (span / (power * factor) < static_cast<std::int64_t>(most)) return power * factor;
    }
  }
}

}  // namespace

std::vector<Bin> histogram(const Distribution& distribution, const MeasureSpec& measure,
                           std::size_t most, Gaps gaps) {
  const std::vector<std::int64_t>& values = distribution.values;
  const std::vector<double> atLeast = weightsAtLeast(distribution);
  const double total = distribution.totalWeight();
  const auto shareFrom = [&](std::size_t i) {
    return i < values.size() ? std::min(atLeast[i] / total, 1.0) : 0;
  };

  std::size_t first = 0;
  std::size_t last = values.size() - 1;
  constexpr double thinTail = 5e-5;
  constexpr std::size_t fewValues = 12;
  if (measure.outcomes.empty() && values.size() > fewValues) {
    while (first < last && 1 - shareFrom(first + 1) < thinTail) ++first;
    while (last > first && shareFrom(last) < thinTail) --last;
    // A value that comes up in most trials has its own bar.
    if (first > 0 && distribution.probability(first) > 0.5) --first;
    if (last + 1 < values.size() && distribution.probability(last) > 0.5) ++last;
  }
  std::int64_t unit = 0;
  for (const std::int64_t value : values) unit = std::gcd(unit, value);
  const bool oneEach = values.size() == 1 || !measure.outcomes.empty() ||
                       (gaps == Gaps::Skipped && last - first < most);
  const std::int64_t step = oneEach ? 1 : stepFor(values[last] - values[first], unit, most);
  const auto binOf = [&](std::size_t i) {
    return evaluate<std::int64_t>(Operator::Divide, values[std::clamp(i, first, last)], step, 0);
  };

  const auto nameOf = [&](std::int64_t value) {
    return distribution.step == 1
               ? measure.nameOf(value)
               : fmt::format("{:.10g}", static_cast<double>(value) * distribution.step);
  };

  std::vector<Bin> bins;
  for (std::size_t begin = 0, end = 0; begin < values.size(); begin = end) {
    const bool followsGap = gaps == Gaps::Shown && !oneEach && begin > 0;
    for (std::int64_t empty = followsGap ? binOf(begin - 1) + 1 : binOf(begin);
         empty < binOf(begin); ++empty) {
      bins.push_back({nameOf(empty * step), 0, shareFrom(begin)});
    }
    double weight = 0;
    for (; end < values.size() && binOf(end) == binOf(begin); ++end)
      weight += distribution.weights[end];
    std::string label = nameOf(values[begin]);
    if (end > last + 1) {
      label += '+';
    } else if (end - begin > 1) {
      label += ".." + nameOf(values[end - 1]);
    }
    bins.push_back({std::move(label), values.size() == 1 ? 1 : weight / total, shareFrom(begin)});
  }
  return bins;
}

}  // namespace oddsmith
