#include "oddsmith/study/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/model/assignment.hpp"

namespace oddsmith {

Settings Scenario::settings() const {
  Settings all = base->settings;
  for (const Coordinate& coordinate : place) {
    if (coordinate.isInput) all.set(coordinate.axis, coordinate.label);
  }
  return all;
}

std::string Scenario::labelOf(const Coordinate& coordinate) const {
  if (!coordinate.isInput || !coordinate.label.empty()) return coordinate.label;
  return std::string(resolveKey(model().inputs, coordinate.axis).input->defaultValue());
}

std::string Scenario::title() const {
  Strings varied;
  for (const Coordinate& coordinate : place) {
    if (coordinate.isInput) varied.push_back(coordinate.axis + '=' + coordinate.label);
  }
  std::ranges::sort(varied);  // Baselines go by titles, and must not mind the order of the axes.
  return varied.empty() ? base->name : fmt::format("{} [{}]", base->name, joined(varied, ", "));
}

std::string Scenario::context() const {
  if (!base->origin.empty()) return fmt::format("{}: {}", base->origin, title());
  return title() == model().name ? "" : title();
}

Scenario Scenario::variant(std::string name, const Settings& changes) const {
  Base changed = *base;
  changed.name = std::move(name);
  changed.settings = settings();
  changed.settings.apply(changes);
  return Scenario(std::move(changed));
}

}  // namespace oddsmith
