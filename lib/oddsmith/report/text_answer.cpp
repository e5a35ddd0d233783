#include "oddsmith/report/text_answer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/report/digits.hpp"
#include "oddsmith/report/histogram.hpp"

namespace oddsmith {
namespace {

std::string figuresText(const Answer& answer, const Style& style) {
  Grid grid{.alignment = "<><"};
  for (const auto* figures : {&answer.figures, &answer.highlights}) {
    for (const Figure& figure : *figures) {
      const std::string interval = shownInterval(figure);
      grid.rows.push_back(
          {figure.name, shown(figure), interval.empty() ? "" : "(95% interval " + interval + ")"});
    }
  }
  Words lines = grid.lines();
  lines.front() = style.strong(lines.front());
  return joined(lines, "\n") + '\n';
}

std::string chartText(const Distribution& distribution, const MeasureSpec& measure,
                      const Style& style) {
  constexpr std::size_t mostRows = 24;
  constexpr std::size_t longestBar = 44;
  const std::vector<Bin> bins = histogram(distribution, measure, mostRows, Gaps::Skipped);
  const bool named = !measure.outcomes.empty();
  const int decimals = percentDecimals(distribution.trials);

  Grid grid{.rows = {{measure.name, named ? "chance" : "exactly"}},
            .alignment = named ? "<>" : ">>>"};
  if (!named) grid.rows.back().emplace_back("at least");
  for (const Bin& bin : bins) {
    grid.rows.push_back({bin.label, percentage(bin.probability, decimals)});
    if (!named) grid.rows.back().push_back(percentage(bin.atLeast, decimals));
  }

  const Words lines = grid.lines();
  const auto room = static_cast<double>(std::min(longestBar, pageWidth - 2 - lines.front().size()));
  const double highest = std::ranges::max(bins, {}, &Bin::probability).probability;
  std::string text = style.strong(lines.front()) + '\n';
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const std::string bar = style.bar(room * bins[i].probability / highest);
    text += fmt::format("{}{}{}\n", lines[i + 1], bar.empty() ? "" : "  ", bar);
  }
  return text;
}

Words measureLine(const Distribution& distribution, const MeasureSpec& measure) {
  const std::vector<std::int64_t>& values = distribution.values;
  if (values.size() == 1) return {measure.name, "always " + measure.nameOf(values.front())};
  if (!measure.outcomes.empty() || values.size() == 2) {
    Words parts;
    for (std::size_t i = 0; i < values.size(); ++i) {
      parts.push_back(fmt::format(
          "{}: {}", measure.nameOf(values[i]),
          percentage(distribution.probability(i), percentDecimals(distribution.trials))));
    }
    return {measure.name, joined(parts, ", ")};
  }
  return {measure.name,
          fmt::format("mean {}, 90% from {} to {}", shown({.estimate = mean(distribution)}),
                      quantile(distribution, 0.05).value, quantile(distribution, 0.95).value)};
}

}  // namespace

std::string headingText(const Scenario& scenario, const Style& style) {
  const std::string title = scenario.title();
  std::string text = title == scenario.model().name ? "" : style.strong(paragraph(title));
  for (const std::string& line : scenario.model().describe(scenario.inputs()).summary)
    text += paragraph(line);
  return text;
}

std::string answerText(const Answer& answer, const Style& style) {
  const Model& model = answer.scenario.model();
  Words parts{headingText(answer.scenario, style), figuresText(answer, style)};
  for (const Section& section : answer.briefing.sections) {
    parts.push_back(style.strong(paragraph(section.title)) +
                    Grid{.rows = section.rows, .indent = 2}.text());
  }

  Grid others;
  for (const Distribution& distribution : answer.distributions) {
    const MeasureSpec& measure = model.measure(distribution.measure);
    const bool charted =
        measure.role == MeasureSpec::Role::Charted && distribution.values.size() > 1;
    if (charted || answer.distributions.size() == 1) {
      parts.push_back(chartText(distribution, measure, style));
    } else {
      others.rows.push_back(measureLine(distribution, measure));
    }
  }
  if (!others.rows.empty()) parts.push_back(others.text());
  parts.push_back(style.faint(methodInWords(answer)) + '\n');
  return joined(parts, "\n");
}

}  // namespace oddsmith
