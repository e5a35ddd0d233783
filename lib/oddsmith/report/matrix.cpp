#include "oddsmith/report/matrix.hpp"

#include "oddsmith/report/digits.hpp"
#include "oddsmith/support/errors.hpp"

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
    const auto position = [&](std::size_t axis, Words& labels) {
      const auto [entry, isNew] = positions[axis].emplace(
          axis < first.size() ? scenario.place[axis].label : "", labels.size());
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

void requireMatrix(const Scenarios& scenarios) {
  if (!Matrix::of(scenarios))
    throw InputError(
        "--table matrix needs one scenario with one or two varied inputs or lists of profiles");
}

Sheet matrixSheet(const Study& study, const Matrix& matrix) {
  const Answer& first = study.answers.front();
  Words header{matrix.down};
  for (const std::string& label : matrix.columns) {
    const bool isInput = first.scenario.place.back().isInput;
    header.push_back(matrix.across.empty() ? first.figures.front().name
                                           : (isInput ? matrix.across + '=' : "") + label);
  }
  return {header, [&study, &first, matrix](const Sheet::RowSink& sink) {
            for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
              const std::string& label = matrix.rows[row];
              Sheet::Row cells{first.scenario.place.front().isInput
                                   ? inputCell(first.scenario.model(), matrix.down, label)
                                   : Cell{label}};
              for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
                const Figure& figure = study.answers[matrix.at(row, column)].figures.front();
                cells.push_back({shown(figure), figure.estimate.value});
              }
              sink(cells);
            }
          }};
}

}  // namespace oddsmith
