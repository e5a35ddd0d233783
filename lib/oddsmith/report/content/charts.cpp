#include "oddsmith/report/content/content.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/report/content/matrix_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/summary_tables.hpp"

namespace oddsmith {
namespace {

constexpr std::size_t mostBars = 250;

Datum datumOf(const Answer& answer, const Figure& figure) {
  return {answer.scenario.title(), figure.estimate.value, shownAlone(answer, figure)};
}

template <typename Item>
std::string keepFirst(std::vector<Item>& items, std::size_t most) {
  if (items.size() <= most) return "";
  std::string remark = fmt::format(" (the first {} of {})", most, items.size());
  items.resize(most);
  return remark;
}

Chart barsByScenario(const Study& study, const std::string& name) {
  Bars body;
  bool percent = false;
  for (const Answer& answer : study.answers) {
    const Figure* figure = answer.findFigure(name);
    if (figure == nullptr) continue;
    body.bars.push_back(datumOf(answer, *figure));
    percent = figure->isProbability();
  }
  const std::string remark = keepFirst(body.bars, mostBars);
  return {name + remark, percent, body};
}

Chart changesChart(const Study& study) {
  const Figure& base = study.answers.front().figures.front();
  Bars body;
  for (const Answer& answer : study.answers) {
    const auto change = study.changeIn(answer, base.name);
    if (!answer.missingReason.empty())
      body.bars.push_back({answer.scenario.title(), 0, answer.missingReason});
    if (change && change->estimate.value != 0)
      body.bars.push_back({answer.scenario.title(), change->estimate.value,
                           shownChange(*change, change->estimate.value)});
  }
  if (body.bars.empty() || !base.hasValue()) return barsByScenario(study, base.name);
  const std::string remark = keepFirst(body.bars, mostBars);
  return {fmt::format("Change in {} from {}{}", base.name, shown(base), remark),
          base.isProbability(), body};
}

std::optional<Chart> atLeastChart(const Study& study) {
  const MeasureSpec& measure = headlineMeasure(study.answers.front());
  const std::vector<std::int64_t> values = valuesToCompare(study, mostBars);
  if (!measure.outcomes.empty() || values.empty()) return std::nullopt;
  Lines body{measure.name};
  for (const Answer& answer : study.answers) {
    auto& points = body.series.emplace_back(Lines::Series{answer.scenario.title()}).points;
    const auto addPoint = [&](std::int64_t least) {
      const Statistic chance = Statistic::chanceOf(measure, Relation::AtLeast, {least});
      points.emplace_back(least, estimate(chance, *answer.find(measure.name)).value);
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
      // The curve drops right after a value that can occur, not all along the gap to the next.
      if (i > 0 && values[i - 1] + 1 < values[i]) addPoint(values[i - 1] + 1);
      addPoint(values[i]);
    }
  }
  const std::string remark = keepFirst(body.series, Lines::mostSeries);
  return Chart{fmt::format("Chance of {} at least this high{}", measure.name, remark), true, body};
}

/// A line for each combination of all else, if there are few, and each scenario has a number here.
std::optional<Lines> linesAlong(const Study& study, const std::string& axis,
                                std::string_view figure) {
  Lines body{axis};
  for (const Answer& answer : study.answers) {
    const Scenario& scenario = answer.scenario;
    const bool isOfAnother = scenario.base->family != study.answers.front().scenario.base->family ||
                             scenario.base->family != study.answers.back().scenario.base->family;
    Strings others = isOfAnother ? Strings{scenario.base->family} : Strings();
    std::optional<double> x;
    for (const Coordinate& each : scenario.place) {
      const std::string label = scenario.labelOf(each);
      if (each.isInput && each.axis == axis) {
        x = inputCell(scenario.model(), axis, label).number;
      } else {
        others.push_back(each.isInput ? each.axis + '=' + label : label);
      }
    }
    if (!x) return std::nullopt;
    const std::string name = joined(others, ", ");
    auto series = std::ranges::find(body.series, name, &Lines::Series::name);
    if (series == body.series.end()) series = body.series.insert(series, {name});
    if (body.series.size() > Lines::mostSeries) return std::nullopt;
    series->points.emplace_back(*x, answer.findFigure(figure)->estimate.value);
  }
  for (Lines::Series& series : body.series) std::ranges::sort(series.points);
  return body;
}

/// Along the numeric input that takes the fewest lines.
std::optional<Chart> lineChart(const Study& study, std::string_view figure) {
  std::optional<Lines> best;
  for (const Coordinate& axis : study.answers.front().scenario.place) {
    const std::optional<Lines> lines = linesAlong(study, axis.axis, figure);
    if (lines && lines->series.front().points.size() > 1 &&
        (!best || lines->series.size() < best->series.size()))
      best = lines;
  }
  if (!best) return std::nullopt;
  const Figure& first = *study.answers.front().findFigure(figure);
  return Chart{first.name + " by " + best->across, first.isProbability(), *best};
}

Chart heatMap(const Study& study, const Matrix& matrix, const std::string& name) {
  HeatMap body{matrix.down, matrix.across, matrix.rows, matrix.columns};
  const std::optional<int> decimals = commonDecimals(study);
  const bool isHeadline = name == study.answers.front().figures.front().name;
  for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
    const Answer& answer = study.answers[matrix.cells[i]];
    Datum& cell = body.cells.emplace_back(datumOf(answer, *answer.findFigure(name)));
    cell.shown = shownAlone(answer, *answer.findFigure(name), decimals) + bestValueMark(answer);
    cell.isMarked = isHeadline && isBestOfRow(study, matrix, i / matrix.columns.size(),
                                              i % matrix.columns.size());
  }
  // A fight with no end has the colour of the longest.
  const double highest = std::ranges::max(body.cells, {}, &Datum::value).value;
  for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
    if (!study.answers[matrix.cells[i]].missingReason.empty()) body.cells[i].value = highest;
  }
  return {matrixTitle(study, matrix, name), study.answers.front().findFigure(name)->isProbability(),
          body};
}

std::vector<Chart> sweepCharts(const Study& study) {
  const std::vector<Matrix> matrices = Matrix::of(study.scenarios());
  const Answer& first = study.answers.front();
  std::vector<Chart> charts;
  if (!matrices.empty() && study.plan.isLineup) {
    for (const Matrix& matrix : matrices)
      charts.push_back(heatMap(study, matrix, first.figures.front().name));
    return charts;
  }
  for (const std::string& name : study.figureNames()) {
    std::optional<Chart> chart;
    if (study.allHave(name)) {
      chart = lineChart(study, name);
      if (!chart && !matrices.empty() && !matrices.front().across.empty())
        chart = heatMap(study, matrices.front(), name);
    }
    charts.push_back(chart ? *chart : barsByScenario(study, name));
  }
  return charts;
}

Chart distributionChart(const Answer& answer, const Distribution& distribution) {
  const MeasureSpec& measure = answer.scenario.model().measure(distribution.measure);
  std::vector<Datum> bars;
  for (const Bin& bin : histogram(distribution, measure, mostBars, Gaps::Shown)) {
    bars.push_back({bin.label, bin.probability,
                    percentage(bin.probability, percentDecimals(distribution.trials))});
  }
  if (!measure.outcomes.empty()) return {"Chance of each " + measure.name, true, Bars{bars}};
  return {
      fmt::format("Chance of {} (mean {})", measure.name, shown({.estimate = mean(distribution)})),
      true, Columns{measure.name, bars}};
}

}  // namespace

void addDistributionChart(Document& document, const Answer& answer,
                          const Distribution& distribution) {
  document.add(distributionChart(answer, distribution));
  document.add(measureTable(answer, distribution).folded("The numbers"));
}

std::vector<Chart> overviewCharts(const Study& study) {
  const Answer& first = study.answers.front();
  if (study.answers.size() == 1 && !first.distributions.empty()) {
    const Distribution* headline = first.find(headlineMeasure(first).name);
    return {
        distributionChart(first, headline != nullptr ? *headline : first.distributions.front())};
  }
  if (study.purpose == Purpose::Ranking) return {changesChart(study)};
  if (study.purpose != Purpose::Comparison) return sweepCharts(study);
  std::vector<Chart> charts;
  if (auto curves = atLeastChart(study)) charts.push_back(std::move(*curves));
  for (const std::string& name : study.figureNames()) charts.push_back(barsByScenario(study, name));
  return charts;
}

}  // namespace oddsmith
