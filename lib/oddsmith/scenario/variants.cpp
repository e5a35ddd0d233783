#include "oddsmith/scenario/variants.hpp"

#include <algorithm>
#include <numeric>
#include <set>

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
    withContext("--versus", [&] {
      assignGroup(changed, scenario.model().inputs, group);
      for (const auto& [name, value] : splitGroup(group))
        requireAbsolute(scenario.settings(), resolveKey(scenario.model().inputs, name),
                        value.value_or(""));
    });
    all.push_back(scenario.variant(std::string(trimmed(group)), changed));
  }
  return all;
}

Scenarios withNudges(const Scenario& scenario) {
  Scenarios all = startingWith(scenario);
  addNudges(scenario, scenario.inputs(), all);
  return all;
}

Scenarios withOrders(const Scenario& scenario) {
  const std::string& name = scenario.model().sequence;
  if (name.empty()) throw InputError("{} has nothing to put in order", scenario.model().name);
  const std::vector<Inputs> groups = scenario.inputs().groups(name);
  if (groups.size() > maxOrdered)
    throw InputError("--best-order ranks the orders of up to {}, not {}", counted(maxOrdered, name),
                     groups.size());
  Settings cleared;
  for (const auto& [key, value] : scenario.settings()) {
    if (key.starts_with(name + '.')) cleared.set(key, "");
  }

  Scenarios all;
  std::set<Words> seen;
  std::vector<std::size_t> order(groups.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    Settings changes = cleared;
    Words numbers;
    Words contents;
    for (const std::size_t index : order) {
      numbers.push_back(std::to_string(index + 1));
      contents.push_back(groupText(groups[index].settings()));
      for (const auto& [key, value] : groups[index].settings())
        changes.set(fmt::format("{}.{}.{}", name, numbers.size(), key), value);
    }
    if (seen.insert(contents).second)
      all.push_back(scenario.variant(
          fmt::format("order {}{}", joined(numbers, "-"), all.empty() ? " (as given)" : ""),
          changes));
  } while (std::next_permutation(order.begin(), order.end()));
  return all;
}

void validate(const Scenarios& scenarios, Problems& problems, const Watch& watch) {
  const Scenario::Base* failed = nullptr;
  for (const Scenario& scenario : scenarios) {
    watch.throwIfStopped();
    if (scenario.base.get() == failed) continue;
    if (!problems.attempt(scenario.context(),
                          [&] { scenario.model().describe(scenario.inputs()); }))
      failed = scenario.base.get();
  }
}

}  // namespace oddsmith
