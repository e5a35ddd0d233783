#include "oddsmith/study/engine_runs.hpp"

#include <cmath>

#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith {
namespace {

/// The widest interval on any probability that a report can show.
double widestMargin(const Distributions& distributions, const Statistics& statistics) {
  double widest = 0;
  for (const Distribution& each : distributions) {
    for (const auto& weights : {each.weights, weightsAtLeast(each)}) {
      for (const double weight : weights) widest = std::max(widest, share(each, weight).margin());
    }
    for (const Statistic& statistic : statistics) {
      // A rare condition would keep the run going for ever.
      const bool isConditional = statistic.joint && statistic.joint->condition;
      if (!statistic.isProbability() || statistic.measure != each.measure || isConditional)
        continue;
      widest = std::max(widest, estimate(statistic, each).margin());
    }
  }
  return widest;
}

}  // namespace

Distributions simulateAsAsked(const Program& program, Simulation& simulation,
                              std::optional<double> precision, const Statistics& statistics,
                              const JobControl& control) {
  if (!precision) return simulate(program, simulation, control);
  constexpr std::uint64_t pilot = 10'000;
  simulation.followsCost = false;
  constexpr double cushion = 1.03;  // Saves another run when the estimate falls just short.
  for (simulation.trials = pilot;;) {
    Distributions distributions = simulate(program, simulation, control);
    const double excess = widestMargin(distributions, statistics) / *precision;
    if (excess <= 1 || distributions.front().trials < simulation.trials) return distributions;
    // Margins shrink at least as fast as the square root, and faster around a probability of 0.
    constexpr double boldestStep = 100;
    const double factor = std::min(excess * excess * cushion, boldestStep);
    simulation.trials =
        static_cast<std::uint64_t>(std::ceil(static_cast<double>(simulation.trials) * factor));
  }
}

bool addIfQuick(Distributions& solved, const Program& program, const Strings& measures,
                double share, const JobControl& control) try {
  constexpr double little = 0.1;
  Distributions more;
  for (const std::string& name : measures)
    more.push_back(solve(pruned(program, {name}), control, share * little).front());
  std::ranges::move(more, std::back_inserter(solved));
  return true;
} catch (const OverBudget&) {
  return false;
}

std::optional<Distributions> solveIfAsked(const Program& program, const Strings& measures,
                                          Method method, double share, const JobControl& control) {
  if (method == Method::Simulate || share == 0) return std::nullopt;
  // A few trials show a fight that runs past its limit far sooner than the solver does.
  constexpr std::uint64_t pilot = 1000;
  if (program.mayRunLongIntoLimit())
    simulate(pruned(program, {}), {.trials = pilot}, control.silent());
  try {
    return solve(pruned(program, measures), control, share);
  } catch (const OverBudget&) {
    if (method == Method::Exact) throw;
    return std::nullopt;
  }
}

}  // namespace oddsmith
