#include "oddsmith/analysis/drift.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "oddsmith/scenario/assignment.hpp"

namespace oddsmith {
namespace {

using Entry = Baseline::Entry;

/// A measure that is left out is always 0.
Distribution distributionOf(const Entry& entry, const std::string& measure) {
  const auto found = std::ranges::find(entry.distributions, measure, &Distribution::measure);
  return found != entry.distributions.end() ? *found : Distribution{measure, {0}, {1}};
}

std::vector<Drift::InputChange> inputChanges(const Entry& before, const Entry& after) {
  if (before.model != after.model) return {{"model", before.model->name, after.model->name}};
  std::set<std::string> keys;
  for (const Entry* entry : {&before, &after}) {
    for (const auto& [key, value] : entry->inputs) keys.insert(key);
  }
  std::vector<Drift::InputChange> changes;
  for (const std::string& key : keys) {
    const auto found = findKey(after.model->inputs, key);
    const std::string fallback(
        found && !found->input->defaultValue().empty() ? found->input->defaultValue() : "unset");
    const auto valueIn = [&](const Entry& entry) {
      return entry.inputs.contains(key) ? entry.inputs.at(key) : fallback;
    };
    if (valueIn(before) != valueIn(after))
      changes.push_back({key, valueIn(before), valueIn(after)});
  }
  return changes;
}

/// The probability that moved furthest of those that moved too far, if any did.
std::optional<Drift::Move> largestMove(const MeasureSpec& measure, const Distribution& before,
                                       const Distribution& after, double tolerance) {
  constexpr double storedDigits = 1e-12;
  std::map<std::int64_t, std::pair<double, double>> weights;
  for (std::size_t i = 0; i < before.values.size(); ++i)
    weights[before.values[i]].first = before.weights[i];
  for (std::size_t i = 0; i < after.values.size(); ++i)
    weights[after.values[i]].second = after.weights[i];

  std::optional<Drift::Move> largest;
  double furthest = 0;
  for (const auto& [value, weight] : weights) {
    const Estimate change =
        difference(share(after, weight.second, zCheck), share(before, weight.first, zCheck));
    const double certain = std::max(change.low, -change.high);
    if (certain <= tolerance + storedDigits || std::abs(change.value) <= furthest) continue;
    furthest = std::abs(change.value);
    const std::string name = fmt::format("P({}={})", measure.name, measure.nameOf(value));
    largest = {{name, share(before, weight.first), Statistic::Kind::Probability},
               {name, share(after, weight.second), Statistic::Kind::Probability}};
  }
  return largest;
}

Drift driftOf(const std::string& title, const Entry& before, const Entry& after, double tolerance) {
  Drift drift{.title = title, .kind = Drift::Kind::Moved, .changes = inputChanges(before, after)};
  if (before.model != after.model) return drift;
  const Model& model = *after.model;
  for (const MeasureSpec& measure : model.measures) {
    const auto move = largestMove(measure, distributionOf(before, measure.name),
                                  distributionOf(after, measure.name), tolerance);
    if (!move) continue;
    drift.measures.push_back(measure.name);
    if (drift.moves.empty()) drift.moves.push_back(*move);
  }
  const Statistic headline = Statistic::parse(model, model.headline);
  if (std::ranges::count(drift.measures, headline.measure) > 0 &&
      drift.moves.front().after.name != headline.name) {
    const auto figureOf = [&](const Entry& entry) {
      return Figure{headline.name, estimate(headline, distributionOf(entry, headline.measure)),
                    headline.kind};
    };
    drift.moves.insert(drift.moves.begin(), {figureOf(before), figureOf(after)});
  }
  if (drift.measures.empty()) drift.kind = Drift::Kind::Same;
  return drift;
}

}  // namespace

std::vector<Drift> driftBetween(const Baseline& before, const Baseline& after, double tolerance) {
  std::vector<Drift> drifts;
  for (const auto& [title, entry] : after.entries) {
    const auto recorded = before.entries.find(title);
    drifts.push_back(recorded == before.entries.end()
                         ? Drift{title, Drift::Kind::New}
                         : driftOf(title, recorded->second, entry, tolerance));
  }
  for (const auto& [title, entry] : before.entries) {
    if (!after.entries.contains(title)) drifts.push_back({title, Drift::Kind::Gone});
  }
  return drifts;
}

}  // namespace oddsmith
