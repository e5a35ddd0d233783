#include "oddsmith/study/matrix.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace oddsmith {

namespace {

std::optional<Matrix> matrixOf(const Scenarios& scenarios, const std::vector<std::size_t>& some) {
  const std::vector<Coordinate>& first = scenarios.front().place;
  Matrix matrix{.down = first.front().axis, .across = first.size() > 1 ? first[1].axis : ""};
  std::array<std::map<std::string, std::size_t>, 2> positions;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> cells;
  for (const std::size_t index : some) {
    const Scenario& scenario = scenarios[index];
    const auto position = [&](std::size_t axis, Strings& labels) {
      const auto [entry, isNew] = positions[axis].emplace(
          axis < first.size() ? scenario.labelOf(scenario.place[axis]) : "", labels.size());
      if (isNew) labels.push_back(entry->first);
      return entry->second;
    };
    if (!cells.emplace(std::pair(position(0, matrix.rows), position(1, matrix.columns)), index)
             .second)
      return std::nullopt;
  }
  if (cells.size() != matrix.rows.size() * matrix.columns.size()) return std::nullopt;
  for (const auto& [place, index] : cells) matrix.cells.push_back(index);
  return matrix;
}

}  // namespace

std::vector<Matrix> Matrix::of(const Scenarios& scenarios) {
  const Scenario& first = scenarios.front();
  if (first.place.empty() ||
      (first.place.size() > 2 && first.model().lineUp == nullptr && !first.isPairOfRows()))
    return {};
  std::vector<Strings> panels;
  std::map<Strings, std::vector<std::size_t>> members;
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    const Scenario& scenario = scenarios[i];
    if (!std::ranges::equal(scenario.place, first.place, {}, &Coordinate::axis,
                            &Coordinate::axis) ||
        &scenario.model() != &first.model())
      return {};
    Strings panel;
    for (std::size_t axis = 2; axis < first.place.size(); ++axis)
      panel.push_back(scenario.labelOf(scenario.place[axis]));
    if (!members.contains(panel)) panels.push_back(panel);
    members[panel].push_back(i);
  }
  std::vector<Matrix> matrices;
  for (const Strings& panel : panels) {
    const std::optional<Matrix> matrix = matrixOf(scenarios, members[panel]);
    // One sheet has them all, under one header.
    if (!matrix || (!matrices.empty() && matrix->columns != matrices.front().columns)) return {};
    matrices.emplace_back(*matrix).panel = panel;
  }
  return matrices;
}

}  // namespace oddsmith
