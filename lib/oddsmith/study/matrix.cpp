#include "oddsmith/study/matrix.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace oddsmith {

std::optional<Matrix> Matrix::of(const Scenarios& scenarios) {
  const std::vector<Coordinate>& first = scenarios.front().place;
  if (first.empty() || first.size() > 2) return std::nullopt;
  Matrix matrix{.down = first.front().axis, .across = first.size() == 2 ? first.back().axis : ""};
  std::array<std::map<std::string, std::size_t>, 2> positions;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> cells;
  for (const Scenario& scenario : scenarios) {
    if (!std::ranges::equal(scenario.place, first, {}, &Coordinate::axis, &Coordinate::axis) ||
        &scenario.model() != &scenarios.front().model())
      return std::nullopt;
    const auto position = [&](std::size_t axis, Strings& labels) {
      const auto [entry, isNew] = positions[axis].emplace(
          axis < first.size() ? scenario.labelOf(scenario.place[axis]) : "", labels.size());
      if (isNew) labels.push_back(entry->first);
      return entry->second;
    };
    if (!cells
             .emplace(std::pair(position(0, matrix.rows), position(1, matrix.columns)),
                      cells.size())
             .second)
      return std::nullopt;
  }
  if (cells.size() != matrix.rows.size() * matrix.columns.size()) return std::nullopt;
  for (const auto& [place, index] : cells) matrix.cells.push_back(index);
  return matrix;
}

std::optional<Matrix> Matrix::of(const Study& study) {
  Scenarios scenarios;
  for (const Answer& answer : study.answers) scenarios.push_back(answer.scenario);
  return of(scenarios);
}

}  // namespace oddsmith
