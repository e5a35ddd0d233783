#include <fmt/format.h>

#include "oddsmith/report/formats/canvas.hpp"
#include "oddsmith/report/formats/writer.hpp"
#include "oddsmith/report/formats/xml_escape.hpp"

namespace oddsmith {
namespace {

constexpr std::string_view pageStyle = R"css(
html { color-scheme: light dark; background: var(--paper); color: var(--ink);
  font: 16px/1.45 system-ui, sans-serif; }
body { max-width: 720px; margin: 0 auto; padding: 16px 12px 32px; overflow-wrap: anywhere; }
h1 { font-size: 1.4em; } h2 { font-size: 1.05em; margin: 1.6em 0 .4em; } p { margin: .3em 0; }
footer, summary, th { color: var(--soft); } footer { margin-top: 2em; } summary { cursor: pointer; }
.answer { display: flex; flex-wrap: wrap; gap: .6em 2em; margin: 1em 0; } .answer p { max-width: 22em; }
.answer b { display: block; font-size: 1.8em; line-height: 1.15; } .answer small { font-size: .6em; }
.question, .note { color: var(--soft); font-size: .875em; }
label { display: inline-block; padding: .6em .3em; } input ~ .at-least, :checked ~ .exactly { display: none; }
:checked ~ .at-least { display: block; }
tr > :first-child { position: sticky; left: 0; background: var(--paper); }
figure { margin: 1.6em 0 .4em; } svg { display: block; width: 100%; height: auto; }
svg.narrow { display: none; max-width: 440px; }
@media (max-width: 640px) { svg.wide { display: none; } svg.narrow { display: block; } }
.table { overflow-x: auto; margin: .8em 0; }
table { border-collapse: collapse; font-size: .875em; font-variant-numeric: tabular-nums; }
th, td { padding: .25em .5em; border-bottom: 1px solid var(--rule); text-align: left;
  vertical-align: top; overflow-wrap: normal; }
th { font-weight: 600; vertical-align: bottom; } .long { overflow-wrap: anywhere; min-width: 7em; }
.number { text-align: right; } td.number { white-space: nowrap; } th:empty, td:empty { padding: 0; }
@media (max-width: 440px) { table { font-size: .72em; } th, td { padding: .25em .3em; } }
)css";

std::string element(std::string_view tag, std::string_view content) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, xmlEscaped(content));
}

/// Only a word too long for any column may break in the middle.
std::string cellElement(std::string_view tag, const std::string& content, bool isNumber) {
  constexpr std::size_t longWord = 20;
  const bool isLong = std::ranges::any_of(
      split(content, " "), [](const std::string& word) { return word.size() > longWord; });
  return fmt::format("<{0}{1}>{2}</{0}>", tag,
                     isLong     ? R"( class="long")"
                     : isNumber ? R"( class="number")"
                                : "",
                     xmlEscaped(content));
}

void writeHtmlTable(const Sink& out, const Table& table) {
  if (!table.foldedUnder.empty()) out("<details>" + element("summary", table.foldedUnder));
  out("<div class=\"table\"><table>\n");
  bool isFirst = !table.header.empty();
  table.rows([&](const Table::Row& row) {
    std::string html;
    if (std::exchange(isFirst, false)) {
      for (std::size_t i = 0; i < row.size(); ++i)
        html += cellElement("th", table.header[i], row[i].number.has_value());
      out("<tr>" + std::exchange(html, "") + "</tr>\n");
    }
    for (const Cell& each : row) html += cellElement("td", each.text, each.number.has_value());
    out("<tr>" + html + "</tr>\n");
  });
  out(table.foldedUnder.empty() ? "</table></div>\n" : "</table></div>\n</details>\n");
}

/// The chart twice: laid out for a wide screen, and for a narrow one.
std::string drawingsOf(const Chart& chart) {
  std::string both;
  for (const double width : {Canvas::wide, Canvas::narrow}) {
    Canvas canvas(width);
    drawChart(canvas, chart);
    both += canvas.finish(chart.title, width == Canvas::wide ? "wide" : "narrow");
  }
  return both;
}

/// The style sheet alone switches between the two forms of a distribution.
std::string figureElement(const Chart& chart, int number) {
  if (!chart.atLeast) return "<figure>\n" + drawingsOf(chart) + "</figure>\n";
  return fmt::format(R"(<figure>
<input type="checkbox" id="chart{0}"><label for="chart{0}">at least</label>
<div class="exactly">{1}</div>
<div class="at-least">{2}</div>
</figure>
)",
                     number, drawingsOf(chart), drawingsOf(*chart.atLeast));
}

std::string answerElement(const std::vector<Takeaway>& takeaways) {
  std::string all;
  for (const Takeaway& each : takeaways)
    all += fmt::format("<p><b>{}{}</b> {}</p>\n", xmlEscaped(each.value),
                       each.change.empty() ? "" : " <small>" + xmlEscaped(each.change) + "</small>",
                       xmlEscaped(each.label));
  return all.empty() ? "" : "<div class=\"answer\">\n" + all + "</div>\n";
}

std::string lineElement(const std::string& line, Paragraph::Role role) {
  using enum Paragraph::Role;
  if (role != Note && role != Question) return element(role == Footnote ? "footer" : "p", line);
  return fmt::format("<p class=\"{}\">{}</p>\n", role == Note ? "note" : "question",
                     xmlEscaped(line));
}

}  // namespace

/// One page that loads nothing and runs nothing.
void writeHtml(const Sink& out, const Document& document, const Style& /*style*/) {
  out(fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}{}</style>
</head>
<body>
)",
                  xmlEscaped(document.title), Canvas::styleSheet(true), pageStyle));
  out(element("h1", document.title));
  out(answerElement(document.takeaways));
  int charts = 0;
  const auto writeLines = [&](const Paragraph& text) {
    for (const std::string& line : text.lines) out(lineElement(line, text.role));
  };
  for (const Document::Block& block : document.blocks) {
    std::visit(Overloaded{[&](const Heading& heading) { out(element("h2", heading.text)); },
                          writeLines, [&](const Table& table) { writeHtmlTable(out, table); },
                          [&](const Chart& chart) { out(figureElement(chart, ++charts)); },
                          [](const Records&) {}},
               block);
  }
  out("</body>\n</html>\n");
}

}  // namespace oddsmith
