// Looks for bias and for dependence where a shortcut would show. Too slow for CI.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/program/roller.hpp"
#include "oddsmith/study/answer.hpp"
#include "oddsmith/study/request.hpp"

namespace oddsmith::bench {
namespace {

using namespace sliced;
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
  Workspace workspace{builtInModels(), Files(readFile, linksFollowed)};
  const Scenario squad =
      loadScenarios({.paths = {ODDSMITH_SOURCE_DIR "/examples/workloads/squad.toml"}}, workspace)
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

using Digits = std::vector<std::uint8_t>;  ///< One for each trial of a batch.

/// The next `count` draws of some kind. Bits are taken several at a time, as a die takes them.
std::vector<Digits> drawDigits(DiceSource& source, const Draw& what, std::size_t count) {
  std::vector<Plane> planes(count * what.width);
  Nodes rows(planes.size());
  std::iota(rows.begin(), rows.end(), 0);
  availableKernels().front().draw(planes.data(), rows, what, Plane(), source);
  std::vector<Digits> digits(count, Digits(batchSize));
  for (std::size_t i = 0; i < planes.size(); ++i) {
    for (std::size_t trial = 0; trial < batchSize; ++trial) {
      const std::uint64_t bit = planes[i].words[trial / 64] >> trial % 64 & 1U;
      digits[i / what.width][trial] |= static_cast<std::uint8_t>(bit << i % what.width);
    }
  }
  return digits;
}

std::vector<double> scoresOf(const std::vector<Pairs>& pairs) {
  std::vector<double> scores(pairs.size());
  std::ranges::transform(pairs, scores.begin(), &Pairs::score);
  return scores;
}

/// A trial reads one bit position of one generator's outputs. This tries four outputs in a row of
/// each position against the next four.
std::vector<double> alongBitPositions() {
  std::vector<Pairs> pairs(64, Pairs(16));
  for (std::uint64_t chunk = 0; chunk < 2000; ++chunk) {
    DiceSource source(deriveSeed(1, chunk));
    const std::vector<Digits> digits = drawDigits(source, {.width = 4}, 500);
    for (std::size_t i = 0; i < digits.size(); i += 2) {
      for (std::size_t trial = 0; trial < batchSize; ++trial)
        pairs[trial % 64].add(digits[i][trial], digits[i + 1][trial]);
    }
  }
  return scoresOf(pairs);
}

/// Each of `count` trials, this far apart, against each other.
std::vector<double> betweenTrials(std::size_t count, std::size_t apart) {
  std::vector<Pairs> pairs(count * (count - 1) / 2, Pairs(16));
  for (std::uint64_t chunk = 0; chunk < 1000; ++chunk) {
    DiceSource source(deriveSeed(2, chunk));
    for (const Digits& digits : drawDigits(source, {.width = 4}, 1000)) {
      auto pair = pairs.begin();
      for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = 0; b < a; ++b) (pair++)->add(digits[a * apart], digits[b * apart]);
      }
    }
  }
  return scoresOf(pairs);
}

/// The first digits of two streams, or of one stream some trials apart, for each kind of digit.
std::vector<double> betweenRows(
    const std::function<std::pair<std::uint64_t, std::uint64_t>(std::uint64_t)>& seeds,
    const std::vector<std::size_t>& distances) {
  const std::vector<std::pair<int, Draw>> kinds{{3, {Draw::Kind::Trits, 2}},
                                                {5, {Draw::Kind::Quints, 3}},
                                                {8, {Draw::Kind::Bits, 3}},
                                                {15, {Draw::Kind::Below, 4, 15}}};
  std::vector<Pairs> all;
  for (const auto& [base, what] : kinds) {
    std::vector<Pairs> pairs(distances.size(), Pairs(base));
    for (std::uint64_t i = 0; i < 100'000; ++i) {
      std::array sources{DiceSource(seeds(i).first), DiceSource(seeds(i).second)};
      const Digits first = drawDigits(sources[0], what, 1).front();
      const Digits second = drawDigits(sources[1], what, 1).front();
      for (std::size_t d = 0; d < distances.size(); ++d) {
        for (std::size_t trial = 0; trial < batchSize; ++trial) {
          // No die is in two pairs, or the pairs themselves would not be independent.
          if ((trial & distances[d]) == 0) pairs[d].add(first[trial], second[trial + distances[d]]);
        }
      }
    }
    all.insert(all.end(), pairs.begin(), pairs.end());
  }
  return scoresOf(all);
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
                           passes("along each bit position", alongBitPositions()),
                           passes("between the bit positions of an output", betweenTrials(64, 1)),
                           passes("between the generators", betweenTrials(Plane::size, 64)),
                           passes("between trials, those that share spares included",
                                  betweenRows(oneChunk, {1, 2, 16, 32, 64, 512, 1024})),
                           passes("between neighbouring chunks", betweenRows(nextChunk, {0})),
                           passes("between neighbouring seeds", betweenRows(nextSeed, {0}))};
  return std::ranges::count(results, false) == 0 ? 0 : 1;
}
