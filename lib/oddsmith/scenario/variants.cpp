#include "oddsmith/scenario/variants.hpp"

#include <algorithm>

#include "oddsmith/scenario/assignment.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {
namespace {

Scenarios startingWith(const Scenario& scenario) {
  return {scenario.variant(
      scenario.title() == scenario.model().name ? "as given" : scenario.title(), {})};
}

void addNudges(const Scenario& scenario, const Inputs& inputs, Scenarios& out) {
  for (const Input& input : inputs.table()) {
    if (input.kind.members) {
      for (const Inputs& group : input.kind.mostRepeats == 0 ? std::vector{inputs.group(input.name)}
                                                             : inputs.groups(input.name)) {
        addNudges(scenario, group, out);
      }
    }
    if (!input.kind.nudges || inputs.text(input.name).empty()) continue;
    const std::string key = inputs.keyOf(input.name);
    for (const Nudge& nudge : input.kind.nudges(inputs.text(input.name))) {
      Problems().attempt("", [&] {
        Settings change;
        assign(change, scenario.model().inputs, key, nudge.value);
        Scenario variant = scenario.variant(key + ' ' + nudge.label, change);
        variant.model().describe(variant.inputs());
        out.push_back(std::move(variant));
      });
    }
  }
}

}  // namespace

Scenarios withChanges(const Scenario& scenario, const Words& groups) {
  Scenarios all = startingWith(scenario);
  for (const std::string& group : groups) {
    // The changes go on top of the scenario, so that one more group of a list comes after its own.
    Settings changed = scenario.settings();
    withContext("--versus", [&] { assignGroup(changed, scenario.model().inputs, group); });
    all.push_back(scenario.variant(std::string(trimmed(group)), changed));
  }
  return all;
}

Scenarios withNudges(const Scenario& scenario) {
  Scenarios all = startingWith(scenario);
  addNudges(scenario, scenario.inputs(), all);
  return all;
}

void validate(const Scenarios& scenarios, Problems& problems) {
  const Scenario::Base* failed = nullptr;
  for (const Scenario& scenario : scenarios) {
    if (scenario.base.get() == failed) continue;
    if (!problems.attempt(scenario.context(),
                          [&] { scenario.model().describe(scenario.inputs()); }))
      failed = scenario.base.get();
  }
}

}  // namespace oddsmith
