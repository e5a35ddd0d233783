#include "oddsmith/study/log_verdict.hpp"

#include <span>

#include "oddsmith/study/binomial.hpp"

namespace oddsmith {
namespace {

/// Some rows of a log that have the same odds of one measure.
struct Sample {
  const Distribution* odds;
  const std::map<std::int64_t, Log::Sighting>* seen;
  std::string inputs;
  std::int64_t trials = 0;

  bool isImpossible(std::int64_t value) const {
    return odds->isExact() && !std::ranges::binary_search(odds->values, value);
  }
};

/// Each possible value alone, or if there are many, ranges of about equal chance. They follow from
/// the odds alone, as a fair test needs.
std::vector<Range> binsFor(std::span<const Sample> samples, const MeasureSpec& measure) {
  constexpr std::size_t mostSingle = 24;
  constexpr double ranges = 12;
  std::map<std::int64_t, double> expected;
  double trials = 0;
  for (const Sample& sample : samples) {
    trials += static_cast<double>(sample.trials);
    for (std::size_t i = 0; i < sample.odds->values.size(); ++i)
      expected[sample.odds->values[i]] +=
          sample.odds->probability(i) * static_cast<double>(sample.trials);
    for (std::int64_t i = 0; !sample.odds->isExact() && i < std::ssize(measure.outcomes); ++i)
      expected[i] += 0;
  }
  const double full =
      expected.size() <= mostSingle || !measure.outcomes.empty() ? 0 : trials / ranges;
  std::vector<Range> bins;
  double held = full;
  for (const auto& [value, count] : expected) {
    if (held >= full || count >= full) {
      bins.push_back({value, value});
      held = 0;
    }
    bins.back().high = value;
    held += count;
  }
  return bins;
}

std::vector<LogVerdict::Count> countsIn(std::span<const Sample> samples, const MeasureSpec& measure,
                                        const std::string& inputs) {
  const std::vector<Range> bins = binsFor(samples, measure);
  // A value that a simulation never met goes with the one below it.
  const auto binOf = [&](std::int64_t value) {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(
        std::ranges::upper_bound(bins, value, {}, &Range::low) - bins.begin() - 1, 0));
  };
  std::vector<LogVerdict::Count> counts;
  counts.reserve(bins.size());
  for (const Range bin : bins)
    counts.push_back(
        {inputs, measure.name,
         bin.isSingle() ? measure.nameOf(bin.low) : fmt::format("{}..{}", bin.low, bin.high)});
  for (const Sample& sample : samples) {
    std::vector<double> weights(bins.size());
    for (std::size_t i = 0; i < sample.odds->values.size(); ++i)
      weights[binOf(sample.odds->values[i])] += sample.odds->weights[i];
    for (std::size_t i = 0; i < bins.size(); ++i) {
      const Estimate more =
          share(*sample.odds, weights[i], zCheck).times(static_cast<double>(sample.trials));
      Estimate& sum = counts[i].expected;
      sum = {sum.value + more.value, sum.low + more.low, sum.high + more.high,
             sum.exact && more.exact};
      counts[i].trials += sample.trials;
    }
    for (const auto& [value, sighting] : *sample.seen) {
      if (!sample.isImpossible(value)) counts[binOf(value)].observed += sighting.count;
    }
  }
  return counts;
}

void addImpossible(std::vector<LogVerdict::Count>& counts, const std::vector<Sample>& samples,
                   const MeasureSpec& measure) {
  for (const Sample& sample : samples) {
    for (const auto& [value, sighting] : *sample.seen) {
      if (sample.isImpossible(value))
        counts.push_back({.inputs = samples.size() > 1 ? sample.inputs : "",
                          .measure = measure.name,
                          .value = measure.nameOf(value),
                          .trials = sample.trials,
                          .observed = sighting.count,
                          .impossibleAt = sighting.origin});
    }
  }
}

std::vector<Sample> samplesOf(const Log& log, const std::vector<Answer>& answers,
                              const std::string& measure) {
  std::vector<Sample> samples;
  for (std::size_t i = 0; i < log.groups.size(); ++i) {
    const Log::Group& group = log.groups[i];
    if (!group.seen.contains(measure)) continue;
    const Distribution* odds = answers[i].find(measure);
    if (odds == nullptr)
      throw InputError("{}: there are no odds of {} to compare with: {}", group.scenario.title(),
                       measure, answers[i].missingReason);
    Sample& sample =
        samples.emplace_back(Sample{odds, &group.seen.at(measure), group.scenario.base->name});
    for (const auto& each : *sample.seen) sample.trials += each.second.count;
  }
  return samples;
}

}  // namespace

LogVerdict::Count::Verdict LogVerdict::Count::verdict() const {
  if (!impossibleAt.empty()) return Verdict::Impossible;
  return observed < plausible.low    ? Verdict::TooFew
         : observed > plausible.high ? Verdict::TooMany
                                     : Verdict::Fits;
}

bool LogVerdict::passed() const {
  return std::ranges::all_of(
      counts, [](const Count& each) { return each.verdict() == Count::Verdict::Fits; });
}

LogVerdict LogVerdict::of(const Scenario& scenario, const Log& log,
                          const std::vector<Answer>& answers, double falseAlarm) {
  // Errors in opposite directions would cancel in the whole, so a few sets of inputs are tested
  // apart too.
  constexpr std::size_t mostApart = 50;
  LogVerdict test{scenario, log.name, log.trials, falseAlarm, log.notes};
  std::vector<Count> impossible;
  for (const std::string& name : log.measures) {
    const MeasureSpec& measure = scenario.model().measure(name);
    const std::vector<Sample> samples = samplesOf(log, answers, name);
    std::ranges::move(countsIn(samples, measure, ""), std::back_inserter(test.counts));
    for (std::size_t i = 0; samples.size() > 1 && samples.size() <= mostApart && i < samples.size();
         ++i)
      std::ranges::move(countsIn({&samples[i], 1}, measure, samples[i].inputs),
                        std::back_inserter(test.counts));
    addImpossible(impossible, samples, measure);
  }
  const double level = falseAlarm / 2 / static_cast<double>(test.counts.size());
  for (Count& count : test.counts) {
    const auto chanceOf = [&](double expected) {
      return std::min(expected / static_cast<double>(count.trials), 1.0);
    };
    count.plausible = plausibleCounts(count.trials, chanceOf(count.expected.low), level);
    if (!count.expected.exact)
      count.plausible.high =
          plausibleCounts(count.trials, chanceOf(count.expected.high), level).high;
    if (count.inputs.empty())
      test.mayMiss =
          std::max(test.mayMiss,
                   detectableError(count.trials, chanceOf(count.expected.value), count.plausible));
  }
  test.counts.insert(test.counts.begin(), impossible.begin(), impossible.end());
  return test;
}

}  // namespace oddsmith
