#include "oddsmith/analysis/answer.hpp"

#include <algorithm>
#include <cmath>

#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/program/prune.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {
namespace {

using Statistics = std::vector<Statistic>;

bool contains(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

const Distribution* findIn(const Distributions& distributions, std::string_view measure) {
  const auto found = std::ranges::find(distributions, measure, &Distribution::measure);
  return found == distributions.end() ? nullptr : &*found;
}

Statistics statisticsFor(const Model& model, const Briefing& briefing, const Question& question) {
  Words texts = question.statistics.empty() ? Words{model.headline} : question.statistics;
  const auto needsIt = [&](const std::string& text) {
    return briefing.unfinished->bearsOn(Statistic::parse(model, text).measure);
  };
  if (briefing.unfinished && std::ranges::any_of(texts, needsIt))
    texts.push_back(briefing.unfinished->statistic);
  Statistics statistics;
  for (const std::string& text : texts) {
    Statistic statistic = Statistic::parse(model, text);
    if (std::ranges::count(statistics, statistic.name, &Statistic::name) == 0) {
      statistics.push_back(std::move(statistic));
    }
  }
  return statistics;
}

/// The measures that the question names, in so many words or through a statistic.
Words namedMeasures(const Model& model, const Briefing& briefing, const Program& program,
                    const Question& question, const Statistics& statistics) {
  Words names;
  for (const std::string& typed : question.measures) names.push_back(model.measure(typed).name);
  for (const Statistic& statistic : statistics) names.push_back(statistic.measure);
  for (const Highlight& highlight : briefing.highlights) {
    if (highlight.isTabled) names.push_back(Statistic::parse(model, highlight.statistic).measure);
  }
  for (const std::string& name : names) {
    if (contains(program.measureNames(), name)) continue;
    throw InputError("this scenario does not measure {} ({})", name, model.measure(name).help);
  }
  return names;
}

/// The widest interval on any probability that a report can show.
double widestMargin(const Distributions& distributions, const Statistics& statistics) {
  double widest = 0;
  for (const Distribution& each : distributions) {
    for (const auto& weights : {each.weights, weightsAtLeast(each)}) {
      for (const double weight : weights) widest = std::max(widest, share(each, weight).margin());
    }
    for (const Statistic& statistic : statistics) {
      if (!statistic.isProbability() || statistic.measure != each.measure) continue;
      widest = std::max(widest, estimate(statistic, each).margin());
    }
  }
  return widest;
}

/// Given a precision, runs longer and longer until it is met, and leaves the length in
/// `simulation`.
Distributions simulateAsAsked(const Program& program, Simulation& simulation,
                              std::optional<double> precision, const Statistics& statistics,
                              const Watch& watch) {
  if (!precision) return simulate(program, simulation, watch);
  constexpr std::uint64_t pilot = 10'000;
  constexpr double cushion = 1.03;  // Saves another run when the estimate falls just short.
  for (simulation.trials = pilot;;) {
    Distributions distributions = simulate(program, simulation, watch);
    const double excess = widestMargin(distributions, statistics) / *precision;
    if (excess <= 1 || distributions.front().trials < simulation.trials) return distributions;
    // Margins shrink at least as fast as the square root, and faster around a probability of 0.
    constexpr double boldestStep = 100;
    const double factor = std::min(excess * excess * cushion, boldestStep);
    simulation.trials =
        static_cast<std::uint64_t>(std::ceil(static_cast<double>(simulation.trials) * factor));
  }
}

std::optional<Distributions> solveIfAsked(const Program& program, const Words& measures,
                                          Question::Method method, const Watch& watch) {
  if (method == Question::Method::Simulate) return std::nullopt;
  // A few trials show a fight that runs past its limit far sooner than the solver does.
  constexpr std::uint64_t pilot = 1000;
  if (program.hasLimit()) simulate(pruned(program, {}), {.trials = pilot}, {watch.stop});
  try {
    return solve(pruned(program, measures), watch);
  } catch (const OverBudget&) {
    if (method == Question::Method::Exact) throw;
    return std::nullopt;
  }
}

std::vector<Figure> highlightsOf(const Answer& answer, const Distributions& distributions,
                                 bool tabled) {
  std::vector<Figure> figures;
  for (const Highlight& highlight : answer.briefing.highlights) {
    if (highlight.isTabled != tabled) continue;
    const Statistic statistic = Statistic::parse(answer.scenario.model(), highlight.statistic);
    const Distribution* distribution = findIn(distributions, statistic.measure);
    if (distribution == nullptr) continue;
    Figure figure = Figure::of(statistic, *distribution);
    figure.name = highlight.label;
    figure.scale = highlight.scale;
    figure.estimate = figure.estimate.times(highlight.scale.value_or(1));
    if (!highlight.hiddenIfZero || figure.estimate.value != 0) figures.push_back(std::move(figure));
  }
  return figures;
}

Distributions reportedOf(const Answer& answer, const Question& question,
                         const Distributions& distributions) {
  const Model& model = answer.scenario.model();
  Words named = question.measures;
  for (const std::string& typed : question.measures) {
    const Figure* beside = answer.unfinishedBeside({.measure = model.measure(typed).name});
    if (beside != nullptr) named.push_back(beside->measure);
  }
  Distributions reported;
  for (const MeasureSpec& spec : model.measures) {
    const Distribution* distribution = findIn(distributions, spec.name);
    if (distribution == nullptr) continue;
    const bool asked = std::ranges::any_of(
        named, [&](const std::string& typed) { return model.findMeasure(typed) == &spec; });
    const bool idle = spec.role == MeasureSpec::Role::Optional &&
                      distribution->values == std::vector<std::int64_t>{0};
    if (asked || (question.measures.empty() && !idle)) reported.push_back(*distribution);
  }
  return reported;
}

void addResults(Answer& result, const Statistics& statistics, const Question& question,
                const Watch& watch) {
  const bool wantsFindings = question.detail == Question::Detail::Findings;
  const Program program = record(result.scenario, Recorder::Narration::Off,
                                 wantsFindings ? &result.briefing.sections : nullptr, watch);

  Words measures =
      namedMeasures(result.scenario.model(), result.briefing, program, question, statistics);
  const bool figuresOnly = question.detail == Question::Detail::Figures;
  // The number of trials that a precision takes must not depend on which table is shown.
  if (question.measures.empty() && (!figuresOnly || question.precision))
    measures = program.measureNames();

  Simulation simulation = question.simulation;
  auto solved = solveIfAsked(program, measures, question.method, watch);
  const Distributions distributions =
      solved ? std::move(*solved)
             : simulateAsAsked(prunedKeepingDice(program, measures), simulation, question.precision,
                               statistics, watch);
  result.trials = distributions.front().trials;
  result.interrupted = !result.isExact() && result.trials < simulation.trials;

  for (const Statistic& statistic : statistics)
    result.figures.push_back(Figure::of(statistic, *findIn(distributions, statistic.measure)));
  std::ranges::move(highlightsOf(result, distributions, true), std::back_inserter(result.figures));
  if (figuresOnly) return;
  result.highlights = highlightsOf(result, distributions, false);
  result.distributions = reportedOf(result, question, distributions);
}

void leaveUnanswered(Answer& result, const Statistics& statistics, const std::string& absence) {
  result.absence = absence;
  for (const Statistic& each : statistics)
    result.figures.push_back(
        {.name = each.name, .kind = each.kind, .measure = each.measure, .absence = absence});
  for (const Highlight& each : result.briefing.highlights) {
    if (each.isTabled) result.figures.push_back({.name = each.label, .absence = absence});
  }
}

}  // namespace

Figure Figure::of(const Statistic& statistic, const Distribution& distribution, double z) {
  return {statistic.name, oddsmith::estimate(statistic, distribution, z), statistic.kind,
          statistic.measure};
}

const Figure* Answer::unfinishedBeside(const Figure& figure) const {
  const auto& unfinished = briefing.unfinished;
  if (!unfinished || !unfinished->bearsOn(figure.measure) || figure.name == unfinished->statistic)
    return nullptr;
  const Figure* chance = findFigure(unfinished->statistic);
  const bool isReal = chance != nullptr && chance->hasValue() &&
                      std::abs(chance->estimate.value - unfinished->whenNone) > Limit::realChance;
  return isReal ? chance : nullptr;
}

const Distribution* Answer::find(std::string_view measure) const {
  return findIn(distributions, measure);
}

const Figure* Answer::findFigure(std::string_view name) const {
  const auto found = std::ranges::find(figures, name, &Figure::name);
  return found == figures.end() ? nullptr : &*found;
}

Program record(const Scenario& scenario, Recorder::Narration narration,
               std::vector<Section>* findings, const Watch& watch) {
  const auto oddsOf = [&](const Program& program) { return solve(program, watch); };
  Recorder trial(narration);
  scenario.model().play(scenario.inputs(), trial, {oddsOf, findings, watch});
  return trial.finish();
}

Answer answer(const Scenario& scenario, const Question& question, const Watch& watch) {
  Answer result{.scenario = scenario,
                .briefing = scenario.model().describe(scenario.inputs()),
                .seed = question.simulation.seed};
  const Statistics statistics = statisticsFor(scenario.model(), result.briefing, question);
  try {
    addResults(result, statistics, question, watch);
  } catch (const CutOff& cutOff) {
    leaveUnanswered(result, statistics, cutOff.verdict);
    result.briefing.notes.emplace_back(cutOff.what());
  } catch (const OverBudget& error) {
    leaveUnanswered(result, statistics, "too large");
    result.refusal = error.what();
  }
  if (question.detail == Question::Detail::Figures) {
    result.briefing = {.notes = std::move(result.briefing.notes),
                       .unfinished = std::move(result.briefing.unfinished),
                       .remarks = std::move(result.briefing.remarks)};
  }
  return result;
}

}  // namespace oddsmith
