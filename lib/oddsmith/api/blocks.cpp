// Reports as blocks, for a front end that lays them out itself.

#include "oddsmith/api/replies.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/formats/canvas.hpp"
#include "oddsmith/report/report.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith::calls {
namespace {

Json tableJson(const Table& table) {
  constexpr std::size_t mostRows = 1000;
  Json rows = Json::array();
  std::size_t count = 0;
  table.rows([&](const Table::Row& row) {
    if (++count > mostRows) return;
    Json& cells = rows.emplace_back(Json::array());
    for (const Cell& cell : row)
      cells.push_back({{"text", cell.text}, {"is_number", cell.number.has_value()}});
  });
  return {{"kind", "table"},
          {"header", table.header},
          {"rows", rows},
          {"rows_left_out", count - rows.size()},
          {"folded_under", table.foldedUnder}};
}

Json blockJson(const Document::Block& block, double width) {
  return std::visit(
      Overloaded{[](const Heading& heading) -> Json {
                   return {{"kind", "heading"}, {"text", heading.text}};
                 },
                 [](const Paragraph& text) -> Json {
                   return {{"kind", "paragraph"},
                           {"lines", text.lines},
                           {"is_footnote", text.role == Paragraph::Role::Footnote}};
                 },
                 [](const Table& table) { return tableJson(table); },
                 [&](const Chart& chart) -> Json {
                   Canvas canvas(std::clamp(width, Canvas::narrow, Canvas::wide));
                   drawChart(canvas, chart);
                   return {{"kind", "chart"}, {"svg", canvas.finish(chart.title, "chart")}};
                 },
                 [](const Records&) { return Json(); }},
      block);
}

/// What the inputs that are left out stand at, by a card or a pasted line.
Json inForceJson(const Answer& answer) {
  Json values = Json::object();
  const Settings typed = answer.scenario.typed();
  for (const auto& [key, value] : answer.scenario.settings()) {
    if (typed.get(key).empty() && !value.empty()) values[key] = value;
  }
  for (const auto& [key, value] : answer.description.inForce) {
    if (!value.empty()) values[key] = value;
  }
  return values;
}

}  // namespace

Json blocksOf(const Document& document, double chartWidth) {
  Json blocks = Json::array();
  for (const Document::Block& block : document.blocks)
    blocks.push_back(blockJson(block, chartWidth));
  return blocks;
}

Json summaryOf(const Study& study) {
  const bool isExact = std::ranges::all_of(study.answers, &Answer::isExact);
  const bool isStory = !study.answers.empty() && study.answers.front().story;
  Json summary{{"method", isStory   ? "one trial"
                          : isExact ? "exact"
                                    : "simulated"},
               {"figures", Json::array()},
               {"in_force", Json::object()}};
  if (study.purpose == Purpose::Sweep || study.purpose == Purpose::Search) return summary;

  const Answer& answer =
      study.purpose == Purpose::Comparison ? study.answers.back() : study.answers.front();
  for (const Figure& figure : answer.figures) {
    const auto change = study.changeIn(answer, figure.name);
    summary["figures"].push_back(
        {{"name", figure.name},
         {"text", shownAlone(answer, figure)},
         {"change", change ? shownChange(*change, change->estimate.value) : ""}});
  }
  summary["in_force"] = inForceJson(answer);
  return summary;
}

}  // namespace oddsmith::calls
