#include "harness/odds.hpp"

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {

Scenario scenarioOf(std::string_view model, std::string_view inputs) {
  Scenario::Base base{.model = builtInModels().find(model), .name = std::string(model)};
  for (const auto& [key, value] : splitGroup(inputs))
    assign(base.settings, base.model->inputs, key, value.value_or("true"));
  return Scenario(std::move(base));
}

const Model& findModel(std::string_view name) { return *builtInModels().find(name); }

std::unique_ptr<Rules> rulesOf(const Scenario& scenario) {
  Files files(readFile);
  return scenario.rules(files);
}

Statistics statisticsOf(const Scenario& scenario, const Strings& texts) {
  Statistics statistics;
  for (const std::string& text : texts)
    statistics.push_back(Statistic::parse(scenario.model(), text));
  return statistics;
}

Answer answer(const Scenario& scenario, const AnswerOptions& options) {
  Files files(readFile);
  Answer result = answerTo(scenario, options, files);
  if (!result.refusal.empty()) throw InputError(result.refusal);
  return result;
}

Answer simulated(const Scenario& scenario, std::uint64_t trials, std::uint64_t seed) {
  return answer(scenario, {.simulation = {.trials = trials, .seed = seed}});
}

Answer solved(const Scenario& scenario) { return answer(scenario, {.method = Method::Exact}); }

double exactly(std::string_view model, std::string_view inputs, const std::string& statistic) {
  const Scenario scenario = scenarioOf(model, inputs);
  const AnswerOptions question{.method = Method::Exact,
                               .statistics = statisticsOf(scenario, {statistic}),
                               .detail = Detail::Figures};
  return answer(scenario, question).figures.front().estimate.value;
}

Program programOf(const std::function<Value(Recorder&)>& rules) {
  Recorder trial;
  trial.measure("x", rules(trial));
  return pruned(trial.finish(), {"x"});
}

Odds oddsOf(const Distribution& distribution) {
  Odds odds;
  for (std::size_t i = 0; i < distribution.values.size(); ++i)
    odds[distribution.values[i]] = distribution.probability(i);
  return odds;
}

Odds oddsOf(const Answer& answer, std::string_view measure) {
  const Distribution* distribution = answer.find(measure);
  return distribution == nullptr ? Odds{{0, 1}} : oddsOf(*distribution);
}

double allowance(double probability, std::uint64_t trials) {
  const double surprise = std::log(2e9) / static_cast<double>(trials);
  return surprise / 3 + std::sqrt(surprise * surprise / 9 +
                                  2 * surprise * probability * std::max(1 - probability, 0.0));
}

void checkOdds(const Odds& actual, const Odds& expected, std::uint64_t trials) {
  Odds all = expected;
  for (const auto& [value, probability] : actual) all.emplace(value, 0);
  for (const auto& entry : all) {
    const double wanted = entry.second;
    const double found = actual.contains(entry.first) ? actual.at(entry.first) : 0;
    // What cannot happen must not turn up even once.
    const double bound = trials == 0 || wanted == 0 ? 1e-9 : allowance(wanted, trials);
    CHECK_MESSAGE(std::abs(found - wanted) <= bound, "value ", entry.first, ": ", found, " for ",
                  wanted);
  }
}

void checkOdds(const Distribution& actual, const Odds& expected) {
  checkOdds(oddsOf(actual), expected, actual.trials);
}

std::string refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace oddsmith::test
