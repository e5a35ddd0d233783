#include "oddsmith/study/figure.hpp"

#include <cmath>

namespace oddsmith {
namespace {

/// A number that differs from a whole one only by rounding is that one.
double floorPastRounding(double x) {
  constexpr double rounding = 1e-12;
  return std::floor(x + rounding * std::max(1.0, std::abs(x)));
}

/// Interval arithmetic, for an operation that is monotonic in each operand.
Estimate overCorners(const Estimate& a, const Estimate& b, const auto& operation) {
  const auto [low, high] = std::minmax({operation(a.low, b.low), operation(a.low, b.high),
                                        operation(a.high, b.low), operation(a.high, b.high)});
  return {operation(a.value, b.value), low, high, a.exact && b.exact};
}

Estimate operated(Formula::Kind kind, const Estimate& a, const Estimate& b) {
  using enum Formula::Kind;
  const auto over = [&](const auto& operation) { return overCorners(a, b, operation); };
  switch (kind) {
    case Add: return over(std::plus());
    case Subtract: return difference(a, b);
    case Multiply: return over(std::multiplies());
    case Divide: return over(std::divides());
    case Modulo: {
      const Estimate ratio = over(std::divides());
      return difference(a, operated(Multiply, operated(Floor, ratio, ratio), b));
    }
    case Min: return over([](double x, double y) { return std::min(x, y); });
    case Max: return over([](double x, double y) { return std::max(x, y); });
    case Floor: return over([](double x, double /*same*/) { return floorPastRounding(x); });
    case Ceil: return over([](double x, double /*same*/) { return -floorPastRounding(-x); });
    case Round: return over([](double x, double /*same*/) { return floorPastRounding(x + 0.5); });
    default:
      return {std::abs(a.value), std::max({a.low, -a.high, 0.0}), std::max(-a.low, a.high),
              a.exact};
  }
}

}  // namespace

Figure Figure::of(const Statistic& statistic, const Distribution& distribution, double z) {
  Figure figure{
      .name = statistic.name, .function = statistic.function, .measure = statistic.measure};
  if (!statistic.joint || !statistic.joint->condition) {
    figure.estimate = oddsmith::estimate(statistic, distribution, z).times(distribution.step);
    return figure;
  }
  // With fewer trials than this, only the interval on a probability can be trusted.
  const std::uint64_t fewest = statistic.isProbability() ? 1 : 100;
  const Distribution met = statistic.underCondition(distribution);
  if (distribution.isExact() ? met.values.empty() : met.trials < fewest) {
    figure.missingReason = distribution.isExact() ? "the condition never holds"
                           : met.trials == 0      ? neverSeen
                                                  : tooRare;
    figure.needsMoreTrials = !distribution.isExact();
  } else {
    figure.estimate = oddsmith::estimate(statistic, met, z).times(distribution.step);
  }
  return figure;
}

Figure figureOf(const Statistic& statistic, const Description& description,
                const Distributions& distributions, double z) {
  Figure figure = Figure::of(statistic, *findIn(distributions, statistic.measure), z);
  figure.mayBeCutShort = description.unfinished && description.unfinished->bearsOn(statistic);
  if (!statistic.isNamed) return figure;
  const auto highlight =
      std::ranges::find(description.highlights, statistic.name,
                        [](const Highlight& each) { return each.statistic.name; });
  figure.missingReason =
      highlight == description.highlights.end() ? "unset" : highlight->missingReason;
  if (!figure.hasValue()) return figure;
  figure.scale = highlight->scale;
  if (highlight->from != 0)
    figure.estimate =
        difference(figure.estimate, {highlight->from, highlight->from, highlight->from});
  figure.estimate = figure.estimate.times(highlight->scale.value_or(1));
  return figure;
}

Figure arithmeticFigure(const Statistic& statistic,
                        const std::map<std::string, double>& fixedValues,
                        const std::function<Figure(const Statistic&)>& figureOfPart) {
  Figure figure{
      .name = statistic.name, .function = statistic.function, .measure = statistic.measure};
  const auto leaveOut = [&](std::string_view reason, bool needsMoreTrials) {
    if (!figure.hasValue()) return;
    figure.missingReason = reason;
    figure.needsMoreTrials = needsMoreTrials;
  };
  const std::function<Estimate(const Formula&)> estimateOf =
      [&](const Formula& formula) -> Estimate {
    if (formula.statistic) {
      if (formula.statistic->arithmetic) return estimateOf(*formula.statistic->arithmetic);
      const Figure part = figureOfPart(*formula.statistic);
      if (!part.hasValue()) leaveOut(part.missingReason, part.needsMoreTrials);
      figure.mayBeCutShort |= part.mayBeCutShort;
      return part.estimate;
    }
    if (formula.parts.empty()) {
      const double number = formula.kind == Formula::Kind::Fixed ? fixedValues.at(formula.text)
                                                                 : formula.number.value();
      return {number, number, number};
    }
    Estimate result = estimateOf(formula.parts.front());
    if (formula.parts.size() == 1) return operated(formula.kind, result, result);
    for (std::size_t i = 1; i < formula.parts.size(); ++i) {
      const Estimate next = estimateOf(formula.parts[i]);
      const bool divides =
          formula.kind == Formula::Kind::Divide || formula.kind == Formula::Kind::Modulo;
      if (divides && next.low <= 0 && next.high >= 0)
        leaveOut(next.exact ? "divides by 0" : Figure::tooRare, !next.exact);
      result = operated(formula.kind, result, next);
    }
    return result;
  };
  const Estimate estimate = estimateOf(*statistic.arithmetic);
  if (!std::isfinite(estimate.margin())) leaveOut("too large", false);
  if (figure.hasValue()) figure.estimate = estimate;
  return figure;
}

}  // namespace oddsmith
