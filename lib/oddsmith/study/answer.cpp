#include "oddsmith/study/answer.hpp"

#include <algorithm>
#include <cmath>

#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/engines/policy/played.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/study/choices.hpp"
#include "oddsmith/study/engine_runs.hpp"

namespace oddsmith {
namespace {

/// The statistics that an answer needs.
struct Wanted {
  Wanted(const Scenario& scenario, const Description& description, const AnswerOptions& options)
      : judged(options.judged) {
    for (const Statistic& each : options.statistics) addTo(shown, each);
    if (shown.empty()) shown = scenario.base->statistics;
    if (shown.empty()) {
      shown = {description.headline.value_or(scenario.model().headline)};
      for (const Statistic& each : description.figures) addTo(shown, each);
    }
    demanded = shown.size();
    for (const Expectation& each :
         options.withExpected ? scenario.base->expectations : std::vector<Expectation>()) {
      addTo(shown, each.statistic);
      addTo(judged, each.statistic);
    }
    for (std::size_t i = 0; options.withExpected && i < demanded; ++i) {
      if (!shown[i].isOfOneMeasure()) addTo(judged, shown[i]);
    }
    const auto& unfinished = description.unfinished;
    if (unfinished && std::ranges::any_of(
                          all(), [&](const Statistic& each) { return unfinished->bearsOn(each); }))
      addTo(shown, unfinished->statistic);
    for (Statistics* some : {&shown, &judged}) {
      for (Statistic& each : *some) {
        if (each.usesInputs()) each = each.boundTo(scenario.inputs());
      }
    }
  }

  static void addTo(Statistics& statistics, const Statistic& one) {
    if (std::ranges::count(statistics, one.name, &Statistic::name) == 0) statistics.push_back(one);
  }

  /// With their parts in the place of those that are arithmetic.
  Statistics all() const {
    Statistics both;
    for (const Statistics* some : {&shown, &judged}) {
      for (const Statistic& each : *some) {
        for (const Statistic& single : each.singles()) addTo(both, single);
      }
    }
    return both;
  }

  Statistics shown;
  std::size_t demanded;  ///< The first so many were asked for, and must be measured.
  Statistics judged;
};

/// The first of a statistic's measures that the program lacks. To an expectation, one that reports
/// leave out where it is 0 is 0.
std::optional<std::string> unmeasured(const Statistic& statistic, const Model& model,
                                      const Program& program, bool isDemanded) {
  for (const std::string& name : statistic.measuresUsed()) {
    const bool mayLack = !isDemanded && model.measure(name).role == MeasureSpec::Role::Optional;
    if (!mayLack && !contains(program.measureNames(), name)) return name;
  }
  return std::nullopt;
}

/// The measures that the question names, in so many words or through a statistic.
Strings namedMeasures(const Answer& answer, const Program& program, const AnswerOptions& options,
                      const Wanted& wanted) {
  const Model& model = answer.scenario.model();
  Statistics demanded(wanted.shown.begin(),
                      wanted.shown.begin() + static_cast<std::ptrdiff_t>(wanted.demanded));
  for (const std::string& name : options.measures) demanded.push_back({.measure = name});
  for (const std::string& name : options.together) demanded.push_back({.measure = name});
  for (const Highlight& highlight : answer.description.highlights) {
    if (highlight.isTabled) demanded.push_back(highlight.statistic);
  }
  Strings names;
  for (const Statistic& statistic : demanded) {
    if (const auto name = unmeasured(statistic, model, program, true))
      throw InputError("this scenario does not measure {} ({})", *name, model.measure(*name).help);
    addOnce(names, statistic.measure);
  }
  for (const Statistic& statistic : wanted.all()) {
    if (contains(program.measureNames(), statistic.measure)) addOnce(names, statistic.measure);
  }
  if (!options.together.empty()) names.emplace_back(JointDistribution::measure);
  return names;
}

std::vector<Figure> highlightsOf(const Answer& answer, const Distributions& distributions,
                                 bool tabled) {
  std::vector<Figure> figures;
  for (const Highlight& highlight : answer.description.highlights) {
    const Statistic& statistic = highlight.statistic;
    if (highlight.isTabled != tabled || highlight.isOnRequest ||
        answer.findFigure(statistic.name) != nullptr ||
        findIn(distributions, statistic.measure) == nullptr)
      continue;
    Figure figure = figureOf(statistic, answer.description, distributions);
    if (!highlight.hiddenIfZero || figure.estimate.value != 0) figures.push_back(std::move(figure));
  }
  return figures;
}

Distributions reportedOf(const Answer& answer, const AnswerOptions& options,
                         const Distributions& distributions) {
  const Model& model = answer.scenario.model();
  Strings named = options.measures;
  const auto& unfinished = answer.description.unfinished;
  for (const std::string& name : options.measures) {
    const Figure* beside = answer.unfinishedBeside(
        {.mayBeCutShort = unfinished && unfinished->bearsOn({.measure = name})});
    if (beside != nullptr) named.push_back(beside->measure);
  }
  Distributions reported;
  for (const MeasureSpec& spec : model.measures) {
    const Distribution* distribution = findIn(distributions, spec.name);
    if (distribution == nullptr) continue;
    const bool asked = contains(named, spec.name);
    const bool isAlwaysZero = spec.role == MeasureSpec::Role::Optional &&
                              distribution->values == std::vector<std::int64_t>{0};
    if (asked || (options.measures.empty() && !isAlwaysZero)) reported.push_back(*distribution);
  }
  return reported;
}

void addFigures(Answer& result, const Wanted& wanted, const Program& program,
                Distributions distributions) {
  const auto figure = [&](const Statistic& statistic, double z) -> std::optional<Figure> {
    if (unmeasured(statistic, result.scenario.model(), program, false)) return std::nullopt;
    const auto single = [&](const Statistic& part) {
      if (findIn(distributions, part.measure) == nullptr)
        distributions.push_back(Distribution::alwaysZero(part.measure, result.trials));
      return figureOf(part, result.description, distributions, z);
    };
    return statistic.arithmetic ? arithmeticFigure(statistic, program.fixedValues, single)
                                : single(statistic);
  };
  for (const Program::MeasureInfo& info : program.measures) {
    const auto packed = std::ranges::find(distributions, info.name, &Distribution::measure);
    if (!info.packing || packed == distributions.end()) continue;
    const Statistics singles = wanted.all();
    *packed = std::ranges::find(singles, info.name, &Statistic::measure)
                  ->unpacked(*packed, *info.packing);
  }
  for (const Statistic& statistic : wanted.shown) {
    const std::optional<Figure> found = figure(statistic, z95);
    if (!found) continue;
    result.figures.push_back(*found);
    if (found->needsMoreTrials)
      result.description.notes.push_back(
          fmt::format("too few trials {} {}; use more of them, or solve it exactly",
                      statistic.arithmetic ? "settle" : "meet the condition of", statistic.name));
  }
  for (const Statistic& statistic : wanted.judged) {
    if (const std::optional<Figure> found = figure(statistic, zCheck))
      result.judged.push_back(*found);
  }
}

void addResults(Answer& result, const Rules& rules, const Wanted& wanted,
                const AnswerOptions& options, const JobControl& control) {
  const Solver solver = exactSolver(control);
  const bool isSimulated = options.method == Method::Simulate;
  const Statistics statistics = wanted.all();
  Program program =
      record(rules, solver, isSimulated ? Recorder::Use::Simulating : Recorder::Use::Solving,
             statistics, options.together);
  if (options.detail == Detail::Advice)
    std::ranges::move(rules.advice(solver), std::back_inserter(result.description.sections));
  if (options.detail == Detail::Advice && program.bestValue)
    std::ranges::move(gainOverSimplePlay(rules, program, control),
                      std::back_inserter(result.description.sections));

  Strings measures = namedMeasures(result, program, options, wanted);
  const bool figuresOnly = options.detail == Detail::Figures;
  // The number of trials that a precision takes must not depend on which table is shown.
  Strings costly;
  if (options.measures.empty() && (!figuresOnly || options.precision)) {
    for (const MeasureSpec& spec : result.scenario.model().measures) {
      if (spec.isCostly && contains(program.measureNames(), spec.name) &&
          !contains(measures, spec.name))
        costly.push_back(spec.name);
    }
    measures = program.measureNames();
  }

  if (program.bestValue) {
    measureGoal(program);
    measures.emplace_back(goalMeasure);
  }

  Simulation simulation = options.simulation;
  Strings needed = measures;
  std::erase_if(needed, [&](const std::string& name) { return contains(costly, name); });
  const double share = options.method == Method::Exact
                           ? options.exactShare
                           : std::min(options.exactShare, result.description.exactShare);
  auto solved = solveIfAsked(program, needed, options.method, share, control);
  if (solved && !addIfQuick(*solved, program, costly, share, control) &&
      options.method == Method::Exact)
    result.description.notes.push_back(
        fmt::format("{} and the like take long to solve, and are left out; simulate, or ask for "
                    "one as a measure",
                    costly.front()));
  if (!solved && !isSimulated && program.isEngineSpecific)
    program = record(rules, solver, Recorder::Use::Simulating, statistics, options.together);
  const Distributions distributions =
      solved ? std::move(*solved)
             : simulateAsAsked(prunedKeepingDice(program, measures), simulation, options.precision,
                               statistics, control);
  requireBestValue(program, distributions);
  result.trials = distributions.front().trials;
  const bool isShort = !result.isExact() && result.trials < simulation.trials;
  result.interrupted = isShort && control.stopped();
  if (isShort && !result.interrupted)
    result.description.warn(fmt::format(
        "each trial takes much work, so there are {} of them; set trials for another number",
        withThousands(result.trials)));

  addFigures(result, wanted, program, distributions);
  std::ranges::move(highlightsOf(result, distributions, true), std::back_inserter(result.figures));
  if (!options.together.empty())
    result.joint = std::make_shared<const JointDistribution>(program, distributions);
  if (figuresOnly) return;
  result.highlights = highlightsOf(result, distributions, false);
  result.distributions = reportedOf(result, options, distributions);
}

void leaveUnanswered(Answer& result, const Statistics& statistics,
                     const std::string& missingReason) {
  result.missingReason = missingReason;
  result.figures.clear();
  for (const Statistic& each : statistics)
    result.figures.push_back({.name = each.name,
                              .function = each.function,
                              .measure = each.measure,
                              .missingReason = missingReason});
  for (const Highlight& each : result.description.highlights) {
    if (each.isTabled && result.findFigure(each.statistic.name) == nullptr)
      result.figures.push_back({.name = each.statistic.name, .missingReason = missingReason});
  }
}

}  // namespace

double Answer::rank() const {
  const Figure& headline = figures.front();
  if (headline.hasValue()) return headline.estimate.value;
  const bool isEndless = !missingReason.empty() && refusal.empty() && !headline.isProbability();
  return std::numeric_limits<double>::infinity() * (isEndless ? 1 : -1);
}

const Figure* Answer::unfinishedBeside(const Figure& figure) const {
  const auto& unfinished = description.unfinished;
  if (!unfinished || !figure.mayBeCutShort || figure.name == unfinished->statistic.name)
    return nullptr;
  const Figure* chance = findFigure(unfinished->statistic.name);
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

Solver exactSolver(const JobControl& control) {
  return {[control](const Program& program) { return solve(program, control); }, control.silent()};
}

Program record(const Rules& rules, const Solver& solver, Recorder::Use use, const Statistics& joint,
               const Strings& together) {
  Recorder trial(use);
  rules.play(trial, solver);
  for (const Statistic& statistic : joint) statistic.addMeasureTo(trial);
  if (!together.empty()) JointDistribution::addMeasureTo(trial, together);
  Program program = trial.finish();
  if (!hasChoice(program.instructions)) return program;
  return policy::bestPlayed(std::move(program), use == Recorder::Use::Explaining, solver.control);
}

Answer answerAsGiven(const Scenario& scenario, const AnswerOptions& options, Files& files,
                     const JobControl& control) {
  const std::unique_ptr<Rules> rules = scenario.rules(files);
  std::optional<OverBudget> unsettled;
  try {
    rules->settle(exactSolver(control));
  } catch (const OverBudget& error) {
    if (options.method == Method::Explain) throw;
    unsettled = error;
  }
  Answer result{
      .scenario = scenario, .description = rules->describe(), .seed = options.simulation.seed};
  Description& description = result.description;
  const Strings onInputs = scenario.notes();
  description.warnings.insert(description.warnings.begin(), onInputs.begin(), onInputs.end());
  description.notes.insert(description.notes.begin(), description.warnings.begin(),
                           description.warnings.end());
  if (options.method == Method::Explain) {
    result.story =
        explain(record(*rules, exactSolver(control), Recorder::Use::Explaining), result.seed);
    return result;
  }
  const Wanted wanted(scenario, result.description, options);
  try {
    if (unsettled) throw OverBudget(*unsettled);
    options.wantsStrategy ? addStrategy(result, *rules, options, control)
                          : addResults(result, *rules, wanted, options, control);
  } catch (const CutOff& cutOff) {
    leaveUnanswered(result, wanted.shown, cutOff.verdict);
    result.description.notes.emplace_back(cutOff.what());
  } catch (const OverBudget& error) {
    leaveUnanswered(result, wanted.shown, "too large");
    result.refusal = error.diagnostics();
  } catch (const InputError& error) {
    leaveUnanswered(result, wanted.shown, "refused");
    result.refusal = error.diagnostics();
  }
  return result;
}

}  // namespace oddsmith
