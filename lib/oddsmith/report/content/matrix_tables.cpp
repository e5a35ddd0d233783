#include "oddsmith/report/content/matrix_tables.hpp"

#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

bool marksBest(const Study& study, const Matrix& matrix) {
  return study.plan.marksBestOfRow && matrix.columns.size() > 1;
}

Strings headerOfMatrix(const Study& study, const Matrix& matrix) {
  const Answer& first = study.answers.front();
  if (matrix.across.empty()) return {matrix.down, first.figures.front().name};
  Strings header{matrix.down};
  for (const std::string& label : matrix.columns)
    header.push_back((first.scenario.place[1].isInput ? matrix.across + '=' : "") + label);
  return header;
}

Cell labelCell(const Scenario& scenario, std::size_t axis, const std::string& label) {
  const Coordinate& coordinate = scenario.place[axis];
  return coordinate.isInput ? inputCell(scenario.model(), coordinate.axis, label) : Cell{label};
}

bool showsMeans(const Study& study, const Matrix& matrix) {
  return study.plan.showsMeanOfRow && matrix.columns.size() > 1;
}

/// Of the cells from `first` on, so many apart. It has no value if one of them has none.
Figure meanOfCells(const Study& study, const Matrix& matrix, std::size_t first, std::size_t stride,
                   std::size_t count) {
  Figure mean = study.answers[matrix.cells[first]].figures.front();
  mean.estimate = {};
  for (std::size_t i = 0; i < count; ++i) {
    const Figure& figure = study.answers[matrix.cells[first + i * stride]].figures.front();
    if (!figure.hasValue() && study.plan.showsMeanOfColumn) mean.missingReason = "-";
    mean.estimate.value += figure.estimate.value / static_cast<double>(count);
  }
  return mean;
}

Figure meanOfColumn(const Study& study, const Matrix& matrix, std::size_t column) {
  return meanOfCells(study, matrix, column, matrix.columns.size(), matrix.rows.size());
}

Cell meanCell(const Figure& mean, std::optional<int> decimals) {
  return {decimals ? shownWith(mean, *decimals) : shown(mean), numberOf(mean)};
}

/// The last row of a matrix, without its label.
Table::Row columnMeans(const Study& study, const Matrix& matrix, std::optional<int> decimals) {
  Table::Row cells;
  for (std::size_t column = 0; column < matrix.columns.size(); ++column)
    cells.push_back(meanCell(meanOfColumn(study, matrix, column), decimals));
  return cells;
}

const BestOf* bestIn(const Study& study) { return study.answers.front().scenario.base->best.get(); }

/// A machine reads only a cell's number, so all else that a row says gets columns of its own.
struct SheetExtras {
  std::string unfinished;
  bool hasBest;
  bool hasOmissions;

  void addTo(Table::Row& cells, const Study& study, const Matrix& matrix, std::size_t row) const {
    Strings best;
    Strings unmodelled;
    for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
      const Answer& answer = study.answers[matrix.at(row, column)];
      const Figure* other = answer.findFigure(unfinished);
      if (!unfinished.empty())
        cells.push_back(other == nullptr ? Cell() : Cell{shown(*other), numberOf(*other)});
      if (isBestOfRow(study, matrix, row, column)) best.push_back(matrix.columns[column]);
      for (const std::string& omission : answer.description.unmodelled())
        addOnce(unmodelled, omission);
    }
    if (showsMeans(study, matrix)) cells.push_back(meanCell(meanOfRow(study, matrix, row), {}));
    for (std::size_t column = 0; bestIn(study) != nullptr && column < matrix.columns.size();
         ++column) {
      const Answer& answer = study.answers[matrix.at(row, column)];
      cells.push_back(inputCell(answer.scenario.model(), bestIn(study)->key,
                                answer.description.remarks.get(bestRemark(*bestIn(study)))));
    }
    if (hasBest) cells.push_back({joined(best, "; ")});
    if (hasOmissions) cells.push_back({joined(unmodelled, "; ")});
  }
};

void addEntrants(Document& document, const Study& study, const Matrix& matrix, bool isAcross) {
  const Strings& labels = isAcross ? matrix.columns : matrix.rows;
  const std::string& axis = isAcross ? matrix.across : matrix.down;
  std::vector<Table::Row> rows;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Scenario& scenario = study.answers[isAcross ? matrix.at(0, i) : matrix.at(i, 0)].scenario;
    if (const std::string_view details = scenario.base->legend.get(axis); !details.empty())
      rows.push_back({{labels[i]}, {std::string(details)}});
  }
  if (rows.empty()) return;
  const bool folds = study.plan.medium == Medium::Page;
  document.add(
      Table::of({axis, "in full"}, rows).folded(folds ? fmt::format("Each {} in full", axis) : ""));
}

}  // namespace

Figure meanOfRow(const Study& study, const Matrix& matrix, std::size_t row) {
  return meanOfCells(study, matrix, row * matrix.columns.size(), 1, matrix.columns.size());
}

std::optional<int> commonDecimals(const Study& study) {
  if (!study.plan.isLineup) return std::nullopt;
  const auto isSmall = [](const Answer& each) {
    return !each.figures.front().isProbability() &&
           std::abs(each.figures.front().estimate.value) <= 1;
  };
  int decimals =
      study.plan.showsMeanOfColumn && std::ranges::all_of(study.answers, isSmall) ? 3 : 2;
  for (const Answer& answer : study.answers) {
    if (!answer.isExact()) decimals = std::min(decimals, decimalsOf(answer.figures.front()));
  }
  return decimals;
}

bool isBestOfRow(const Study& study, const Matrix& matrix, std::size_t row, std::size_t column) {
  constexpr double rounding = 1e-9;
  const auto valueAt = [&](std::size_t i) {
    return numberOf(study.answers[matrix.at(row, i)].figures.front());
  };
  const double sign = study.answers.front().description.lessIsBetter ? -1 : 1;
  const double own = valueAt(column).value_or(0);
  if (!marksBest(study, matrix) || own == 0) return false;
  for (std::size_t other = 0; other < matrix.columns.size(); ++other) {
    if (sign * (valueAt(other).value_or(own) - own) > rounding) return false;
  }
  return true;
}

Table matrixSheet(const Study& study, const std::vector<Matrix>& matrices) {
  const Matrix& front = matrices.front();
  const Scenario& first = study.answers.front().scenario;
  SheetExtras extras{"", marksBest(study, front),
                     contains(study.remarkNames(), Description::unmodelledKey)};
  for (const Answer& answer : study.answers) {
    if (const Figure* unfinished = answer.unfinishedBeside(answer.figures.front()))
      extras.unfinished = unfinished->name;
  }
  Strings header = headerOfMatrix(study, front);
  for (std::size_t column = 1; !extras.unfinished.empty() && column <= front.columns.size();
       ++column)
    header.push_back(front.across.empty() ? extras.unfinished
                                          : header[column] + ' ' + extras.unfinished);
  if (showsMeans(study, front)) header.emplace_back("mean");
  for (std::size_t column = 1; bestIn(study) != nullptr && column <= front.columns.size(); ++column)
    header.push_back((front.across.empty() ? "" : header[column] + ' ') +
                     bestRemark(*bestIn(study)));
  if (extras.hasBest) header.push_back("best " + front.across);
  if (extras.hasOmissions) header.emplace_back(Description::unmodelledKey);
  for (std::size_t i = front.panel.size(); i > 0; --i)
    header.insert(header.begin(), first.place[i + 1].axis);

  Table table{header, [&study, &first, matrices, extras,
                       width = header.size()](const Table::RowSink& sink) {
                for (const Matrix& matrix : matrices) {
                  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
                    Table::Row cells;
                    for (const std::string& label : matrix.panel)
                      cells.push_back(labelCell(first, cells.size() + 2, label));
                    cells.push_back(labelCell(first, 0, matrix.rows[row]));
                    for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
                      const Figure& figure = study.answers[matrix.at(row, column)].figures.front();
                      cells.push_back({shown(figure), numberOf(figure)});
                    }
                    extras.addTo(cells, study, matrix, row);
                    sink(cells);
                  }
                  if (!study.plan.showsMeanOfColumn) continue;
                  Table::Row cells;
                  for (const std::string& label : matrix.panel)
                    cells.push_back(labelCell(first, cells.size() + 2, label));
                  cells.push_back({"mean"});
                  std::ranges::move(columnMeans(study, matrix, {}), std::back_inserter(cells));
                  cells.resize(width);
                  sink(cells);
                }
              }};
  table.keys = front.panel.size() + 1;
  const std::size_t means = study.plan.showsMeanOfColumn ? 1 : 0;
  table.grid = {table.keys, front.columns.size(),
                matrices.size() * (front.rows.size() + means) - means};
  return table;
}

Table matrixTable(const Study& study, const Matrix& matrix) {
  Strings header = headerOfMatrix(study, matrix);
  if (showsMeans(study, matrix)) header.insert(header.begin() + 1, "mean");
  return {header, [&study, matrix, decimals = commonDecimals(study)](const Table::RowSink& sink) {
            for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
              Table::Row cells{labelCell(study.answers.front().scenario, 0, matrix.rows[row])};
              if (showsMeans(study, matrix))
                cells.push_back(meanCell(meanOfRow(study, matrix, row), decimals.value_or(2)));
              for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
                const Answer& answer = study.answers[matrix.at(row, column)];
                const Figure& figure = answer.figures.front();
                cells.push_back({std::string(answer.description.unmodelled().empty() ? "" : "?") +
                                     (isBestOfRow(study, matrix, row, column) ? "*" : "") +
                                     shownAlone(answer, figure, decimals) + bestValueMark(answer),
                                 figure.estimate.value});
              }
              sink(cells);
            }
            if (!study.plan.showsMeanOfColumn) return;
            Table::Row cells = columnMeans(study, matrix, decimals);
            if (showsMeans(study, matrix))
              cells.insert(
                  cells.begin(),
                  meanCell(meanOfCells(study, matrix, 0, 1, matrix.cells.size()), decimals));
            cells.insert(cells.begin(), {"mean"});
            sink(cells);
          }};
}

std::string bestValueMark(const Answer& answer) {
  const BestOf* best = answer.scenario.base->best.get();
  const std::string_view value =
      best != nullptr ? answer.description.remarks.get(bestRemark(*best)) : "";
  return value.empty() ? "" : fmt::format(" ({})", value);
}

void addStandings(Document& document, const Study& study, const Matrix& matrix) {
  const std::optional<int> decimals = commonDecimals(study);
  std::vector<Table::Row> rows;
  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
    const auto rankAt = [&](const std::string& label) {
      return study.answers[matrix.at(row, static_cast<std::size_t>(&label - matrix.columns.data()))]
          .rank();
    };
    const auto own = static_cast<std::size_t>(std::ranges::find(matrix.columns, matrix.rows[row]) -
                                              matrix.columns.begin());
    rows.push_back({{matrix.rows[row]},
                    meanCell(meanOfRow(study, matrix, row), decimals),
                    own < matrix.columns.size()
                        ? meanCell(meanOfColumn(study, matrix, own), decimals)
                        : Cell(),
                    {*std::ranges::max_element(matrix.columns, {}, rankAt)},
                    {*std::ranges::min_element(matrix.columns, {}, rankAt)}});
  }
  document.add(Heading{"The mean of " + study.answers.front().figures.front().name});
  document.add(withoutEmptyColumns(Table::of(
      {"unit", "as " + matrix.down, "as " + matrix.across, "highest against", "lowest against"},
      std::move(rows))));
  if (study.plan.medium != Medium::Page)
    document.add(
        Paragraph{{fmt::format("The matrix has {} rows and {} columns. A page or a workbook has "
                               "all of it, as does the table called matrix.",
                               matrix.rows.size(), matrix.columns.size())}});
}

std::string matrixTitle(const Study& study, const Matrix& matrix, const std::string& figure) {
  Strings parts{figure};
  for (const std::string& label : matrix.panel)
    parts.push_back(study.answers.front().scenario.place[parts.size() + 1].axis + ' ' + label);
  return joined(parts, ", ");
}

void addLegend(Document& document, const Study& study, const std::vector<Matrix>& matrices) {
  const Matrix& matrix = matrices.front();
  Strings marks;
  if (marksBest(study, matrix))
    marks.push_back(fmt::format("* marks each {}'s best {}.", matrix.down, matrix.across));
  if (bestIn(study) != nullptr)
    marks.push_back(fmt::format("The {} is in brackets.", bestRemark(*bestIn(study))));
  Strings doubts = study.unmodelled();
  if (!doubts.empty()) marks.emplace_back("? marks a figure that one of these could change:");
  for (std::string& doubt : doubts) doubt.insert(0, "- ");
  if (!marks.empty()) doubts.insert(doubts.begin(), joined(marks, " "));
  if (!doubts.empty()) document.add(Paragraph{doubts});
  for (const bool isAcross : {false, true}) addEntrants(document, study, matrix, isAcross);
}

}  // namespace oddsmith
