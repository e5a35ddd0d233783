#include "oddsmith/analysis/answer.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/oddsmith.hpp"
#include "oddsmith/scenario/assignment.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/parallel.hpp"

namespace oddsmith::api {
namespace {

Number numberOf(const Estimate& estimate) { return {estimate.value, estimate.low, estimate.high}; }

Answer answerTo(const Query& query) {
  if (query.trials == 0 || query.trials > Simulation::maxTrials)
    throw InputError("trials: expected 1 to {}", Simulation::maxTrials);
  if (query.threads > maxThreads) throw InputError("threads: expected {} at most", maxThreads);
  Scenario::Base base{.model = &findModel(query.model)};
  for (const auto& [key, value] : query.inputs)
    assign(base.settings, base.model->inputs, key, value);
  return answer(
      Scenario(std::move(base)),
      {.method = query.exact ? Question::Method::Exact : Question::Method::Simulate,
       .simulation = {query.trials, query.seed, query.threads == 0 ? coreCount() : query.threads},
       .statistics = query.statistics});
}

}  // namespace

Result calculate(const Query& query) try {
  const Answer found = answerTo(query);
  if (!found.absence.empty())
    throw std::invalid_argument(found.refusal.empty() ? found.briefing.notes.back()
                                                      : found.refusal);
  Result result{.notes = found.briefing.notes, .trials = found.trials};
  for (const Figure& figure : found.figures)
    result.statistics[figure.name] = numberOf(figure.estimate);
  for (const Distribution& each : found.distributions) {
    const MeasureSpec& measure = found.scenario.model().measure(each.measure);
    for (std::size_t i = 0; i < each.values.size(); ++i) {
      result.measures[each.measure].push_back(
          {each.values[i], measure.nameOf(each.values[i]), numberOf(share(each, each.weights[i]))});
    }
  }
  return result;
} catch (const InputError& error) {
  throw std::invalid_argument(error.what());
}

}  // namespace oddsmith::api
