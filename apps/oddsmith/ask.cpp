#include "ask.hpp"

#include <algorithm>

#include "oddsmith/scenario/assignment.hpp"
#include "oddsmith/scenario/sweep.hpp"
#include "oddsmith/scenario/variants.hpp"
#include "request.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

Settings typedSettings(const Model& model, const Arguments& arguments) {
  Settings settings;
  for (const Input& input : model.inputs) {
    for (const std::string& text : arguments.all(input.name))
      assign(settings, model.inputs, input.name, text);
  }
  if (arguments.operands.empty()) return settings;
  if (!settings.get(model.positional).empty())
    throw InputError("{} is given twice; give it once", model.positional);
  assign(settings, model.inputs, model.positional, joined(arguments.operands, " "));
  return settings;
}

/// Variants that are swept become one more axis of the sweep.
Scenarios swept(Scenarios variants, const Words& varies, bool areVersus) {
  Axes axes;
  for (const std::string& text : varies) {
    const auto assignment = splitAssignment("--vary", text);
    axes.push_back(withContext("--vary", [&] {
      const InputTable& table = variants.front().model().inputs;
      const Words items = splitItems(assignment.second);
      for (const std::string& item : items)
        requireAbsolute(variants.front().settings(), resolveKey(table, assignment.first), item);
      return Axis::read(table, assignment.first, items);
    }));
  }
  for (const Axis& axis : axes) {
    const auto valueIn = [&](const Scenario& each) { return each.base->settings.get(axis.key); };
    if (areVersus &&
        std::ranges::count(variants, valueIn(variants.front()), valueIn) < std::ssize(variants))
      throw InputError("--vary and --versus both change {}; leave it to one of them", axis.key);
  }
  requireFewScenarios(combinations(axes) * static_cast<double>(variants.size()));
  Scenarios all;
  for (Scenario& variant : variants) {
    if (variants.size() > 1) variant.place.push_back({"variant", variant.base->name, false});
    sweep(variant, axes, all);
  }
  return all;
}

Exit report(const Request& request, Study::Kind kind, const Scenarios& scenarios) {
  Problems problems;
  validate(scenarios, problems, interruption());
  problems.raise();
  return request.report(kind, scenarios);
}

/// Answers what the options ask about one scenario, or about those of a link that compares some.
Exit inquire(const Request& request, const Arguments& arguments, Scenarios variants,
             const Words& varies) {
  const Scenario scenario = variants.front();
  const Words changes = arguments.all("versus");
  if (variants.size() > 1 && (request.makesVariants || !changes.empty()))
    throw InputError("this link is a comparison already, so it takes no other variants");
  if (request.makesVariants) {
    const bool orders = request.options.changed("best-order");
    if (!changes.empty() || !varies.empty() || (orders && request.options.flag("worth"))) {
      throw InputError("--{} makes its own variants, so it goes without the other what-if options",
                       orders ? "best-order" : "worth");
    }
    scenario.model().describe(scenario.inputs());
    return request.report(Study::Kind::Ranking,
                          orders ? withOrders(scenario) : withNudges(scenario));
  }
  if (!changes.empty()) variants = withChanges(scenario, changes);
  if (!varies.empty())
    return report(request, Study::Kind::Sweep, swept(variants, varies, !changes.empty()));
  scenario.model().describe(scenario.inputs());  // Its own errors are not those of each variant.
  return report(request, variants.size() == 1 ? Study::Kind::Question : Study::Kind::Comparison,
                variants);
}

}  // namespace

Exit ask(const Command& command, const Arguments& arguments) {
  const Model& model = *command.model;
  const Words link = arguments.all("link");
  auto starts = link.empty() ? std::vector{std::pair(std::string(), Settings())}
                             : withContext("--link", [&] { return model.readLink(link.front()); });
  const Request request(command, arguments);
  Scenarios scenarios;
  for (auto& [name, settings] : starts) {
    settings.apply(typedSettings(model, arguments));
    scenarios.emplace_back(Scenario::Base{.model = &model,
                                          .name = name.empty() ? model.name : name,
                                          .settings = settings,
                                          .files = request.files});
  }
  return inquire(request, arguments, scenarios, arguments.all("vary"));
}

Exit run(const Command& command, const Arguments& arguments) {
  const Request request(command, arguments);
  const Scenarios scenarios = request.loadOperands(arguments);
  if (!request.makesVariants && arguments.all("versus").empty())
    return request.report(Study::Kind::Sweep, scenarios);
  if (scenarios.size() > 1)
    throw InputError("variants are made of one scenario, and here there are {}", scenarios.size());
  return inquire(request, arguments, scenarios, {});
}

}  // namespace oddsmith::cli
