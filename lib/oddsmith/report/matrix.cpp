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

void requireMatrix(const Scenarios& scenarios) {
  if (!Matrix::of(scenarios))
    throw InputError(
        "--table matrix needs one scenario with one or two varied inputs or lists of profiles");
}

Sheet matrixSheet(const Study& study, const Matrix& matrix, Readers readers) {
  const Answer& first = study.answers.front();
  Words header{matrix.down};
  for (const std::string& label : matrix.columns) {
    const bool isInput = first.scenario.place.back().isInput;
    header.push_back(matrix.across.empty() ? first.figures.front().name
                                           : (isInput ? matrix.across + '=' : "") + label);
  }
  // A machine reads only a cell's number, so for it the unfinished share gets columns of its own.
  std::string beside;
  for (const Answer& answer : study.answers) {
    const Figure* unfinished = answer.unfinishedBeside(answer.figures.front());
    if (unfinished != nullptr && readers == Readers::Machines) beside = unfinished->name;
  }
  for (std::size_t column = 1; !beside.empty() && column <= matrix.columns.size(); ++column)
    header.push_back(matrix.across.empty() ? beside : header[column] + ' ' + beside);

  return {
      header, [&study, &first, matrix, beside](const Sheet::RowSink& sink) {
        for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
          const std::string& label = matrix.rows[row];
          Sheet::Row cells{first.scenario.place.front().isInput
                               ? inputCell(first.scenario.model(), matrix.down, label)
                               : Cell{label}};
          Sheet::Row extra;
          for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
            const Answer& answer = study.answers[matrix.at(row, column)];
            const Figure& figure = answer.figures.front();
            cells.push_back({shownAlone(answer, figure), numberOf(figure)});
            const Figure* other = answer.findFigure(beside);
            if (!beside.empty())
              extra.push_back(other == nullptr ? Cell() : Cell{shown(*other), numberOf(*other)});
          }
          cells.insert(cells.end(), extra.begin(), extra.end());
          sink(cells);
        }
      }};
}

}  // namespace oddsmith
