#include "oddsmith/scenarios/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/pasted.hpp"

namespace oddsmith {

namespace {

void change(Settings& settings, const InputTable& table, const std::string& key,
            std::string value) {
  replaceValue(settings, table, resolveKey(table, key), std::move(value));
}

}  // namespace

Scenario::Scenario(Base common) {
  addDefaultMembers(common.settings, common.model->inputs);
  base = std::make_shared<const Base>(std::move(common));
}

Settings Scenario::typed() const {
  Settings all = base->settings;
  for (const Coordinate& coordinate : place) {
    if (coordinate.isInput) change(all, model().inputs, coordinate.axis, coordinate.label);
  }
  return all;
}

Settings Scenario::settings() const { return unpacked(model().inputs, typed()).settings; }

Strings Scenario::notes() const {
  Strings all = model().warnings;
  all.insert(all.end(), base->notes.begin(), base->notes.end());
  for (std::string& note : unpacked(model().inputs, typed()).notes) all.push_back(std::move(note));
  return all;
}

Inputs Scenario::inputs() const {
  Unpacked plain = unpacked(model().inputs, typed());
  if (!plain.missing.empty()) throw InputError("{}", joined(plain.missing, "; "));
  return {model().inputs, std::move(plain.settings)};
}

std::string Scenario::labelOf(const Coordinate& coordinate) const {
  if (!coordinate.isInput || !coordinate.label.empty()) return coordinate.label;
  return std::string(resolveKey(model().inputs, coordinate.axis).input->defaultOrEmpty());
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

Scenarios Scenario::alternatives() const {
  if (!base->best) return {*this};
  Scenarios all(base->best->values.size(), *this);
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i].place.push_back({base->best->key, base->best->values[i]});
  return all;
}

Scenario Scenario::variant(std::string name, const Settings& changes) const {
  Base changed = *base;
  changed.name = std::move(name);
  changed.settings = typed();
  for (const auto& [key, value] : changes) change(changed.settings, model().inputs, key, value);
  return Scenario(std::move(changed));
}

}  // namespace oddsmith
