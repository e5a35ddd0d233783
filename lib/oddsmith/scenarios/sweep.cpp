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
    throw InputError("{} is a group; vary one of its inputs, such as {}.{}{}", found.key,
                     found.input->name, type.mostRepeats == 0 ? "" : "1.",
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
  for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
    std::vector<Coordinate>& place = out.emplace_back(scenario).place;
    place.reserve(place.size() + axes.size());
    auto stride = static_cast<std::size_t>(count);
    for (const Axis& axis : axes) {
      stride /= axis.values.size();
      place.push_back({axis.key, axis.values[index / stride % axis.values.size()]});
    }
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
                 addPairings(scenario, lineUp(scenario.inputs(), files), all);
               })) {
      failed = scenario.base.get();
    }
  }
  return all;
}

}  // namespace oddsmith
