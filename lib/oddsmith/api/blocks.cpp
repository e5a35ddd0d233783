// Reports as blocks, for a front end that lays them out itself.

#include "oddsmith/api/replies.hpp"
#include "oddsmith/engines/policy/strategy.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/plain_words.hpp"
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

std::string svgOf(const Chart& chart, double width) {
  constexpr double narrowest = 280;
  Canvas canvas(std::clamp(width, narrowest, Canvas::wide));
  drawChart(canvas, chart);
  return canvas.finish(chart.title, "chart");
}

Json blockJson(const Document::Block& block, double width) {
  return std::visit(Overloaded{[](const Heading& heading) -> Json {
                                 return {{"kind", "heading"}, {"text", heading.text}};
                               },
                               [](const Paragraph& text) -> Json {
                                 constexpr std::array roles{"plain",   "strong",   "details",
                                                            "steps",   "footnote", "note",
                                                            "question"};
                                 return {{"kind", "paragraph"},
                                         {"lines", text.lines},
                                         {"role", roles[static_cast<std::size_t>(text.role)]}};
                               },
                               [](const Table& table) { return tableJson(table); },
                               [&](const Chart& chart) -> Json {
                                 Json drawn{{"kind", "chart"}, {"svg", svgOf(chart, width)}};
                                 if (chart.atLeast)
                                   drawn["at_least"] = svgOf(*chart.atLeast, width);
                                 return drawn;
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

/// What a front end needs to follow the advice, or to ask for more.
void addAdvice(Json& summary, const Answer& answer) {
  for (const Section& section : answer.description.sections) {
    if (!section.move) continue;
    const auto& [text, dice, after] = *section.move;
    summary["move"] = {{"text", text},
                       {"dice", dice},
                       {"after", std::map<std::string, std::string>(after.begin(), after.end())}};
  }
  if (answer.strategy && answer.strategy->advice)
    summary["situations"] = answer.strategy->advice->examples;
}

}  // namespace

Json blocksOf(const Document& document, double chartWidth) {
  Json blocks = Json::array();
  for (const Document::Block& block : document.blocks)
    blocks.push_back(blockJson(block, chartWidth));
  return blocks;
}

Json summaryOf(const Study& study, const Document& document) {
  const bool isExact = std::ranges::all_of(study.answers, &Answer::isExact);
  const bool isStory = !study.answers.empty() && study.answers.front().story;
  Json summary{{"method", isStory   ? "one trial"
                          : isExact ? "exact"
                                    : "simulated"},
               {"figures", Json::array()},
               {"in_force", Json::object()}};
  for (const auto& [value, label, change, statistic] : document.takeaways)
    summary["figures"].push_back(
        {{"name", statistic}, {"text", value}, {"label", label}, {"change", change}});
  if (study.purpose == Purpose::Sweep || study.purpose == Purpose::Search) return summary;

  const bool isPinned = study.purpose == Purpose::Comparison && study.answers.size() == 2;
  const Answer& answer = isPinned ? study.answers.back() : study.answers.front();
  if (study.purpose != Purpose::Comparison || isPinned) summary["in_force"] = inForceJson(answer);
  addAdvice(summary, answer);
  return summary;
}

}  // namespace oddsmith::calls
