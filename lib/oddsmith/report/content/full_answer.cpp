#include "oddsmith/report/content/content.hpp"

#include <fmt/format.h>

#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

Table figuresTable(const Answer& answer, bool hasHeader) {
  std::vector<Table::Row> rows;
  for (const auto* figures : {&answer.figures, &answer.highlights}) {
    for (const Figure& figure : *figures) {
      const std::string interval = shownInterval(figure);
      rows.push_back(
          {{figure.name},
           {shown(figure), numberOf(figure)},
           {hasHeader || interval.empty() ? interval : "(95% interval " + interval + ")"}});
    }
  }
  const Strings header{"statistic", "value", answer.isExact() ? "" : "95% interval"};
  return Table::of(hasHeader ? header : Strings(), rows, Table::Role::Headline);
}

/// A figure whose measure is not reported leaves its cell empty.
void addFigureTable(Document& document, const Answer& answer) {
  std::vector<Table::Row> rows;
  bool hasFigures = false;
  for (const auto& [labels, statistics] : answer.description.table.rows) {
    Table::Row& row = rows.emplace_back();
    for (const std::string& label : labels) row.push_back({label, readDecimal(label)});
    for (const Statistic& statistic : statistics) {
      Cell& cell = row.emplace_back();
      if (answer.find(statistic.measure) == nullptr) continue;
      const Figure figure = figureOf(statistic, answer.description, answer.distributions);
      cell = {shownWith(figure, std::min(decimalsOf(figure), 1)), numberOf(figure)};
      hasFigures = true;
    }
  }
  if (hasFigures)
    document.add(withoutEmptyColumns(Table::of(answer.description.table.header, rows)));
}

Table barTable(const Distribution& distribution, const MeasureSpec& measure) {
  constexpr std::size_t mostRows = 24;
  const bool named = !measure.outcomes.empty();
  const auto cell = [&](double chance) {
    return Cell{percentage(chance, percentDecimals(distribution.trials)), chance};
  };
  std::vector<Table::Row> rows;
  std::vector<double> bars;
  for (const Bin& bin : histogram(distribution, measure, mostRows, Gaps::Skipped)) {
    rows.push_back(named ? Table::Row{{bin.label}, cell(bin.probability)}
                         : Table::Row{{bin.label, 0}, cell(bin.probability), cell(bin.atLeast)});
    bars.push_back(bin.probability);
  }
  Table table = Table::of(
      named ? Strings{measure.name, "chance"} : Strings{measure.name, "exactly", "at least"}, rows);
  table.bars = bars;
  return table;
}

std::string measureInWords(const Distribution& distribution, const MeasureSpec& measure) {
  const std::vector<std::int64_t>& values = distribution.values;
  if (values.size() == 1) return "always " + measure.nameOf(values.front());
  if (!measure.outcomes.empty() || values.size() == 2) {
    Strings parts;
    for (std::size_t i = 0; i < values.size(); ++i) {
      parts.push_back(fmt::format(
          "{}: {}", measure.nameOf(values[i]),
          percentage(distribution.probability(i), percentDecimals(distribution.trials))));
    }
    return joined(parts, ", ");
  }
  return fmt::format("mean {}, 90% from {} to {}", shown({.estimate = mean(distribution)}),
                     quantile(distribution, 0.05).value, quantile(distribution, 0.95).value);
}

void addDistributionTables(Document& document, const Answer& answer) {
  std::vector<Table::Row> others;
  for (const Distribution& distribution : answer.distributions) {
    const MeasureSpec& measure = answer.scenario.model().measure(distribution.measure);
    const bool charted =
        measure.role == MeasureSpec::Role::Charted && distribution.values.size() > 1;
    if (charted || answer.distributions.size() == 1) {
      document.add(barTable(distribution, measure));
    } else if (measure.role != MeasureSpec::Role::Tabled) {
      others.push_back({{measure.name}, {measureInWords(distribution, measure)}});
    }
  }
  if (!others.empty()) document.add(Table::of({}, others));
}

void addStory(Document& document, const Story& story, const Model& model) {
  Paragraph steps{.role = Paragraph::Role::Steps};
  for (const auto& [text, isHeading] : story.lines) {
    if (isHeading && !steps.lines.empty()) document.add(std::exchange(steps, {.role = steps.role}));
    isHeading ? document.add(Heading{text}) : steps.lines.push_back(text);
  }
  if (!steps.lines.empty()) document.add(steps);

  Strings results;
  for (const MeasureSpec& measure : model.measures) {
    const auto found = story.measures.find(measure.name);
    if (found != story.measures.end() && measure.role != MeasureSpec::Role::Tabled &&
        (found->second != 0 || measure.role != MeasureSpec::Role::Optional))
      results.push_back(measure.name + '=' + measure.nameOf(found->second));
  }
  document.add(Heading{"Result: " + joined(results, ", ")});
}

}  // namespace

void addSection(Document& document, const Section& section) {
  if (section.rows.empty())
    return document.add(Paragraph{{section.title}, Paragraph::Role::Strong});
  std::vector<Table::Row> rows;
  for (const Strings& texts : section.rows) {
    Table::Row& row = rows.emplace_back();
    for (const std::string& text : texts) row.push_back({text});
  }
  document.add(Heading{section.title});
  document.add(Table::of({}, rows, Table::Role::Details));
}

void addInFull(Document& document, const Answer& answer, bool charts) {
  if (answer.story) return addStory(document, *answer.story, answer.scenario.model());
  const auto addSections = [&] {
    addFigureTable(document, answer);
    for (const Section& section : answer.description.sections) addSection(document, section);
  };
  if (!charts) {
    document.add(figuresTable(answer, false));
    addSections();
    return addDistributionTables(document, answer);
  }
  const std::vector<const Distribution*> charted = distributionsToChart(answer);
  if (!charted.empty()) addDistributionChart(document, answer, *charted.front());
  addSections();
  for (std::size_t i = 1; i < charted.size(); ++i)
    addDistributionChart(document, answer, *charted[i]);
  document.add(figuresTable(answer, true).folded("The figures in full"));
}

}  // namespace oddsmith
