// The gate on its own, with samples that are drawn here from known distributions.

#include "oddsmith/check/drift.hpp"

#include <pcg_random.hpp>
#include <random>

#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

const MeasureSpec anyMeasure{"x"};

Distribution weighted(int values, const std::function<double(int)>& weightOf) {
  Distribution distribution;
  double total = 0;
  for (int value = 0; value < values; ++value) {
    distribution.values.push_back(value);
    total += distribution.weights.emplace_back(weightOf(value));
  }
  for (double& weight : distribution.weights) weight /= total;
  return distribution;
}

/// 0 trials leave it exact.
Distribution sampleOf(const Distribution& truth, std::uint64_t trials, pcg32& generator) {
  if (trials == 0) return truth;
  Distribution sample{.trials = trials};
  const std::vector<double> atLeast = weightsAtLeast(truth);
  for (std::size_t i = 0; trials > 0; ++i) {
    const std::uint64_t count = std::binomial_distribution<std::uint64_t>(
        trials, std::min(truth.weights[i] / atLeast[i], 1.0))(generator);
    if (count == 0) continue;
    sample.values.push_back(truth.values[i]);
    sample.weights.push_back(static_cast<double>(count));
    trials -= count;
  }
  return sample;
}

/// Leans the weights towards one end until the mean has moved this far.
Distribution withMeanMoved(const Distribution& truth, double move) {
  double low = -1 / deviation(truth).value;
  double high = -low;
  Distribution leaning;
  for (int step = 0; step < 60; ++step) {
    const double lean = (low + high) / 2;
    leaning = weighted(static_cast<int>(truth.values.size()), [&](int value) {
      return truth.weights[static_cast<std::size_t>(value)] * std::exp(lean * value);
    });
    (mean(leaning).value < mean(truth).value + move ? low : high) = lean;
  }
  return leaning;
}

void checkGate(const Distribution& truth) {
  pcg32 generator(2026);
  using Trials = std::pair<std::uint64_t, std::uint64_t>;
  for (const Trials& trials : {Trials{0, 10'000},
                               {10'000, 0},
                               {10'000, 10'000},
                               {10'000'000, 10'000},
                               {10'000, 1'000'000}}) {
    const auto inverse = [](std::uint64_t count) {
      return count == 0 ? 0 : 1 / static_cast<double>(count);
    };
    const double error =
        deviation(truth).value * std::sqrt(inverse(trials.first) + inverse(trials.second));
    const std::array moved{withMeanMoved(truth, 10 * error), withMeanMoved(truth, -10 * error)};
    int falseAlarms = 0;
    int misses = 0;
    for (std::size_t run = 0; run < 1000; ++run) {
      const Distribution before = sampleOf(truth, trials.first, generator);
      const auto alarms = [&](const Distribution& now) {
        return static_cast<bool>(
            findShift(anyMeasure, before, sampleOf(now, trials.second, generator), 1e-9));
      };
      falseAlarms += alarms(truth) ? 1 : 0;
      misses += alarms(moved[run % 2]) ? 0 : 1;
    }
    INFO(trials.first, " trials against ", trials.second);
    CHECK(falseAlarms == 0);
    CHECK(misses == 0);
  }
}

TEST_CASE("gate: a coin raises no false alarm and misses no shift of ten standard errors") {
  checkGate(weighted(2, [](int value) { return value == 0 ? 0.7 : 0.3; }));
}

TEST_CASE("gate: nor does a long tail") {
  checkGate(weighted(60, [](int value) { return std::pow(0.5, value); }));
}

TEST_CASE("gate: nor does a wide bell with many rare values") {
  checkGate(
      weighted(600, [](int value) { return std::exp(-std::pow((value - 300) / 40.0, 2) / 2); }));
}

TEST_CASE("gate: exact sides differ by the tolerance and no more") {
  const auto coin = [](double heads) {
    return Distribution{.values = {0, 1}, .weights = {1 - heads, heads}};
  };
  CHECK_FALSE(findShift(anyMeasure, coin(0.01), coin(0.0109), 0.001));
  CHECK(findShift(anyMeasure, coin(0.01), coin(0.0111), 0.001));
  const auto jackpot = [](double chance) {
    return Distribution{.values = {0, 1'000'000}, .weights = {1 - chance, chance}};
  };
  CHECK(findShift(anyMeasure, jackpot(0.0001), jackpot(0.0002), 0.001).inMean);
}

}  // namespace
}  // namespace oddsmith::test
