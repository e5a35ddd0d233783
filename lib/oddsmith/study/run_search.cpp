#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith {
namespace {

/// Each scenario's variant, under the name `versus` and under the text of its changes.
void addVariants(const Scenarios& scenarios, const Strings& groups, Scenarios& out) {
  for (const Scenario& scenario : scenarios) {
    const Scenarios variants = withChanges(scenario, groups);
    for (std::size_t i = 1; i < variants.size(); ++i) {
      for (const std::string& family :
           {variants[i].base->name, std::string(i == 1 ? Expectation::versus : "")}) {
        Scenario::Base base = *variants[i].base;
        base.family = family;
        if (scenarios.size() > 1) base.name += " at " + scenario.title();
        Scenario& other = out.emplace_back(std::move(base));
        // Its own changes outrank the varied inputs, so those only say which row it is.
        for (const Coordinate& each : scenario.place)
          other.place.push_back({each.axis, each.label, false});
      }
    }
  }
}

std::string targetText(const Request& request, const Model& model) {
  if (!request.until.empty()) return request.until;
  if (request.versus.size() != 1)
    throw InputError(Diagnostic{
        .message = "a search needs a target",
        .hints = {{"give ", "until", fmt::format(", as in '{} >= X'", model.headline.name)},
                  {"or give one ", "versus"}}});
  return request.statistics.empty() ? model.headline.name : request.statistics.front();
}

/// The whole answer for a value that was found.
Answer answerFor(const Judgement& judgement, const Request& request, Detail detail, Files& files,
                 const JobControl& control) {
  const Model& model = judgement.scenario.model();
  const Figure& figure = judgement.figure;
  AnswerOptions options{.method = figure.estimate.exact ? Method::ExactIfItFits : Method::Simulate,
                        .simulation = request.simulation,
                        .statistics = {judgement.expectation->statistic},
                        .detail = detail};
  if (!figure.estimate.exact) options.simulation.trials = judgement.trials;
  for (const std::string& name : request.measures)
    options.measures.push_back(model.measure(name).name);
  for (const std::string& text : request.statistics)
    options.statistics.push_back(Statistic::parse(model, text));
  Answer answer = answerTo(judgement.scenario, options, files, control);
  if (answer.interrupted) throw Interrupted();
  return answer;
}

}  // namespace

Study runSearch(const Request& request, const Scenarios& scenarios, Scenarios others, Files& files,
                const JobControl& control) {
  constexpr std::uint64_t firstTrials = 20'000;
  const Model& model = scenarios.front().model();
  if (request.worth || request.bestOrder || request.precision ||
      request.method == Method::Explain || request.table)
    throw InputError(
        "a search cannot be combined with a ranking, a precision, an explanation or a choice of "
        "table");
  Study study{.purpose = Purpose::Search,
              .plan = planReport(request, Purpose::Search, scenarios),
              .target = std::make_shared<const Expectation>(
                  Expectation::parseTarget(model, targetText(request, model)))};
  if (!request.versus.empty() && std::ranges::none_of(study.target->bounds, [](const auto& each) {
        return each.other.has_value();
      }))
    throw withHint(
        "the search's target does not mention the variant",
        {"write ", "until", fmt::format(" as in '{} = versus'", study.target->statistic.name)});
  if (!request.versus.empty()) addVariants(scenarios, request.versus, others);

  const ScenarioIndex scenarioIndex(others);
  std::vector<std::pair<Claim, SearchRange>> searches;
  for (const Scenario& scenario : scenarios) {
    if (&scenario.model() != &model)
      throw withHint("a search needs scenarios of one model", {"pick some with ", "only"});
    const SearchRange range = withContext(
        Phrase::naming("find"), [&] { return SearchRange::read(scenario, request.find); });
    if (std::ranges::count(scenario.place, range.key, &Coordinate::axis) > 0)
      throw InputError("{} is varied, so it cannot be searched too", range.key);
    searches.emplace_back(scenarioIndex.claimOf(scenario, *study.target), range);
  }

  Simulation first = request.simulation;
  first.trials = std::min(first.trials, firstTrials);
  const std::uint64_t mostTrials =
      request.simulation.trials * (request.method == Method::Simulate ? 1 : 10);
  for (const auto& [claim, range] : searches) {
    const auto done = static_cast<double>(study.findings.size());
    JobControl part = control.silent();
    if (control.onProgress)
      part.onProgress = [&](double share) {
        control.onProgress((done + share) / static_cast<double>(searches.size()));
      };
    Judge judge(request.method.value_or(Method::ExactIfItFits), first, mostTrials, files,
                control.silent());
    const Finding& finding = study.findings.emplace_back(search(claim, range, judge, part));
    for (const Finding::Try& value :
         finding.isFound() ? finding.values : std::vector<Finding::Try>())
      study.answers.push_back(
          answerFor(value.judgement, request, study.plan.detail, files, control.silent()));
  }
  return study;
}

}  // namespace oddsmith
