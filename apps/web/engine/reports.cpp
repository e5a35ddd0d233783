#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/formats/canvas.hpp"
#include "oddsmith/report/report.hpp"
#include "oddsmith/support/overloaded.hpp"
#include "question.hpp"

namespace oddsmith::web {
namespace {

json tableJson(const Table& table) {
  constexpr std::size_t mostRows = 1000;
  json rows = json::array();
  std::size_t count = 0;
  table.rows([&](const Table::Row& row) {
    if (++count > mostRows) return;
    json& cells = rows.emplace_back(json::array());
    for (const Cell& cell : row)
      cells.push_back({{"text", cell.text}, {"isNumber", cell.number.has_value()}});
  });
  return {{"kind", "table"},
          {"header", table.header},
          {"rows", rows},
          {"rowsLeftOut", count - rows.size()},
          {"foldedUnder", table.foldedUnder}};
}

json blockJson(const Document::Block& block, double width) {
  return std::visit(
      Overloaded{[](const Heading& heading) -> json {
                   return {{"kind", "heading"}, {"text", heading.text}};
                 },
                 [](const Paragraph& text) -> json {
                   return {{"kind", "paragraph"},
                           {"lines", text.lines},
                           {"isFootnote", text.role == Paragraph::Role::Footnote}};
                 },
                 [](const Table& table) { return tableJson(table); },
                 [&](const Chart& chart) -> json {
                   Canvas canvas(std::clamp(width, Canvas::narrow, Canvas::wide));
                   drawChart(canvas, chart);
                   return {{"kind", "chart"}, {"svg", canvas.finish(chart.title, "chart")}};
                 },
                 [](const Records&) { return json(); }},
      block);
}

/// Those of the scenario on the form, if that is one scenario.
json figuresJson(const Study& study) {
  json figures = json::array();
  if (study.purpose == Study::Purpose::Sweep) return figures;
  const bool isCompared = study.purpose == Study::Purpose::Comparison;
  const Answer& answer = isCompared ? study.answers.back() : study.answers.front();
  for (const Figure& figure : answer.figures) {
    const auto change = isCompared ? study.changeIn(answer, figure.name) : std::nullopt;
    figures.push_back({{"name", figure.name},
                       {"text", shownAlone(answer, figure)},
                       {"change", change ? shownChange(*change, change->estimate.value) : ""}});
  }
  return figures;
}

/// What the inputs that the form leaves out stand at, by a card or a pasted line.
json inForceJson(const Study& study) {
  json values = json::object();
  if (study.purpose == Study::Purpose::Sweep) return values;
  const Answer& answer =
      study.purpose == Study::Purpose::Comparison ? study.answers.back() : study.answers.front();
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

json reportJson(const json& question, double width, Workspace& workspace,
                const JobControl& control) {
  const bool isStory = question.value("view", "") == "explain";
  auto [request, study] =
      answerQuestion(question, isStory ? Medium::Text : Medium::Page, workspace, control);
  json blocks = json::array();
  if (!request.versus.empty()) blocks.push_back(blockJson(Heading{"Pinned"}, width));
  if (study.purpose == Study::Purpose::Comparison)
    study.answers.front().scenario = study.answers.front().scenario.variant("pinned", {});
  for (const Document::Block& block : documentOf(study).blocks)
    blocks.push_back(blockJson(block, width));
  const bool isExact = std::ranges::all_of(study.answers, &Answer::isExact);
  return {{"figures", figuresJson(study)},
          {"method", isStory   ? "one trial"
                     : isExact ? "exact"
                               : "simulated"},
          {"blocks", blocks},
          {"inForce", inForceJson(study)},
          {"command", commandLineOf(request)}};
}

std::string reportFile(const json& question, const std::string& format, Workspace& workspace,
                       const JobControl& control) {
  const Format& chosen = Format::named(format);
  const Answered answered = answerQuestion(question, chosen.medium, workspace, control);
  std::string text;
  chosen.write([&](std::string_view piece) { text += piece; }, documentOf(answered.study), {});
  return text;
}

}  // namespace oddsmith::web
