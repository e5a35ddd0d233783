#include "oddsmith/report/check_report.hpp"

#include <algorithm>

#include "oddsmith/report/csv.hpp"
#include "oddsmith/report/findings.hpp"
#include "oddsmith/report/html.hpp"
#include "oddsmith/report/json.hpp"
#include "oddsmith/report/markdown.hpp"
#include "oddsmith/report/markup.hpp"

namespace oddsmith {
namespace {

using Findings = std::vector<Finding>;

constexpr std::string_view updateHint =
    "If the baseline's failures are meant, run again with --update.";

bool baselineFailed(const Findings& findings) {
  return std::ranges::any_of(
      findings, [](const Finding& each) { return each.isFailure() && each.subject == "baseline"; });
}

void writeCheckText(Output& out, const Findings& findings, const Style& style) {
  for (const Finding& finding : findings) {
    if (finding.result == "passed" && !finding.hasCaveat) continue;
    const std::string head =
        paragraph(fmt::format("{}: {}{}", finding.result, finding.scenario,
                              finding.origin.empty() ? "" : " (" + finding.origin + ')'));
    out.write(finding.isFailure() ? style.alarming(head) : head);
    Grid details{.indent = 2};
    if (finding.subject != "baseline") details.rows.push_back({"expected " + finding.subject});
    for (const std::string& detail : finding.details) details.rows.push_back({detail});
    out.write(details.text() + '\n');
  }
  out.write(style.strong(paragraph(verdictOf(findings))));
  if (baselineFailed(findings)) out.write(paragraph(updateHint));
}

void writeCheckMarkdown(Output& out, const Findings& findings) {
  out.write(fmt::format("### Balance: {}\n", verdictOf(findings)));
  Findings news;
  Findings passes;
  std::ranges::partition_copy(findings, std::back_inserter(passes), std::back_inserter(news),
                              [](const Finding& each) { return each.result == "passed"; });
  if (!news.empty()) {
    out.write("\n");
    writeMarkdown(out, findingsSheet(news));
  }
  if (baselineFailed(findings)) out.write(fmt::format("\n{}\n", updateHint));
  if (passes.empty()) return;
  out.write(fmt::format("\n<details><summary>{} passed</summary>\n\n", passes.size()));
  writeMarkdown(out, findingsSheet(passes));
  out.write("\n</details>\n");
}

}  // namespace

void writeCheck(Output& out, const Check& check, const Presentation& presentation) {
  const Findings findings = findingsOf(check);
  switch (presentation.format) {
    case Format::Text: return writeCheckText(out, findings, presentation.style);
    case Format::Csv: return writeCsv(out, findingsSheet(findings), presentation.decimalComma);
    case Format::Json: return writeJson(out, check.study, findings);
    case Format::Html: return writeHtml(out, check.study, findings);
    case Format::Svg: return writeSvg(out, check.study);
    case Format::Markdown: return writeCheckMarkdown(out, findings);
  }
}

void writeJunit(Output& out, const Check& check) {
  const Findings findings = findingsOf(check);
  const std::string counts =
      fmt::format(R"(name="oddsmith" tests="{}" failures="{}" errors="0")", findings.size(),
                  std::ranges::count_if(findings, &Finding::isFailure));
  out.write(fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n", counts));
  for (const Finding& finding : findings) {
    out.write(fmt::format(R"(  <testcase classname="{}" name="{}">)", escaped(finding.scenario),
                          escaped(finding.subject)));
    if (finding.isFailure()) {
      out.write(fmt::format(R"(<failure type="{0}" message="{1}">{2} {1}</failure>)",
                            finding.result, escaped(joined(finding.details, "; ")),
                            escaped(finding.origin)));
    }
    out.write("</testcase>\n");
  }
  out.write("</testsuite>\n</testsuites>\n");
}

}  // namespace oddsmith
