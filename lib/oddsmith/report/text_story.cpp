#include "oddsmith/report/text_story.hpp"

#include <fmt/format.h>

#include "oddsmith/engines/explain/explain.hpp"
#include "oddsmith/report/digits.hpp"
#include "oddsmith/report/text_answer.hpp"

namespace oddsmith {

std::string storyText(const Scenario& scenario, std::uint64_t seed, const Style& style,
                      const Watch& watch) {
  std::string text = headingText(scenario, style);
  const Program program = record(scenario, Recorder::Narration::On, nullptr, watch);
  const Story story = explain(program, seed);
  if (!story.lines.empty() && !story.lines.front().isHeading) text += '\n';
  for (const auto& [line, isHeading] : story.lines) {
    text += isHeading ? '\n' + style.strong(paragraph(line))
                      : "  " + joined(wrapped(line, pageWidth - 4), "\n    ") + '\n';
  }

  const Words recorded = program.measureNames();
  Words results;
  for (const MeasureSpec& measure : scenario.model().measures) {
    const auto at = std::ranges::find(recorded, measure.name);
    if (at == recorded.end()) continue;
    const std::int64_t value = story.measures[static_cast<std::size_t>(at - recorded.begin())];
    if (value != 0 || measure.role != MeasureSpec::Role::Optional)
      results.push_back(measure.name + '=' + measure.nameOf(value));
  }
  return fmt::format("{}\n{}{}\n", text,
                     style.strong(paragraph("Result: " + joined(results, ", "))),
                     style.faint(fmt::format("one trial, seed {}", seed)));
}

}  // namespace oddsmith
