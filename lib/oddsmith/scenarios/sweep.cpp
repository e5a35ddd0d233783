#include "oddsmith/scenarios/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

constexpr double stepRounding = 1e-9;

/// The values of `first..last:step`, or else the item itself.
Strings expandRange(const std::string& item) {
  const std::size_t dots = item.find("..");
  if (dots == std::string::npos) {
    const std::string plain = replaced(replaced(item, "\u2013", "-"), "\u2212", "-");
    const std::size_t dash = plain.find('-', 1);
    if (dash != std::string::npos && readShare(plain.substr(0, dash)) &&
        readShare(plain.substr(dash + 1)))
      throw InputError("{} subtracts; write a range as {}..{}", inQuotes(item),
                       plain.substr(0, dash), plain.substr(dash + 1));
    return {item};
  }
  const Steps steps = Steps::read(item);
  requireFewScenarios(steps.count());
  Strings values;
  for (std::size_t i = 0; i < static_cast<std::size_t>(steps.count()); ++i)
    values.push_back(steps.textAt(i));
  return values;
}

/// The same entrants, each on the other side. One that is on both sides already is told apart.
Lineup reversed(Lineup& lineup) {
  for (Lineup::Entrant& each : lineup.across.entrants) {
    while (std::ranges::count(lineup.down.entrants, each.label, &Lineup::Entrant::label) > 0)
      each.label += " (theirs)";
  }
  Lineup back{{lineup.down.axis, lineup.across.entrants},
              {lineup.across.axis, lineup.down.entrants},
              lineup.notes};
  for (const auto& [side, other] :
       {std::pair(&back.down, &back.across), {&back.across, &back.down}}) {
    for (Lineup::Entrant& each : side->entrants) {
      Settings moved;
      for (const auto& [key, value] : each.settings)
        moved.set(key == other->axis ? side->axis : key, value);
      each.settings = moved;
    }
  }
  return back;
}

/// A row gives what the scenario does not give itself.
Scenario withRows(const Scenario& scenario,
                  const std::vector<std::pair<const Axis*, std::size_t>>& chosen) {
  Scenario::Base base = *scenario.base;
  std::vector<Coordinate> place = scenario.place;
  Strings names;
  for (const auto& [axis, index] : chosen) {
    const Axis::Row& row = axis->rows[index];
    base.settings.underlay(row.settings);
    base.rows.apply(row.rows);
    for (const std::string& note : row.notes) addOnce(base.notes, note);
    if (base.pricing) base.costs.push_back(row.cost);
    place.push_back({axis->key, names.emplace_back(axis->values[index]), false, true});
  }
  if (base.family.empty()) base.family = base.model->name;
  base.name = (base.name == base.model->name ? "" : base.name + ": ") + joined(names, " vs ");
  Scenario made(std::move(base));
  made.place = std::move(place);
  return made;
}

void addPairings(const Scenario& scenario, const Lineup& lineup, Scenarios& out) {
  const auto& [down, across, notes] = lineup;
  requireFewScenarios(
      static_cast<double>(out.size() + down.entrants.size() * across.entrants.size()));
  for (const Lineup::Entrant& one : down.entrants) {
    for (const Lineup::Entrant& other : across.entrants) {
      Scenario::Base base = *scenario.base;
      if (base.family.empty()) base.family = base.model->name;
      base.name = fmt::format("{}{} vs {}", base.name == base.model->name ? "" : base.name + ": ",
                              one.label, other.label);
      base.settings.apply(one.settings);
      base.settings.apply(other.settings);
      base.legend.set(down.axis, one.details);
      base.legend.set(across.axis, other.details);
      base.notes = notes;
      if (base.pricing) base.costs = {one.cost, other.cost};
      std::vector<Coordinate>& place = out.emplace_back(std::move(base)).place;
      place = {{down.axis, one.label, false}, {across.axis, other.label, false}};
      std::ranges::copy_if(scenario.place, std::back_inserter(place), [&](const Coordinate& each) {
        return each.axis != lineup.down.axis && each.axis != lineup.across.axis;
      });
    }
  }
}

}  // namespace

Steps Steps::read(const std::string& text, double usualStep) {
  const std::size_t dots = std::min(text.find(".."), text.size());
  const std::size_t colon = text.find(':', dots);
  const auto number = [&](std::size_t start, std::size_t end) {
    std::string part = replaced(text.substr(std::min(start, text.size()), end - start), "%", "");
    if (part.ends_with('+')) part.pop_back();  // As in 2+..6+.
    return readDecimal(part);
  };
  const auto first = number(0, dots);
  const auto last = number(dots + 2, colon);
  const auto step = colon == std::string::npos ? usualStep : number(colon + 1, std::string::npos);
  if (!first || !last || !step || *step <= 0)
    throw InputError("{} is not a range; write one as 0..3, or with a positive step as 0..50:10",
                     inQuotes(text));
  return {*first, *last, *step, text.find('%') != std::string::npos};
}

double Steps::count() const { return std::floor(std::abs(last - first) / step + stepRounding) + 1; }

double Steps::at(std::size_t index) const {
  const double value = first + std::copysign(static_cast<double>(index) * step, last - first);
  return std::abs(value) < stepRounding ? 0 : value;
}

std::string Steps::textAt(std::size_t index) const {
  return fmt::format("{:.12g}{}", at(index), isPercent ? "%" : "");
}

Axis Axis::read(const InputTable& table, std::string_view key, const Strings& items) {
  const InputKey found = resolveKey(table, key);
  const InputType& type = found.input->type;
  if (type.members) {
    throw InputError("{} is a group; without a roster, vary one of its inputs, such as {}.{}{}",
                     found.key, found.input->name, type.mostRepeats == 0 ? "" : "1.",
                     type.members->front().name);
  }
  if (items.empty()) throw InputError("{} has no values to vary over", found.key);
  Axis axis{found.key};
  std::set<std::string> seen;
  const bool hasOwnDots =
      type.shape == InputType::Shape::Range || type.shape == InputType::Shape::Path;
  const bool isDefaultAgain =
      found.input->isRequired() || contains(items, found.input->defaultOrEmpty());
  for (const std::string& item : items) {
    if (item.empty() && &item == &items.back() && !found.input->defaultValue.empty() &&
        isDefaultAgain)
      continue;
    for (const std::string& text : hasOwnDots ? Strings{item} : expandRange(item)) {
      Settings one;
      assign(one, table, found.key, text);
      axis.values.emplace_back(one.get(found.key));
      if (!seen.insert(axis.values.back()).second)
        throw InputError("{} has the value {} twice", found.key, inQuotes(text));
    }
    requireFewScenarios(static_cast<double>(axis.values.size()));
  }
  return axis;
}

double combinations(const Axes& axes) {
  double count = 1;
  for (const Axis& axis : axes) count *= static_cast<double>(axis.values.size());
  return count;
}

void requireFewScenarios(double count) {
  if (count <= maxScenarios) return;
  throw InputError(
      "that makes {:.7g} scenarios, and the limit is {}; vary less, or in larger steps", count,
      withThousands(maxScenarios));
}

void sweep(const Scenario& scenario, const Axes& axes, Scenarios& out) {
  const double count = combinations(axes);
  requireFewScenarios(static_cast<double>(out.size()) + count);
  for (const Axis& axis : axes) {
    if (std::ranges::count(axes, axis.key, &Axis::key) > 1)
      throw InputError("{} is varied twice", axis.key);
  }
  const std::shared_ptr<const BestOf>& best = scenario.base->best;
  if (best && std::ranges::count(axes, best->key, &Axis::key) > 0)
    throw InputError("{} is both varied and left to take its best value; do one or the other",
                     best->key);
  requireFewScenarios(count * static_cast<double>(best ? best->values.size() : 1));
  std::vector<const Axis*> ordered;
  for (const Axis& axis : axes) ordered.push_back(&axis);
  std::ranges::stable_sort(ordered, {}, [](const Axis* axis) { return axis->rows.empty(); });

  std::vector<std::pair<const Axis*, std::size_t>> rows;
  Scenario start = scenario;
  for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
    std::vector<std::pair<const Axis*, std::size_t>> ownRows;
    std::vector<Coordinate> inputs;
    auto stride = static_cast<std::size_t>(count);
    for (const Axis* axis : ordered) {
      stride /= axis->values.size();
      const std::size_t value = index / stride % axis->values.size();
      if (axis->rows.empty()) {
        inputs.push_back({axis->key, axis->values[value]});
      } else {
        ownRows.emplace_back(axis, value);
      }
    }
    if (ownRows != rows) start = withRows(scenario, rows = ownRows);
    std::vector<Coordinate>& place = out.emplace_back(start).place;
    place.insert(place.end(), std::make_move_iterator(inputs.begin()),
                 std::make_move_iterator(inputs.end()));
  }
}

Scenarios linedUp(Scenarios scenarios, Files& files, Problems& problems) {
  Scenarios all;
  const Scenario::Base* failed = nullptr;
  for (Scenario& scenario : scenarios) {
    const auto lineUp = scenario.model().lineUp;
    if (lineUp == nullptr) {
      all.push_back(std::move(scenario));
    } else if (scenario.base.get() != failed && !problems.attempt(scenario.base->origin, [&] {
                 Lineup lineup = lineUp(scenario.alternatives().front().inputs(), files);
                 const std::optional<Lineup> back =
                     scenario.base->pricing ? std::optional(reversed(lineup)) : std::nullopt;
                 addPairings(scenario, lineup, all);
                 if (back) addPairings(scenario, *back, all);
               })) {
      failed = scenario.base.get();
    }
  }
  return all;
}

}  // namespace oddsmith
