#include <algorithm>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/sweep.hpp"
#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/study/matrix.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith {
namespace {

/// One scenario, or those of a link that compares some.
Scenarios typedScenarios(const Request& request, Workspace& workspace) {
  const auto model = workspace.catalog.open(request.model, workspace.files);
  if (request.link && model->readLink == nullptr) throw InputError("{} takes no link", model->name);
  auto starts = request.link ? withContext(Phrase::naming("link"),
                                           [&] { return model->readLink(*request.link); })
                             : std::vector{std::pair(std::string(), Settings())};
  Strings groups;
  for (const auto& input : request.inputs) {
    const InputKey key = resolveKey(model->inputs, input.first);
    if (!key.input->type.members || key.input->type.mostRepeats != 0) continue;
    if (contains(groups, key.key))
      throw InputError("{} is given twice; give it once, with all of its values", key.key);
    groups.push_back(key.key);
  }

  Scenarios scenarios;
  for (auto& [name, settings] : starts) {
    for (const auto& [key, value] : request.inputs) assign(settings, model->inputs, key, value);
    scenarios.emplace_back(Scenario::Base{model, name.empty() ? model->name : name, settings});
  }
  return scenarios;
}

/// Variants that are swept become one more axis of the sweep.
Scenarios swept(Scenarios variants, const Request& request) {
  const Scenario first = variants.front();
  Axes axes;
  for (const std::string& text : request.vary) {
    const auto assignment = splitAssignment("vary", text);
    const Axis& axis = axes.emplace_back(withContext(Phrase::naming("vary"), [&] {
      const Strings items = splitItems(assignment.second);
      for (const std::string& item : items)
        requireAbsolute(first.settings(), resolveKey(first.model().inputs, assignment.first), item);
      return Axis::read(first.model().inputs, assignment.first, items);
    }));
    const auto valueIn = [&](const Scenario& each) { return each.base->settings.get(axis.key); };
    if (!request.versus.empty() &&
        std::ranges::count(variants, valueIn(first), valueIn) < std::ssize(variants))
      throw InputError("{} is both varied and changed by a variant; do one or the other", axis.key);
  }
  requireFewScenarios(combinations(axes) * static_cast<double>(variants.size()));
  Scenarios all;
  for (Scenario& variant : variants) {
    if (variants.size() > 1) variant.place.push_back({"variant", variant.base->name, false});
    sweep(variant, axes, all);
  }
  return all;
}

/// The scenarios to answer, each of them valid, and how they relate.
std::pair<Purpose, Scenarios> scenariosOf(const Request& request, Workspace& workspace,
                                          const JobControl& control) {
  const bool isTyped = !request.model.empty();
  const bool ranks = request.worth || request.bestOrder;
  Scenarios scenarios =
      isTyped ? typedScenarios(request, workspace)
              : picked(loadScenarios(request.scenarioFiles(), workspace, control), request.only);
  // Files are varied and lined up as they are loaded.
  const bool hasLineup = isTyped && scenarios.front().model().lineUp != nullptr;
  const bool isVaried = hasLineup || (isTyped && !request.vary.empty());
  if (hasLineup && ranks)
    throw InputError("a ranking is made for one scenario, and {} has many", request.model);
  if (scenarios.size() > 1 && (ranks || !request.versus.empty())) {
    if (isTyped)
      throw InputError("this link is a comparison already, so it takes no other variants");
    throw InputError("variants are made of one scenario, and here there are {}", scenarios.size());
  }
  if (!isTyped && !ranks && request.versus.empty()) return {Purpose::Sweep, std::move(scenarios)};

  const Scenario given = scenarios.front();
  if (ranks && (!request.versus.empty() || isVaried || request.worth == request.bestOrder)) {
    throw InputError(
        Diagnostic{.context = {Phrase::naming(request.bestOrder ? "best-order" : "worth")},
                   .message = "a ranking makes its own variants, so it cannot be combined with the "
                              "other what-if options"});
  }
  if (!request.versus.empty()) scenarios = withChanges(given, request.versus);
  if (!isVaried) given.rules(workspace.files);  // Its own errors are not those of each variant.
  if (ranks)
    return {Purpose::Ranking, request.worth
                                  ? withTweaks(given, workspace.files, exactSolver(control))
                                  : withOrders(given)};
  if (isVaried) scenarios = swept(scenarios, request);

  Problems problems;
  scenarios = linedUp(std::move(scenarios), workspace.files, problems);
  validate(scenarios, workspace.files, problems, control);
  problems.raise();
  return {isVaried                ? Purpose::Sweep
          : scenarios.size() == 1 ? Purpose::Single
                                  : Purpose::Comparison,
          std::move(scenarios)};
}

void requireOnlyStrategy(const Request& request) {
  const std::array<std::pair<const char*, bool>, 10> others{
      {{"strategy", request.strategy && request.at},
       {"worth", request.worth},
       {"best-order", request.bestOrder},
       {"find", !request.find.empty() || !request.until.empty()},
       {"stat", !request.statistics.empty()},
       {"measure", !request.measures.empty()},
       {"table", request.table.has_value()},
       {"explain", request.method == Method::Explain},
       {"precision", request.precision.has_value()},
       {"trials", request.method == Method::Simulate}}};
  for (const auto& [name, isGiven] : others) {
    if (isGiven)
      throw InputError(
          Diagnostic{.context = {Phrase::naming(request.at ? "at" : "strategy")},
                     .message = "this shows the exact best play for the goal, and nothing else",
                     .hints = {{"leave out ", name}}});
  }
}

Study searched(const Request& request, Workspace& workspace, const JobControl& control) {
  if (request.find.empty())
    throw withHint("a target needs an input to search", {"name one with ", "find"});
  if (request.model.empty()) {
    const Scenarios all = loadScenarios(request.scenarioFiles(), workspace, control);
    return runSearch(request, picked(all, request.only), all, workspace.files, control);
  }
  Request plain = request;
  plain.versus.clear();
  Problems problems;
  const Scenarios scenarios =
      linedUp(swept(typedScenarios(request, workspace), plain), workspace.files, problems);
  problems.raise();
  return runSearch(request, scenarios, {}, workspace.files, control);
}

}  // namespace

Study run(const Request& request, Workspace& workspace, const JobControl& control) {
  if (request.asksForStrategy()) requireOnlyStrategy(request);
  if (!request.find.empty() || !request.until.empty()) return searched(request, workspace, control);
  const auto [purpose, scenarios] = scenariosOf(request, workspace, control);
  if (request.table == TableKind::Matrix && Matrix::of(scenarios).empty())
    throw InputError(
        "a matrix needs one scenario with one or two varied inputs or lists of profiles");
  Study study{purpose, planReport(request, purpose, scenarios)};
  study.answer(scenarios, request, workspace.files, control);
  // What is left of a sweep may no longer make a matrix.
  if (study.interrupted) study.plan = planReport(request, purpose, study.scenarios());
  return study;
}

}  // namespace oddsmith
