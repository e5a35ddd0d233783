// Looks for bias and for dependence where a shortcut would show. Too slow for CI.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "oddsmith/engines/simulation/dice_source.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/study/answer.hpp"
#include "oddsmith/study/request.hpp"

namespace oddsmith::bench {
namespace {

using Counts = std::vector<double>;

/// How many standard deviations chi-squared lies from its mean, by Wilson and Hilferty. A fit that
/// is too good is as suspect as a bad one.
double sigmas(const Counts& observed, const Counts& expected) {
  double chiSquared = 0;
  for (std::size_t i = 0; i < observed.size(); ++i)
    chiSquared += std::pow(observed[i] - expected[i], 2) / expected[i];
  const auto freedom = static_cast<double>(observed.size() - 1);
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(chiSquared / freedom) - 1 + variance) / std::sqrt(variance);
}

bool passes(const std::string& name, const std::vector<double>& scores) {
  constexpr double bound = 5;
  const double worst = std::ranges::max(scores, {}, [](double score) { return std::abs(score); });
  fmt::print("{:<52} worst of {:>4}: {:+.2f} sigma\n", name, scores.size(), worst);
  return std::abs(worst) < bound;
}

std::vector<double> squadAgainstExact() {
  constexpr std::uint64_t trials = 10'000'000'000;
  Workspace workspace{builtInModels(), Files(readFile)};
  const Scenario squad =
      loadScenarios({.files = {ODDSMITH_SOURCE_DIR "/examples/workloads/squad.toml"}}, workspace)
          .front();
  const auto answer = [&](const AnswerOptions& options) {
    return answerTo(squad, options, workspace.files);
  };
  const Answer sampled = answer({.simulation = {.trials = trials, .threads = coreCount()}});
  std::vector<double> scores;
  for (const Distribution& exact : answer({.method = Method::Exact}).distributions) {
    const Distribution& seen = *sampled.find(exact.measure);
    Counts observed(exact.values.size());
    Counts expected;
    for (const double probability : exact.weights) expected.push_back(probability * trials);
    for (std::size_t i = 0; i < seen.values.size(); ++i) {
      observed.at(static_cast<std::size_t>(std::ranges::find(exact.values, seen.values[i]) -
                                           exact.values.begin())) = seen.weights[i];
    }
    scores.push_back(sigmas(observed, expected));
  }
  return scores;
}

/// Pairs of faces, which should fall evenly.
class Pairs {
 public:
  explicit Pairs(int sides) : sides_(static_cast<std::size_t>(sides)), counts_(sides_ * sides_) {}

  void add(std::size_t a, std::size_t b) {
    ++counts_[a * sides_ + b];
    ++total_;
  }

  double score() const {
    return sigmas(counts_, Counts(counts_.size(), total_ / static_cast<double>(counts_.size())));
  }

 private:
  std::size_t sides_;
  Counts counts_;
  double total_ = 0;
};

/// Each of the generator's lanes against each other, by the top bits of their outputs.
std::vector<double> betweenGenerators() {
  constexpr std::size_t lanes = VectorPcg::lanes;
  std::vector<Pairs> pairs(lanes * (lanes - 1) / 2, Pairs(16));
  DiceSource dice(availableKernels().front());
  Row<std::uint8_t> row;
  for (std::uint64_t step = 0; step < 1'000'000; ++step) {
    if (step % 1000 == 0) dice.reseed(deriveSeed(1, step / 1000));
    dice.roll(row.data(), VectorPcg::bytesPerStep, Packing::of(Packing::maxSides));
    auto pair = pairs.begin();
    for (std::size_t a = 0; a < lanes; ++a) {
      for (std::size_t b = 0; b < a; ++b)
        (pair++)->add(row.lanes[4 * a + 3] / 16U, row.lanes[4 * b + 3] / 16U);
    }
  }
  std::vector<double> scores(pairs.size());
  std::ranges::transform(pairs, scores.begin(), &Pairs::score);
  return scores;
}

/// The first dice of two streams, or of one stream some lanes apart, for each size of die.
std::vector<double> betweenRows(
    const std::function<std::pair<std::uint64_t, std::uint64_t>(std::uint64_t)>& seeds,
    const std::vector<std::size_t>& distances) {
  std::vector<double> scores;
  DiceSource dice(availableKernels().front());
  std::array<Row<std::uint8_t>, 2> rows;
  for (const int sides : {3, 6, 8, 20}) {
    std::vector<Pairs> pairs(distances.size(), Pairs(sides));
    for (std::uint64_t i = 0; i < 100'000; ++i) {
      dice.reseed(seeds(i).first);
      dice.roll(rows[0].data(), batchSize, Packing::of(sides));
      dice.reseed(seeds(i).second);
      dice.roll(rows[1].data(), batchSize, Packing::of(sides));
      for (std::size_t d = 0; d < distances.size(); ++d) {
        for (std::size_t lane = 0; lane < batchSize; ++lane) {
          // No die is in two pairs, or the pairs themselves would not be independent.
          if ((lane & distances[d]) == 0)
            pairs[d].add(rows[0].lanes[lane], rows[1].lanes[lane + distances[d]]);
        }
      }
    }
    for (const Pairs& each : pairs) scores.push_back(each.score());
  }
  return scores;
}

}  // namespace
}  // namespace oddsmith::bench

int main() {
  using namespace oddsmith;
  using namespace oddsmith::bench;
  const auto oneChunk = [](std::uint64_t i) {
    return std::pair(deriveSeed(1, i), deriveSeed(1, i));
  };
  const auto nextChunk = [](std::uint64_t i) {
    return std::pair(deriveSeed(1, 2 * i), deriveSeed(1, 2 * i + 1));
  };
  const auto nextSeed = [](std::uint64_t i) {
    return std::pair(deriveSeed(2 * i, 0), deriveSeed(2 * i + 1, 0));
  };
  const std::array results{passes("ten billion trials of squad against exact", squadAgainstExact()),
                           passes("between the generator's lanes", betweenGenerators()),
                           passes("between trials, those that share a word included",
                                  betweenRows(oneChunk, {1, 2, 4, 64, 128, 256, 512})),
                           passes("between neighbouring chunks", betweenRows(nextChunk, {0})),
                           passes("between neighbouring seeds", betweenRows(nextSeed, {0}))};
  return std::ranges::count(results, false) == 0 ? 0 : 1;
}
