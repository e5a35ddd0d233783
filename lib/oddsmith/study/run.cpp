#include <algorithm>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/profiles.hpp"
#include "oddsmith/scenarios/sweep.hpp"
#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/study/matrix.hpp"
#include "oddsmith/study/order.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith {
namespace {

bool takesWords(const InputKey& key) {
  const InputType::Shape shape = key.input->type.shape;
  return shape == InputType::Shape::Words || shape == InputType::Shape::Names;
}

void requireEachOnce(const Request& request, const Model& model) {
  Strings seen;
  for (const auto& input : request.inputs) {
    if (model.findSide(input.first) != nullptr && !request.sheets.rosters.empty()) continue;
    const InputKey key = resolveKey(model.inputs, input.first);
    const InputType& type = key.input->type;
    if (type.members ? type.mostRepeats != 0 : type.isRepeatable || takesWords(key)) continue;
    if (contains(seen, key.key))
      throw InputError("{} is given twice; give it once{}", key.key,
                       type.members ? ", with all of its values" : "");
    seen.push_back(key.key);
  }
}

/// With the rows that they name written out. Words that come one by one are put together.
files::Fields typedFields(const Request& request, Scenario::Base& base) {
  files::Fields fields;
  for (const auto& [name, value] : request.inputs) {
    const auto key = findKey(base.model->inputs, name);
    const bool addsUp = key && (takesWords(*key) || (key->isList() && base.roster));
    const auto earlier =
        addsUp ? std::ranges::find(fields, key->key, &files::Field::key) : fields.end();
    if (earlier == fields.end()) {
      fields.push_back({key ? key->key : name, {value}});
    } else if (key && key->isList()) {
      earlier->items.push_back(value);
    } else {
      earlier->items.back() += ',' + value;
    }
  }
  return base.roster ? withProfilesExpanded(fields, base.roster->profiles(), base) : fields;
}

/// One scenario, or those of a link that compares some. `rows` gets the axes of `each`.
Scenarios typedScenarios(const Request& request, Workspace& workspace, Axes& rows) {
  const auto model = workspace.catalog.open(request.model, workspace.files);
  if (request.link && model->readLink == nullptr) throw InputError("{} takes no link", model->name);
  auto starts = request.link ? withContext(Phrase::naming("link"),
                                           [&] { return model->readLink(*request.link); })
                             : std::vector{std::pair(std::string(), Settings())};
  requireEachOnce(request, *model);

  RosterOptions options = request.sheets;
  if (!(options.best + options.fair).empty()) options.statistics = request.statistics;
  if (!options.columns.ignored.empty() && options.rosters.empty() && options.observed.empty())
    throw withHint("there is no sheet whose columns could be ignored",
                   {"name one with ", "roster"});
  if (!request.only.empty() && options.each.empty())
    throw withHint("there are no rows to pick from", {"play a roster's with ", "each"});
  Scenarios scenarios;
  for (auto& [name, settings] : starts) {
    Scenario::Base base{model, name.empty() ? model->name : name, settings};
    options.applyTo(base, workspace.files);
    for (const files::Field& field : typedFields(request, base)) {
      const auto key = findKey(model->inputs, field.key);
      for (const std::string& item :
           key && !field.folder.empty() ? withPathsFromFile(field, *key).items : field.items)
        withContext(field.origin, [&] { assign(base.settings, model->inputs, field.key, item); });
    }
    rows = options.axesFor(base, request.only);
    scenarios.emplace_back(std::move(base));
  }
  return scenarios;
}

/// The typed scenarios, after the pinned one if that differs. One that is not valid is left out.
Scenarios withPinned(const Request& request, Workspace& workspace, Axes& rows) {
  Scenarios scenarios = typedScenarios(request, workspace, rows);
  if (!request.pinned) return scenarios;
  Request other = request;
  other.inputs = *request.pinned;
  Scenario::Base now = *scenarios.front().base;
  Scenarios both;
  const bool isValid = Problems().attempt("", [&] {
    both = {typedScenarios(other, workspace, rows).front().variant("pinned", {})};
    both.front().alternatives().front().rules(workspace.files);
  });
  if (!isValid)
    now.notes.emplace_back("what was pinned is no whole question, so it is not compared");
  if (!isValid || changesBetween(both.front(), scenarios.front()).empty())
    return {Scenario(std::move(now))};
  scenarios.front().alternatives().front().rules(
      workspace.files);  // Its errors need no name in front.
  now.name = "now";
  both.emplace_back(std::move(now));
  return both;
}

/// Variants that are swept become one more axis of the sweep.
Scenarios swept(Scenarios variants, const Request& request, Axes axes) {
  const Scenario first = variants.front();
  for (const std::string& text : request.vary) {
    const auto assignment = splitAssignment("vary", text);
    const Axis& axis = axes.emplace_back(withContext(Phrase::naming("vary"), [&] {
      const Strings items = splitItems(assignment.second);
      const auto key = findKey(first.model().inputs, assignment.first);
      for (const std::string& item : key ? items : Strings())
        requireAbsolute(first.settings(), *key, item);
      return readAxis(*first.base, assignment.first, items);
    }));
    const auto valueIn = [&](const Scenario& each) {
      return (axis.rows.empty() ? each.base->settings : each.base->rows).get(axis.key);
    };
    if (!request.versus.empty() &&
        std::ranges::count(variants, valueIn(first), valueIn) < std::ssize(variants))
      throw InputError("{} is both varied and changed by a variant; do one or the other", axis.key);
  }
  requireFewScenarios(combinations(axes) * static_cast<double>(variants.size()));
  Scenarios all;
  for (Scenario& variant : variants) {
    const std::size_t start = all.size();
    sweep(variant, axes, all);
    // Its coordinate comes after those of rows, and before those of inputs.
    for (std::size_t i = start; variants.size() > 1 && i < all.size(); ++i) {
      std::vector<Coordinate>& place = all[i].place;
      place.insert(std::ranges::find(place, false, &Coordinate::isRow),
                   {"variant", variant.base->name, false});
    }
  }
  return all;
}

/// The scenarios to answer, each of them valid, and how they relate.
std::pair<Purpose, Scenarios> scenariosOf(const Request& request, Workspace& workspace,
                                          const JobControl& control) {
  const bool isTyped = !request.model.empty();
  const bool ranks = request.worth || request.bestOrder;
  Axes rows;
  Scenarios scenarios =
      isTyped ? withPinned(request, workspace, rows)
              : picked(loadScenarios(request.scenarioFiles(), workspace, control), request.only);
  // Files are varied and lined up as they are loaded.
  const bool hasLineup = isTyped && scenarios.front().model().lineUp != nullptr;
  const bool isVaried = hasLineup || (isTyped && !request.vary.empty()) || !rows.empty();
  const auto isOfRows = [](const Scenario& each) {
    return std::ranges::any_of(each.place, &Coordinate::isRow);
  };
  if (request.worth && !request.bestOrder && request.versus.empty() &&
      scenarios.front().base->roster && !hasLineup) {
    const Scenarios all = isVaried ? swept(scenarios, request, rows) : scenarios;
    if (std::ranges::all_of(all, isOfRows)) {
      Problems problems;
      validate(all, workspace.files, problems, control);
      problems.raise();
      return {Purpose::MeanRanking, all};
    }
  }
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
  if (!isVaried)
    given.alternatives().front().rules(
        workspace.files);  // Its own errors are not those of each variant.
  if (ranks)
    return {Purpose::Ranking, request.worth
                                  ? withTweaks(given, workspace.files, exactSolver(control))
                                  : withOrders(given)};
  if (isVaried) scenarios = swept(scenarios, request, rows);

  Problems problems;
  scenarios = linedUp(std::move(scenarios), workspace.files, problems);
  validate(scenarios, workspace.files, problems, control);
  problems.raise();
  return {isVaried                ? Purpose::Sweep
          : scenarios.size() == 1 ? Purpose::Single
                                  : Purpose::Comparison,
          std::move(scenarios)};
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
  Axes rows;
  const Scenarios typed = typedScenarios(request, workspace, rows);
  const Scenarios scenarios = linedUp(swept(typed, plain, rows), workspace.files, problems);
  problems.raise();
  return runSearch(request, scenarios, {}, workspace.files, control);
}

Study observed(const Request& request, Workspace& workspace, const JobControl& control) {
  Axes none;
  const Scenarios scenarios =
      request.model.empty()
          ? picked(loadScenarios(request.scenarioFiles(), workspace, control), request.only)
          : typedScenarios(request, workspace, none);
  if (scenarios.size() > 1 || scenarios.front().model().lineUp != nullptr)
    throw InputError("a log is tested against one scenario, and here there are several");
  Study study{Purpose::Sweep};
  const LogVerdict verdict = testLog(scenarios.front(), request, study, workspace.files, control);
  study.logs = {verdict};
  study.plan = planLogReport(request.medium);
  return study;
}

}  // namespace

LogVerdict testLog(const Scenario& scenario, const Request& request, Study& groups, Files& files,
                   const JobControl& control) {
  const Log log = Log::of(scenario, files);
  Scenarios scenarios;
  for (const Log::Group& group : log.groups) scenarios.push_back(group.scenario);
  Problems problems;
  validate(scenarios, files, problems, control);
  problems.raise();
  Request own = request;
  own.measures = log.measures;
  groups.plan.detail = Detail::Measures;
  groups.answer(scenarios, own, files, control);
  if (groups.interrupted) throw Interrupted();
  groups.throwIfAnyRefused();
  return LogVerdict::of(scenario, log, groups.answers,
                        request.falseAlarm.value_or(LogVerdict::usualFalseAlarm));
}

Study run(const Request& request, Workspace& workspace, const JobControl& control) {
  requireCompatible(request);
  if (!request.sheets.observed.empty()) return observed(request, workspace, control);
  if (!request.find.empty() || !request.until.empty()) return searched(request, workspace, control);
  const auto [purpose, scenarios] = scenariosOf(request, workspace, control);
  if (purpose == Purpose::MeanRanking)
    return meanWorth(request, scenarios, workspace.files, control);
  if (showsFairCosts(request, purpose, scenarios)) FairCosts::requirePairs(scenarios);
  if (request.table == TableKind::Matrix && Matrix::of(scenarios).empty())
    throw InputError(
        "a matrix needs one scenario with one or two varied inputs or lists of profiles");
  Study study{purpose, planReport(request, purpose, scenarios)};
  study.answer(scenarios, request, workspace.files, control);
  // What is left of a sweep may no longer make a matrix.
  const bool isPriced = showsFairCosts(request, purpose, scenarios);
  if (study.interrupted && isPriced) throw Interrupted();
  if (study.interrupted) study.plan = planReport(request, purpose, study.scenarios());
  if (isPriced) {
    study.throwIfAnyRefused();
    study.fairCosts = FairCosts::of(study.answers);
  }
  for (Answer& answer : study.answers) {
    if (answer.scenario.base->log)
      answer.description.warn("its log is tested by a check, and not here");
  }
  if (request.sort && study.answers.size() == 1)
    study.answers.front().description.warn("there is one scenario, so there is nothing to sort");
  if (request.sort) sortAnswers(study);
  return study;
}

}  // namespace oddsmith
