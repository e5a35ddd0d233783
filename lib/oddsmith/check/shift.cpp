#include "oddsmith/check/drift.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <iterator>

namespace oddsmith {
namespace {

constexpr double falseAlarm = 1e-7;
constexpr double storedDigits = 1e-11;  // What a baseline's rounding can add up to.

/// The surprise, -log(chance), past which any of this many two-sided tests raises the alarm.
double alarmLevel(double tests) { return std::log(2 * tests / falseAlarm); }

/// Kullback and Leibler's, of a share that was seen from a probability.
double divergence(double seen, double probability) {
  const auto part = [](double a, double b) { return a <= 0 ? 0 : a * std::log(a / b); };
  return part(seen, probability) + part(1 - seen, 1 - probability);
}

class Comparison {
 public:
  Comparison(const Distribution& before, const Distribution& after, double tolerance)
      : trialsBefore_(static_cast<double>(before.trials)),
        trialsAfter_(static_cast<double>(after.trials)),
        tolerance_(tolerance + storedDigits) {
    std::ranges::set_union(before.values, after.values, std::back_inserter(values_));
    before_ = chancesIn(before);
    after_ = chancesIn(after);
  }

  /// The value at which `P(x relation value)` moved furthest, if it moved too far anywhere.
  std::optional<std::int64_t> largestMove(Relation relation) const {
    std::optional<std::int64_t> found;
    double furthest = 0;
    double before = 0;
    double after = 0;
    for (Eigen::Index i = before_.size(); i-- > 0;) {
      before = std::min(before_[i] + (relation == Relation::Equal ? 0 : before), 1.0);
      after = std::min(after_[i] + (relation == Relation::Equal ? 0 : after), 1.0);
      if (std::abs(after - before) < furthest || !chanceMoved(before, after)) continue;
      furthest = std::abs(after - before);
      found = values_[static_cast<std::size_t>(i)];
    }
    return found;
  }

  /// `room` is how far it may move without a test.
  bool meanMoved(double room) const {
    const Eigen::ArrayXd chances = common(before_, after_);
    Eigen::ArrayXd offsets =
        Eigen::ArrayX<std::int64_t>::Map(values_.data(), before_.size()).cast<double>();
    offsets -= (offsets * chances).sum();
    const double move = (offsets * (after_ - before_)).sum();
    const double excess = std::abs(move) - room - storedDigits * offsets.abs().maxCoeff();
    if (excess <= 0 || isExact()) return excess > 0;

    const auto inverse = [](double trials) { return trials == 0 ? 0 : 1 / trials; };
    const double variance =
        (offsets.square() * chances).sum() * (inverse(trialsBefore_) + inverse(trialsAfter_));
    if (variance == 0) return false;  // Then some value was impossible, which its own chance shows.
    const auto cumulant = [&](double slope, double trials) {
      const Eigen::ArrayXd x = offsets * (std::copysign(1, move) * slope * inverse(trials));
      return trials * std::log1p((chances > 0).select(chances * (x.expm1() - x), 0).sum());
    };
    // Every slope gives a valid bound. The first is the best one for a normal distribution, and
    // long tails favour gentler ones.
    constexpr double gentler = 0.8;
    for (double slope = excess / variance; slope * excess > alarmLevel(1); slope *= gentler) {
      if (slope * excess - cumulant(slope, trialsAfter_) - cumulant(-slope, trialsBefore_) >
          alarmLevel(1))
        return true;
    }
    return false;
  }

 private:
  bool isExact() const { return trialsBefore_ == 0 && trialsAfter_ == 0; }

  /// What both sides were drawn from if nothing changed: the exact one, or else all the trials.
  template <typename Chances>
  Chances common(const Chances& before, const Chances& after) const {
    if (trialsBefore_ == 0) return before;
    if (trialsAfter_ == 0) return after;
    return (before * trialsBefore_ + after * trialsAfter_) / (trialsBefore_ + trialsAfter_);
  }

  bool chanceMoved(double before, double after) const {
    if (std::abs(after - before) <= tolerance_) return false;
    if (isExact()) return true;
    before += std::copysign(tolerance_, after - before);
    const double probability = std::clamp(common(before, after), storedDigits, 1 - storedDigits);
    return trialsBefore_ * divergence(before, probability) +
               trialsAfter_ * divergence(after, probability) >
           alarmLevel(2 * static_cast<double>(values_.size()));
  }

  Eigen::ArrayXd chancesIn(const Distribution& distribution) const {
    Eigen::ArrayXd chances = Eigen::ArrayXd::Zero(std::ssize(values_));
    for (std::size_t i = 0; i < distribution.values.size(); ++i)
      chances[std::ranges::lower_bound(values_, distribution.values[i]) - values_.begin()] =
          distribution.probability(i);
    return chances;
  }

  double trialsBefore_;  ///< 0 if exact, as is the next.
  double trialsAfter_;
  double tolerance_;
  std::vector<std::int64_t> values_;  ///< Of either side.
  Eigen::ArrayXd before_;
  Eigen::ArrayXd after_;
};

/// A mean may move by the tolerance's share of itself, or of the span of the usual values.
double roomForMean(const Distribution& before, double tolerance) {
  const double span = quantile(before, 1 - tolerance).value - quantile(before, tolerance).value;
  return tolerance * std::max({1.0, std::abs(mean(before).value), span});
}

}  // namespace

Shift findShift(const MeasureSpec& measure, const Distribution& before, const Distribution& after,
                double tolerance) {
  const Comparison comparison(before, after, tolerance);
  const bool isNumber = measure.outcomes.empty();
  Shift shift{.inMean = isNumber && comparison.meanMoved(roomForMean(before, tolerance))};
  if (const auto value = comparison.largestMove(Relation::Equal)) {
    shift.chance = Statistic::chanceOf(measure, Relation::Equal, {*value});
  } else if (const auto least =
                 isNumber ? comparison.largestMove(Relation::AtLeast) : std::nullopt) {
    shift.chance = Statistic::chanceOf(measure, Relation::AtLeast, {*least});
  }
  return shift;
}

}  // namespace oddsmith
