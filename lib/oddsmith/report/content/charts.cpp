#include "oddsmith/report/content/content.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/model/wording.hpp"
#include "oddsmith/report/content/matrix_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/summary_tables.hpp"

namespace oddsmith {
namespace {

constexpr std::size_t mostBars = 250;

Datum datumOf(const Answer& answer, const Figure& figure) {
  return {.label = shortTitleOf(answer.scenario),
          .value = figure.estimate.value,
          .shown = shownAlone(answer, figure, evenDecimalsOf(figure)),
          .isDoubted = !answer.description.unmodelled().empty()};
}

/// Then a figure says all that a chart could.
bool isYesOrNo(const Answer& answer, const MeasureSpec& measure) {
  return answer.scenario.model().labels.events.contains(measure.name + "=1");
}

std::string axisOf(const Wording& wording, const MeasureSpec& measure) {
  const Labels::Unit* unit = wording.unitOf(measure.name);
  return wording.ofMeasure(measure.name) + (unit != nullptr ? " (" + unit->shown + ")" : "");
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
      body.bars.push_back({answer.scenario.title(), change->estimate.value, shownEvenly(*change)});
  }
  if (body.bars.empty() || !base.hasValue()) return barsByScenario(study, base.name);
  const std::string remark = keepFirst(body.bars, mostBars);
  return {fmt::format("Change in {} from {}{}", base.name, shownWith(base, evenDecimalsOf(base)),
                      remark),
          base.isProbability(), body};
}

std::optional<Chart> atLeastChart(const Study& study) {
  const MeasureSpec& measure = headlineMeasure(study.answers.front());
  const std::vector<std::int64_t> values = valuesToCompare(study, mostBars);
  if (!measure.outcomes.empty() || values.empty() || isYesOrNo(study.answers.front(), measure))
    return std::nullopt;
  const Wording wording(study.answers.front().scenario.model());
  Lines body{axisOf(wording, measure)};
  for (const Answer& answer : study.answers) {
    auto& points = body.series.emplace_back(Lines::Series{answer.scenario.title()}).points;
    const auto addPoint = [&](std::int64_t least) {
      const Statistic chance = Statistic::chanceOf(measure, Relation::AtLeast, {least});
      const Distribution& own = *answer.find(measure.name);
      points.emplace_back(static_cast<double>(least) * own.step, estimate(chance, own).value);
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
      // The curve drops right after a value that can occur, not all along the gap to the next.
      if (i > 0 && values[i - 1] + 1 < values[i]) addPoint(values[i - 1] + 1);
      addPoint(values[i]);
    }
  }
  const std::string remark = keepFirst(body.series, Lines::mostSeries);
  return Chart{
      fmt::format("{}: chance of at least this{}", wording.ofMeasure(measure.name), remark), true,
      body};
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
  return Chart{
      first.name + " by " + Wording(study.answers.front().scenario.model()).ofInput(best->across),
      first.isProbability(), *best};
}

Chart heatMap(const Study& study, const Matrix& matrix, const std::string& name) {
  HeatMap body{matrix.down, matrix.across, matrix.rows, matrix.columns};
  body.lessIsBetter = study.answers.front().description.lessIsBetter;
  const std::optional<int> decimals = commonDecimals(study);
  const bool isHeadline = name == study.answers.front().figures.front().name;
  for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
    const Answer& answer = study.answers[matrix.cells[i]];
    Datum& cell = body.cells.emplace_back(datumOf(answer, *answer.findFigure(name)));
    if (decimals)
      cell.shown =
          shownAlone(answer, *answer.findFigure(name),
                     std::min(*decimals, std::max(evenDecimalsOf(*answer.findFigure(name)), 1)));
    cell.shown += bestValueMark(answer);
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

/// The rows of a ranking, which are in order already.
Chart rankingChart(const Study& study, const Matrix& matrix) {
  Bars body;
  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
    const Figure mean = meanOfRow(study, matrix, row);
    bool isDoubted = false;
    for (std::size_t column = 0; column < matrix.columns.size(); ++column)
      isDoubted =
          isDoubted || !study.answers[matrix.at(row, column)].description.unmodelled().empty();
    body.bars.push_back(
        {matrix.rows[row], mean.hasValue() ? mean.estimate.value : 0,
         shownWith(mean, commonDecimals(study).value_or(2)) + (isDoubted ? "?" : "")});
  }
  const std::string& name = study.answers.front().figures.front().name;
  return {matrixTitle(study, matrix, matrix.columns.size() > 1 ? name + ", on average" : name),
          false, body};
}

std::vector<Chart> sweepCharts(const Study& study) {
  const std::vector<Matrix> matrices = Matrix::of(study.scenarios());
  const Answer& first = study.answers.front();
  std::vector<Chart> charts;
  if (!matrices.empty() && study.plan.isLineup) {
    const bool ranks = first.scenario.model().ranksRows;
    for (const Matrix& matrix : matrices) {
      if (ranks) charts.push_back(rankingChart(study, matrix));
      if (!ranks || matrix.columns.size() > 1)
        charts.push_back(heatMap(study, matrix, first.figures.front().name));
    }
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
  constexpr std::size_t mostColumns = 60;
  const Wording wording(answer.scenario.model());
  const std::string subject = capitalised(wording.ofMeasure(measure.name));
  const int decimals = std::min(percentDecimals(distribution.trials), 1);
  std::vector<Datum> exactly;
  std::vector<Datum> atLeast;
  for (const Bin& bin : histogram(distribution, measure, mostColumns, Gaps::Shown)) {
    exactly.push_back(
        {replaced(bin.label, "_", " "), bin.probability, percentage(bin.probability, decimals)});
    atLeast.push_back({bin.label.substr(0, std::min(bin.label.find(".."), bin.label.find('+'))),
                       bin.atLeast, percentage(bin.atLeast, decimals)});
  }
  if (!measure.outcomes.empty()) {
    for (Datum& each : exactly) {
      const auto& events = answer.scenario.model().labels.events;
      if (const auto event = events.find(measure.name + '=' + each.label); event != events.end())
        each.label = event->second;
    }
    return {subject + ": chance of each", true, Bars{exactly}};
  }
  const std::string axis = axisOf(wording, measure);
  return {subject + ": chance of exactly this", true, Columns{axis, exactly},
          std::make_shared<const Chart>(
              Chart{subject + ": chance of at least this", true, Columns{axis, atLeast}})};
}

}  // namespace

std::vector<const Distribution*> distributionsToChart(const Answer& answer) {
  const Model& model = answer.scenario.model();
  std::vector<const Distribution*> all;
  for (const Distribution& each : answer.distributions) {
    const MeasureSpec& measure = model.measure(each.measure);
    if (measure.role != MeasureSpec::Role::Tabled && each.values.size() > 1 &&
        !isYesOrNo(answer, measure))
      all.push_back(&each);
  }
  if (all.empty() && !answer.distributions.empty()) all = {&answer.distributions.front()};
  std::stable_partition(all.begin(), all.end(), [&](const Distribution* each) {
    return each->measure == headlineMeasure(answer).name;
  });
  return all;
}

void addDistributionChart(Document& document, const Answer& answer,
                          const Distribution& distribution) {
  document.add(distributionChart(answer, distribution));
  document.add(measureTable(answer, distribution).folded("The numbers"));
}

std::vector<Chart> overviewCharts(const Study& study) {
  const Answer& first = study.answers.front();
  if (study.answers.size() == 1 && !first.distributions.empty())
    return {distributionChart(first, *distributionsToChart(first).front())};
  if (study.purpose == Purpose::Ranking) return {changesChart(study)};
  if (study.purpose != Purpose::Comparison) return sweepCharts(study);
  std::vector<Chart> charts;
  for (const std::string& name : study.figureNames()) charts.push_back(barsByScenario(study, name));
  // A lone picture has the curves, which say the most.
  if (auto curves = atLeastChart(study))
    charts.insert(study.plan.medium == Medium::Picture ? charts.begin() : charts.end(),
                  std::move(*curves));
  return charts;
}

}  // namespace oddsmith
