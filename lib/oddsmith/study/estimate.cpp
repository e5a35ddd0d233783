#include "oddsmith/study/estimate.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddsmith {
namespace {

struct Moments {
  double mean;
  double variance;
  double fourth;  ///< Central.
};

Moments momentsOf(const Distribution& distribution) {
  const auto size = std::ssize(distribution.values);
  const Eigen::ArrayXd values =
      Eigen::Array<std::int64_t, Eigen::Dynamic, 1>::Map(distribution.values.data(), size)
          .cast<double>();
  if (size == 1) return {values[0], 0, 0};
  const auto weights = Eigen::ArrayXd::Map(distribution.weights.data(), size);
  const double total = distribution.totalWeight();
  const double mean = (values * weights).sum() / total;
  const Eigen::ArrayXd squares = (values - mean).square();
  return {mean, (squares * weights).sum() / total, (squares.square() * weights).sum() / total};
}

Estimate exactly(double value) { return {value, value, value}; }

double valueAtShare(const Distribution& distribution, double level) {
  constexpr double rounding = 1e-12;  // A tie in an exact distribution stays a tie.
  const double wanted = (level - rounding) * distribution.totalWeight();
  double below = 0;
  for (std::size_t i = 0; i + 1 < distribution.values.size(); ++i) {
    below += distribution.weights[i];
    if (below >= wanted) return static_cast<double>(distribution.values[i]);
  }
  return static_cast<double>(distribution.values.back());
}

}  // namespace

Estimate share(const Distribution& distribution, double weight, double z) {
  const double n = distribution.totalWeight();
  const double p = std::min(weight / n, 1.0);
  if (distribution.isExact()) return exactly(p);
  const double centre = (weight + z * z / 2) / (n + z * z);
  const double half = z * std::sqrt(n * p * (1 - p) + z * z / 4) / (n + z * z);
  return {p, p == 0 ? 0 : centre - half, p == 1 ? 1 : centre + half, false};
}

Estimate mean(const Distribution& distribution, double z) {
  const Moments moments = momentsOf(distribution);
  if (distribution.isExact()) return exactly(moments.mean);
  // Trials that all agree do not prove the mean, so allow for an unseen value one step away.
  const double n = distribution.totalWeight();
  const double half = z * std::sqrt(moments.variance / std::max(n - 1, 1.0) + z * z / (n * n));
  return {moments.mean, moments.mean - half, moments.mean + half, false};
}

Estimate deviation(const Distribution& distribution, double z) {
  const Moments moments = momentsOf(distribution);
  if (distribution.isExact()) return exactly(std::sqrt(moments.variance));
  const double n = distribution.totalWeight();
  const double variance = moments.variance * n / std::max(n - 1, 1.0);
  const double spread = std::max(moments.fourth - moments.variance * moments.variance, 0.0);
  const double half = z * std::sqrt(spread / n + z * z / (n * n));
  return {std::sqrt(variance), std::sqrt(std::max(variance - half, 0.0)),
          std::sqrt(variance + half), false};
}

Estimate quantile(const Distribution& distribution, double level, double z) {
  const Estimate rank = share(distribution, level * distribution.totalWeight(), z);
  return {valueAtShare(distribution, level), valueAtShare(distribution, rank.low),
          valueAtShare(distribution, rank.high), rank.exact};
}

Estimate estimate(const Statistic& statistic, const Distribution& distribution, double z) {
  switch (statistic.function) {
    case Statistic::Function::Mean: return mean(distribution, z);
    case Statistic::Function::Deviation: return deviation(distribution, z);
    case Statistic::Function::Quantile: return quantile(distribution, statistic.quantile, z);
    case Statistic::Function::Arithmetic: throw std::logic_error("this has no one distribution");
    case Statistic::Function::Probability: break;
  }
  if (std::ranges::all_of(distribution.values,
                          [&](auto value) { return statistic.counts(value); })) {
    return share(distribution, distribution.totalWeight(), z);  // A certainty, without rounding.
  }
  double weight = 0;
  for (std::size_t i = 0; i < distribution.values.size(); ++i) {
    if (statistic.counts(distribution.values[i])) weight += distribution.weights[i];
  }
  return share(distribution, weight, z);
}

Estimate difference(const Estimate& a, const Estimate& b) {
  constexpr double rounding = 1e-12;
  const double value = a.value - b.value;
  if (a.exact && b.exact && std::abs(value) < rounding * std::abs(a.value)) return {};
  return {value, a.low - b.high, a.high - b.low, a.exact && b.exact};
}

std::vector<double> weightsAtLeast(const Distribution& distribution) {
  std::vector<double> sums(distribution.weights.size());
  std::partial_sum(distribution.weights.rbegin(), distribution.weights.rend(), sums.rbegin());
  sums.front() = distribution.totalWeight();
  return sums;
}

}  // namespace oddsmith
