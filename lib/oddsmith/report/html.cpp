#include "oddsmith/report/html.hpp"

#include <algorithm>

#include "oddsmith/report/charts/canvas.hpp"
#include "oddsmith/report/charts/choose.hpp"
#include "oddsmith/report/charts/svg.hpp"
#include "oddsmith/report/digest.hpp"
#include "oddsmith/report/digits.hpp"
#include "oddsmith/report/markup.hpp"
#include "oddsmith/report/matrix.hpp"

namespace oddsmith {
namespace {

constexpr std::string_view pageStyle = R"css(
html { color-scheme: light dark; background: var(--paper); color: var(--ink);
  font: 16px/1.45 system-ui, sans-serif; }
body { max-width: 720px; margin: 0 auto; padding: 16px 12px 32px; overflow-wrap: anywhere; }
h1 { font-size: 1.4em; } h2 { font-size: 1.05em; margin: 1.6em 0 .4em; } p { margin: .3em 0; }
footer, summary, th { color: var(--soft); } footer { margin-top: 2em; } summary { cursor: pointer; }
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

class Page {
 public:
  Page(Output& out, std::string_view title) : out_(&out) {
    out.write(fmt::format(R"(<!DOCTYPE html>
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
                          escaped(title), Canvas::styleSheet(true), pageStyle));
    text("h1", title);
  }

  void text(std::string_view tag, std::string_view content) {
    out_->write(fmt::format("<{0}>{1}</{0}>\n", tag, escaped(content)));
  }

  void chart(const Chart& chart) { out_->write("<figure>\n" + inlineSvg(chart) + "</figure>\n"); }

  void table(const Sheet& sheet) {
    out_->write("<div class=\"table\"><table>\n");
    bool isFirst = !sheet.header.empty();
    sheet.rows([&](const Sheet::Row& row) {
      std::string html;
      if (std::exchange(isFirst, false)) {
        for (std::size_t i = 0; i < row.size(); ++i)
          html += cell("th", sheet.header[i], row[i].number.has_value());
        out_->write("<tr>" + std::exchange(html, "") + "</tr>\n");
      }
      for (const Cell& each : row) html += cell("td", each.text, each.number.has_value());
      out_->write("<tr>" + html + "</tr>\n");
    });
    out_->write("</table></div>\n");
  }

  void foldedTable(std::string_view label, const Sheet& sheet) {
    out_->write("<details>");
    text("summary", label);
    table(sheet);
    out_->write("</details>\n");
  }

  void close(std::string_view footnote) {
    text("footer", footnote);
    out_->write("</body>\n</html>\n");
  }

 private:
  /// Only a word too long for any column may break in the middle.
  static std::string cell(std::string_view tag, const std::string& content, bool isNumber) {
    constexpr std::size_t longWord = 20;
    const bool isLong = std::ranges::any_of(
        split(content, " "), [](const std::string& word) { return word.size() > longWord; });
    return fmt::format("<{0}{1}>{2}</{0}>", tag,
                       isLong     ? R"( class="long")"
                       : isNumber ? R"( class="number")"
                                  : "",
                       escaped(content));
  }

  Output* out_;
};

Sheet figuresSheet(const Answer& answer) {
  return {{"statistic", "value", answer.isExact() ? "" : "95% interval"},
          [&answer](const Sheet::RowSink& sink) {
            for (const auto* figures : {&answer.figures, &answer.highlights}) {
              for (const Figure& figure : *figures)
                sink({{figure.name}, {shown(figure), numberOf(figure)}, {shownInterval(figure)}});
            }
          }};
}

Sheet sectionSheet(const Section& section) {
  return {{}, [&section](const Sheet::RowSink& sink) {
            for (const Words& words : section.rows) {
              Sheet::Row row;
              for (const std::string& word : words) row.push_back({word});
              sink(row);
            }
          }};
}

void addDistribution(Page& page, const Answer& answer, const Distribution& distribution) {
  page.chart(distributionChart(answer, distribution));
  page.foldedTable("The numbers", measureSheet(answer, distribution));
}

void addAnswer(Page& page, const Answer& answer) {
  page.table(figuresSheet(answer));
  for (const Section& section : answer.briefing.sections) {
    page.text(section.rows.empty() ? "p" : "h2", section.title);
    if (!section.rows.empty()) page.table(sectionSheet(section));
  }
  for (const Distribution& distribution : answer.distributions)
    addDistribution(page, answer, distribution);
}

void addOverview(Page& page, const Study& study) {
  constexpr std::size_t mostRows = 250;
  for (const Chart& chart : overviewCharts(study)) page.chart(chart);
  if (!study.hasDifferences()) {
    const auto matrix = Matrix::of(study);
    if (matrix && !matrix->across.empty())
      page.foldedTable("The matrix", matrixSheet(study, *matrix));
    page.foldedTable("The numbers", sweepDigest(study));
    return;
  }
  for (const std::string& name : study.figureNames()) page.table(differenceDigest(study, name));
  if (study.kind == Study::Kind::Ranking) {
    if (const Words same = variantsWithoutEffect(study); !same.empty())
      page.text("p", "The same as given: " + joined(same, ", "));
    return;
  }
  if (const Sheet sheet = sideBySide(study, mostRows); !sheet.header.empty())
    page.foldedTable("Side by side", sheet);
  for (const Answer& answer : study.answers) {
    const Distribution* headline = answer.find(headlineMeasure(answer).name);
    if (headline == nullptr) continue;
    page.text("h2", answer.scenario.title());
    addDistribution(page, answer, *headline);
  }
}

std::string titleOf(const Study& study) {
  const Scenario& first = study.answers.front().scenario;
  if (study.answers.size() == 1 && first.title() != first.model().name) return first.title();
  const bool oneModel = std::ranges::all_of(
      study.answers, [&](const Answer& each) { return &each.scenario.model() == &first.model(); });
  return oneModel ? "The odds: " + first.model().summary : "The odds";
}

}  // namespace

void writeHtml(Output& out, const Study& study, const std::vector<Finding>& findings) {
  Page page(out, findings.empty() ? titleOf(study) : "Balance: " + verdictOf(findings));
  for (const std::string& line : studyHeading(study)) page.text("p", line);
  for (const std::string& note : study.notes()) page.text("p", "Note: " + note);
  std::vector<Finding> news = findings;
  std::erase_if(news, [](const Finding& each) { return each.result == "passed"; });
  for (const Finding& finding : news) {
    page.text("h2", fmt::format("{}: {}", finding.result, finding.scenario));
    if (finding.subject != "baseline") page.text("p", "expected " + finding.subject);
    for (const std::string& detail : finding.details) page.text("p", detail);
  }
  if (!findings.empty()) page.foldedTable("Every check", findingsSheet(findings));
  if (study.answers.size() == 1) {
    addAnswer(page, study.answers.front());
  } else {
    addOverview(page, study);
  }
  page.close("oddsmith: " + studyMethod(study));
}

void writeSvg(Output& out, const Study& study) {
  Words footnote = caveatsOn(study);
  footnote.push_back(studyMethod(study));
  out.write(
      standaloneSvg(overviewCharts(study).front(), studyHeading(study), joined(footnote, "; ")));
}

}  // namespace oddsmith
