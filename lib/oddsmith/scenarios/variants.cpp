#include "oddsmith/scenarios/variants.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/roster_options.hpp"

namespace oddsmith {
namespace {

Scenarios startingWith(const Scenario& scenario) {
  return {scenario.variant(
      scenario.title() == scenario.model().name ? "as given" : scenario.title(), {})};
}

Scenarios ofComparison(const Scenario& scenario, const Model::Comparison& comparison) {
  Scenarios all;
  for (const auto& [name, changes] : comparison.variants(scenario.inputs())) {
    Scenario::Base base = *scenario.variant(name, changes).base;
    if (base.statistics.empty()) base.statistics = comparison.statistics;
    base.isOfAComparison = true;
    all.emplace_back(std::move(base));
  }
  return all;
}

class Tweaker {
 public:
  Tweaker(const Scenario& scenario, Files& files, const Solver& solver)
      : scenario_(scenario), files_(files) {
    const std::unique_ptr<Rules> rules = scenario.rules(files);
    rules->settle(solver);
    inForce_ = rules->describe().inForce;
  }

  Scenarios all() {
    variants_ = startingWith(scenario_);
    addTweaks(scenario_.inputs());
    Scenario::Base given = *variants_.front().base;
    Strings names;
    for (const Input* input : leftOut_) {
      if (contains(sectionsInUse_, input->section)) addOnce(names, input->name);
    }
    if (!names.empty())
      given.notes.push_back(
          fmt::format("the ranking leaves out {}; compare their values instead", listed(names)));
    variants_.front() = Scenario(std::move(given));
    return std::move(variants_);
  }

 private:
  void addTweaks(const Inputs& inputs) {
    for (const Input& input : inputs.table()) {
      if (!input.type.members) {
        addTweaks(inputs, input);
        continue;
      }
      for (const Inputs& group : input.type.mostRepeats == 0 ? std::vector{inputs.group(input.name)}
                                                             : inputs.groups(input.name))
        addTweaks(group.inheriting(inputs, input.type.inherited));
    }
  }

  void addTweaks(const Inputs& inputs, const Input& input) {
    const std::string key = inputs.keyOf(input.name);
    if (scenario_.base->best && scenario_.base->best->key == key) return;
    const bool isDerived =
        !inputs.given(input.name) && std::ranges::count(inForce_, key, &Settings::Entry::first) > 0;
    const std::string_view value = isDerived ? inForce_.get(key) : inputs.text(input.name);
    const std::size_t before = variants_.size();
    for (const Tweak& tweak :
         input.type.tweaks && !value.empty() ? input.type.tweaks(value) : std::vector<Tweak>()) {
      Problems().attempt("", [&] {
        Settings change;
        assign(change, scenario_.model().inputs, key, tweak.value);
        Scenario variant = scenario_.variant(key + ' ' + tweak.label, change);
        for (const Scenario& each : variant.alternatives()) each.rules(files_);
        variants_.push_back(std::move(variant));
      });
    }
    const bool isWord = !input.type.choices.empty() && input.type.tweaks == nullptr;
    if (variants_.size() == before &&
        (isWord ||
         (input.type.tweaks && (isDerived || (value.empty() && !input.type.choices.empty())))))
      leftOut_.push_back(&input);
    if (variants_.size() > before || inputs.given(input.name))
      addOnce(sectionsInUse_, input.section);
  }

  const Scenario& scenario_;
  Files& files_;
  Settings inForce_;
  Scenarios variants_;
  std::vector<const Input*> leftOut_;
  Strings sectionsInUse_;  ///< The headings of inputs that are given or ranked.
};

}  // namespace

Scenarios withChanges(const Scenario& scenario, const Strings& groups) {
  for (const Model::Comparison& each : scenario.model().comparisons) {
    if (std::ranges::count(groups, each.name, normalName) == 0) continue;
    if (groups.size() == 1) return ofComparison(scenario, each);
    throw InputError(
        Diagnostic{.context = {Phrase::naming("versus")},
                   .message = each.name + " is a whole comparison, so it takes no other variants"});
  }
  Scenarios all = startingWith(scenario);
  for (const std::string& group : groups) {
    // The changes go on top of the scenario, so that one more group of a list comes after its own.
    Scenario::Base changed = *scenario.variant("", {}).base;
    withContext(Phrase::naming("versus"), [&] {
      Settings plain;
      for (const auto& [name, value] : splitGroup(group)) {
        if (assignRow(changed, name, value.value_or(""))) continue;
        plain.set(name, value.value_or("true"));
        // A word alone may be the rest of a value with no quotes, which `assignGroup` explains.
        if (!value && !findKey(scenario.model().inputs, name)) continue;
        const InputKey key = resolveKey(scenario.model().inputs, name);
        requireAbsolute(scenario.settings(), key, value.value_or(""));
        if (changed.best && key.key == changed.best->key) changed.best = nullptr;
      }
      const bool hasRow =
          std::ranges::distance(plain) < std::ssize(splitGroup(group)) && changed.roster;
      assignGroup(changed.settings, scenario.model().inputs, hasRow ? groupText(plain) : group);
    });
    all.push_back(Scenario(std::move(changed)).variant(std::string(trimmed(group)), {}));
  }
  return all;
}

Settings changesBetween(const Scenario& base, const Scenario& other) {
  const Settings before = base.settings();
  const Settings after = other.settings();
  Settings changes;
  for (const Settings* side : {&after, &before}) {
    for (const auto& entry : *side) {
      const auto key = findKey(other.model().inputs, entry.first);
      const auto valueIn = [&](const Settings& all) {
        const std::string_view value = all.get(entry.first);
        return std::string(value.empty() && key ? key->input->defaultOrEmpty() : value);
      };
      if (valueIn(before) != valueIn(after)) changes.set(entry.first, valueIn(after));
    }
  }
  return changes;
}

Scenarios withTweaks(const Scenario& scenario, Files& files, const Solver& solver) {
  return Tweaker(scenario, files, solver).all();
}

Scenarios withOrders(const Scenario& scenario) {
  const std::string& name = scenario.model().sequence;
  if (name.empty()) throw InputError("{} has nothing to put in order", scenario.model().name);
  const std::vector<Inputs> groups = scenario.inputs().groups(name);
  if (groups.size() > maxOrdered)
    throw InputError("the best order can be found for up to {}, not {}", counted(maxOrdered, name),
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
    if (!problems.attempt(scenario.context(), [&] {
          for (const Scenario& each : scenario.alternatives()) each.rules(files);
        }))
      failed = scenario.base.get();
  }
}

}  // namespace oddsmith
