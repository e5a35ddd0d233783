#include "oddsmith/study/variants.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "oddsmith/model/assignment.hpp"

namespace oddsmith {
namespace {

Scenarios startingWith(const Scenario& scenario) {
  return {scenario.variant(
      scenario.title() == scenario.model().name ? "as given" : scenario.title(), {})};
}

void addTweaks(const Scenario& scenario, const Inputs& inputs, Files& files, Scenarios& out) {
  for (const Input& input : inputs.table()) {
    if (input.type.members) {
      for (const Inputs& group : input.type.mostRepeats == 0 ? std::vector{inputs.group(input.name)}
                                                             : inputs.groups(input.name)) {
        addTweaks(scenario, group, files, out);
      }
    }
    if (!input.type.tweaks || inputs.text(input.name).empty()) continue;
    const std::string key = inputs.keyOf(input.name);
    for (const Tweak& tweak : input.type.tweaks(inputs.text(input.name))) {
      Problems().attempt("", [&] {
        Settings change;
        assign(change, scenario.model().inputs, key, tweak.value);
        Scenario variant = scenario.variant(key + ' ' + tweak.label, change);
        variant.rules(files);
        out.push_back(std::move(variant));
      });
    }
  }
}

}  // namespace

Scenarios withChanges(const Scenario& scenario, const Strings& groups) {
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

Scenarios withTweaks(const Scenario& scenario, Files& files) {
  Scenarios all = startingWith(scenario);
  addTweaks(scenario, scenario.inputs(), files, all);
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
  std::set<Strings> seen;
  std::vector<std::size_t> order(groups.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    Settings changes = cleared;
    Strings numbers;
    Strings contents;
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

void validate(const Scenarios& scenarios, Files& files, Problems& problems,
              const JobControl& control) {
  const Scenario::Base* failed = nullptr;
  for (const Scenario& scenario : scenarios) {
    control.throwIfStopped();
    if (scenario.base.get() == failed) continue;
    if (!problems.attempt(scenario.context(), [&] { scenario.rules(files); }))
      failed = scenario.base.get();
  }
}

}  // namespace oddsmith
