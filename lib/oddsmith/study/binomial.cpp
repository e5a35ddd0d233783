#include "oddsmith/study/binomial.hpp"

#include <cmath>

namespace oddsmith {
namespace {

/// ln(n!), by Stirling's series. `std::lgamma` writes to a global, and differs between systems.
double logFactorial(double n) {
  constexpr double halfLogTwoPi = 0.9189385332046727;
  constexpr double seriesFrom = 16;
  if (n < seriesFrom) return n < 2 ? 0 : std::log(n) + logFactorial(n - 1);
  return (n + 0.5) * std::log(n) - n + halfLogTwoPi +
         (1 / 12. - (1 / 360. - 1 / (1260 * n * n)) / (n * n)) / n;
}

/// A bound on the chance of this count or more, which is above the mean.
double upperTail(std::int64_t count, std::int64_t trials, double p) {
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(count);
  if (k < n * p + 1)
    return n * p / k;  // Hoeffding's result starts here, and Markov's holds anywhere.
  if (p <= 0) return 0;
  double term = std::exp(logFactorial(n) - logFactorial(k) - logFactorial(n - k) + k * std::log(p) +
                         (n - k) * std::log1p(-p));
  double tail = 0;
  constexpr double negligible = 1e-12;
  for (std::int64_t i = count; i <= trials && term > negligible * tail; ++i) {
    tail += term;
    term *= static_cast<double>(trials - i) / static_cast<double>(i + 1) * p / (1 - p);
  }
  return tail;
}

std::int64_t highestPlausible(std::int64_t trials, double chance, double level) {
  auto plausible =
      std::min(static_cast<std::int64_t>(static_cast<double>(trials) * chance), trials);
  for (std::int64_t tooMany = trials + 1; tooMany - plausible > 1;) {
    const std::int64_t middle = (plausible + tooMany) / 2;
    (upperTail(middle, trials, chance) > level ? plausible : tooMany) = middle;
  }
  return plausible;
}

/// The least chance whose count is above `highest` nine times in ten, by the normal approximation.
double chanceAbove(std::int64_t trials, std::int64_t highest) {
  constexpr double z90 = 1.2815515655446004;
  if (highest >= trials) return 1;
  const auto n = static_cast<double>(trials);
  const double edge = static_cast<double>(highest) + 0.5;
  return (edge + z90 * z90 / 2 + z90 * std::sqrt(edge * (n - edge) / n + z90 * z90 / 4)) /
         (n + z90 * z90);
}

}  // namespace

Range plausibleCounts(std::int64_t trials, double chance, double level) {
  return {trials - highestPlausible(trials, 1 - chance, level),
          highestPlausible(trials, chance, level)};
}

double detectableError(std::int64_t trials, double chance, Range plausible) {
  return std::max(chanceAbove(trials, plausible.high) - chance,
                  chanceAbove(trials, trials - plausible.low) - (1 - chance));
}

}  // namespace oddsmith
