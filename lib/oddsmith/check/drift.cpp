#include "oddsmith/check/drift.hpp"

#include <algorithm>
#include <cmath>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

using Entry = Baseline::Entry;
using Texts = std::map<std::string, std::string>;

/// What a baseline leaves out stands at its default.
std::string shownValue(const Model& model, const Texts& texts, const std::string& key,
                       const Texts& others) {
  if (texts.contains(key)) return texts.at(key);
  const auto found = findKey(model.inputs, key);
  const std::string defaultValue(found ? found->input->defaultOrEmpty() : "");
  return defaultValue.empty() || defaultValue == others.at(key) ? "unset" : defaultValue;
}

void addChanges(Drift& drift, const Model& model, const Texts& before, const Texts& after) {
  Texts all = before;
  all.insert(after.begin(), after.end());
  for (const auto& [key, unused] : all) {
    Drift::InputChange change{key, shownValue(model, before, key, after),
                              shownValue(model, after, key, before)};
    if (change.before != change.after) drift.changes.push_back(std::move(change));
  }
}

/// Tells each change by its cell, where the same row of a roster gives that input in both.
void nameRows(Drift& drift, const Entry& before, const Entry& after) {
  for (Drift::InputChange& change : drift.changes) {
    std::string column = change.key;
    // The places are in order, so one inside another comes after it.
    for (const auto& [place, row] : after.rows) {
      const bool isInside = change.key.starts_with(place + '.');
      if (!after.model->isIn(place, change.key)) continue;
      const auto earlier = before.rows.find(place);
      if (earlier == before.rows.end() || earlier->second != row) break;
      change.row = row;
      column = isInside ? change.key.substr(place.size() + 1) : change.key;
    }
    change.key = column;
  }
}

/// A measure that is no longer taken counts as always 0.
Distribution distributionOf(const Entry& entry, const std::string& measure) {
  const Distribution* found = findIn(entry.distributions, measure);
  return found != nullptr ? *found : Distribution::alwaysZero(measure, 0);
}

Figure figureIn(const Entry& entry, const Statistic& statistic, double z = z95) {
  if (!entry.missingReason.empty())
    return {.name = statistic.name,
            .function = statistic.function,
            .missingReason = entry.missingReason};
  return Figure::of(statistic, distributionOf(entry, statistic.measure), z);
}

void addMove(Drift& drift, const Entry& before, const Entry& after, const Statistic& statistic) {
  const auto isIt = [&](const Drift::Move& move) { return move.after.name == statistic.name; };
  if (std::ranges::none_of(drift.moves, isIt))
    drift.moves.push_back(
        {figureIn(before, statistic), figureIn(after, statistic),
         statistic.name == after.model->headline.name ||
             std::ranges::count(after.model->figures, statistic.name, &Statistic::name) > 0});
}

void compareMeasures(Drift& drift, const Entry& before, const Entry& after, double tolerance) {
  const Model& model = *after.model;
  const Statistic& headline = model.headline;
  if (!before.missingReason.empty() || !after.missingReason.empty()) {
    if (before.missingReason != after.missingReason && headline.isOfOneMeasure())
      addMove(drift, before, after, headline);
    return;
  }
  std::vector<Statistic> moved;
  for (const MeasureSpec& measure : model.measures) {
    const Distribution* recorded = findIn(before.distributions, measure.name);
    const Distribution* now = findIn(after.distributions, measure.name);
    if (recorded == nullptr && now != nullptr && !contains(drift.lostMeasures, measure.name)) {
      // A built-in model gains measures from its inputs, and from one release to the next.
      if (Catalog::isGameFile(model.name)) {
        drift.gained.push_back(measure.name);
      } else if (now->values != std::vector<std::int64_t>{0}) {
        drift.unguarded.push_back(measure.name);
      }
    }
    if (recorded == nullptr) continue;
    const Shift shift =
        findShift(measure, *recorded, distributionOf(after, measure.name), tolerance);
    if (!shift) continue;
    if (measure.name == headline.measure && headline.isOfOneMeasure())
      addMove(drift, before, after, headline);
    for (const Statistic& figure : model.figures) {
      if (!figure.isNamed && figure.isOfOneMeasure() && figure.measure == measure.name)
        addMove(drift, before, after, figure);
    }
    if (drift.measures.empty() && shift.inMean) moved.push_back(Statistic::meanOf(measure));
    if (drift.measures.empty() && shift.chance) moved.push_back(*shift.chance);
    drift.measures.push_back(measure.name);
  }
  for (const Statistic& statistic : moved) addMove(drift, before, after, statistic);
}

/// The statistic under such a figure is guarded by its measure, which leaves the scale, and in a
/// ranking what the figure is counted from.
void compareScaledFigures(Drift& drift, const Entry& before, const Entry& after, double tolerance) {
  constexpr double storedDigits = 1e-11;
  for (const auto& [name, old] : before.figures) {
    const auto now = after.figures.find(name);
    const Figure was{.name = name, .estimate = {old.value, old.value, old.value}};
    if (now == after.figures.end()) {
      drift.moves.push_back({was, {.name = name, .missingReason = "unset"}});
    } else if (std::abs(now->second.scale / old.scale - 1) > tolerance + storedDigits ||
               (after.model->ranksRows && before.trials + after.trials == 0 &&
                std::abs(now->second.value - old.value) >
                    (tolerance + storedDigits) * std::max(1.0, std::abs(old.value)))) {
      drift.moves.push_back(
          {was,
           {.name = name, .estimate = {now->second.value, now->second.value, now->second.value}}});
    }
  }
  for (const auto& [name, figure] : after.figures) {
    if (!before.figures.contains(name)) drift.unguarded.push_back(name);
  }
}

/// Numbers an entry's outcomes as a model now does, and returns the measures that it no longer can.
Strings renumber(Entry& entry, const Model& model) {
  Strings lost;
  std::erase_if(entry.distributions, [&](Distribution& each) {
    const MeasureSpec& old = entry.model->measure(each.measure);
    const MeasureSpec* measure = model.findMeasure(each.measure);
    std::map<std::int64_t, double> weights;
    for (std::size_t i = 0; measure != nullptr && i < each.values.size(); ++i) {
      if (const auto value = measure->valueOf(old.nameOf(each.values[i])))
        weights[*value] = each.weights[i];
    }
    const bool isLost = weights.size() < each.values.size();
    if (isLost) lost.push_back(each.measure);
    each = {.measure = each.measure, .trials = each.trials};
    for (const auto& [value, weight] : weights) {
      each.values.push_back(value);
      each.weights.push_back(weight);
    }
    return isLost;
  });
  return lost;
}

bool hasMoved(const Figure& before, const Figure& after, double tolerance) {
  if (!before.hasValue() || !after.hasValue()) return before.missingReason != after.missingReason;
  constexpr double storedDigits = 1e-11;
  const Estimate change = difference(after.estimate, before.estimate);
  const double allowed =
      (tolerance + storedDigits) * std::max(1.0, std::abs(before.estimate.value));
  return change.low > allowed || change.high < -allowed;
}

/// Whether the distributions of an entry's measures settle this statistic.
bool followsFromMeasures(const Entry& entry, const std::string& statistic) {
  bool follows = false;
  Problems().attempt("",
                     [&] { follows = Statistic::parse(*entry.model, statistic).isOfOneMeasure(); });
  return follows;
}

/// A joint statistic can move while each measure stays as it was, so its own value is compared.
void compareJointStatistics(Drift& drift, const Entry& before, const Entry& after,
                            double tolerance) {
  std::map<std::string, Figure> shown = after.named;
  for (const auto& [text, each] : after.expected) shown.emplace(each.figure.name, each.figure);
  if (after.headline) shown.emplace(after.headline->name, *after.headline);
  for (const auto& [name, now] : shown) {
    if (followsFromMeasures(after, name)) continue;
    const std::optional<Figure> was = recordedFigure(before, name);
    if (!was) {
      const bool isNewHeadline = before.headline && after.headline && after.headline->name == name;
      (isNewHeadline ? drift.gained : drift.unguarded).push_back(name);
    } else if (!was->needsMoreTrials && !now.needsMoreTrials && hasMoved(*was, now, tolerance)) {
      drift.moves.insert(drift.moves.begin(), {*was, now});
    }
  }
}

/// These are for the reviewer. They fail no comparison with a baseline.
void compareExpectations(Drift& drift, const Entry& before, const Entry& after, double tolerance) {
  for (const auto& [text, now] : after.expected) {
    const auto old = before.expected.find(text);
    const std::optional<Figure> was = recordedFigure(before, now.figure.name);
    if (old == before.expected.end() && before.fromFiles) drift.expectationsAdded.push_back(text);
    if (!now.isMet || (was && hasMoved(*was, now.figure, tolerance)) ||
        (old != before.expected.end() && !old->second.isMet))
      drift.expected.push_back({text, was, now.figure, now.isMet});
  }
  for (const auto& [text, old] : before.expected) {
    if (!after.expected.contains(text)) drift.expectationsRemoved.push_back(text);
  }
}

Drift driftOf(const std::string& title, Entry before, const Entry& after, double tolerance) {
  Drift drift{.title = title, .status = Drift::Status::Moved};
  // A game's file may be renamed, and is then compared as any other version of its rules.
  const Strings models{before.model->name, after.model->name};
  if (models[0] != models[1]) drift.changes = {{"model", models[0], models[1]}};
  const bool isOtherModel =
      models[0] != models[1] && !std::ranges::all_of(models, Catalog::isGameFile);
  addChanges(drift, *after.model, before.inputs, after.inputs);
  nameRows(drift, before, after);
  if (before.fromFiles)
    addChanges(drift, *after.model, *before.fromFiles, after.fromFiles.value_or(Texts()));
  drift.mayBeInFile = !before.fromFiles && after.fromFiles != Texts();
  drift.mayBeInFile |= std::erase_if(drift.changes, [](const Drift::InputChange& change) {
                         return change.key == Description::pointsKey && change.before == "unset";
                       }) > 0;
  drift.rulesChanged = std::erase_if(drift.changes, [](const Drift::InputChange& change) {
                         return change.key == Description::rulesKey;
                       }) > 0;
  compareExpectations(drift, before, after, tolerance);
  if (before.model != after.model) drift.lostMeasures = renumber(before, *after.model);
  compareMeasures(drift, before, after, tolerance);
  compareScaledFigures(drift, before, after, tolerance);
  compareJointStatistics(drift, before, after, tolerance);
  if (isOtherModel || !drift.moves.empty() || !drift.lostMeasures.empty() || !drift.gained.empty())
    return drift;
  const bool isCoarse = before.trials != 0 && before.trials < Baseline::leastTrials;
  drift.status =
      isCoarse && !drift.changes.empty() ? Drift::Status::TooCoarse : Drift::Status::Same;
  return drift;
}

}  // namespace

std::optional<Figure> recordedFigure(const Entry& entry, const std::string& statistic) {
  for (const auto& [text, each] : entry.expected) {
    if (each.figure.name == statistic) return each.figure;
  }
  if (entry.named.contains(statistic)) return entry.named.at(statistic);
  if (entry.headline && entry.headline->name == statistic && !followsFromMeasures(entry, statistic))
    return entry.headline;
  if (const auto named = entry.figures.find(statistic); named != entry.figures.end()) {
    const double value = named->second.value;
    return Figure{.name = statistic, .estimate = {value, value, value}};
  }
  Statistic parsed;
  if (!Problems().attempt("", [&] { parsed = Statistic::parse(*entry.model, statistic); }) ||
      !parsed.isOfOneMeasure() || parsed.isNamed)
    return std::nullopt;
  return figureIn(entry, parsed, zCheck);
}

std::vector<Drift> driftBetween(const Baseline& before, const Baseline& after, double tolerance) {
  std::vector<Drift> drifts;
  for (const auto& [title, entry] : after.entries) {
    const auto recorded = before.entries.find(title);
    drifts.push_back(recorded == before.entries.end()
                         ? Drift{title, Drift::Status::New}
                         : driftOf(title, recorded->second, entry, tolerance));
  }
  for (const auto& [title, entry] : before.entries) {
    if (!after.entries.contains(title)) drifts.push_back({title, Drift::Status::Gone});
  }
  return drifts;
}

}  // namespace oddsmith
