#include "oddsmith/report/content/content.hpp"

namespace oddsmith {
namespace {

Table resultsTable(const CheckResults& results) {
  std::vector<Table::Row> rows;
  for (const CheckResult& each : results)
    rows.push_back(
        {{each.verdictName()}, {each.scenario}, {each.subject()}, {joined(each.details, "; ")}});
  return Table::of({"result", "scenario", "check", "details"}, rows);
}

void addNews(Document& document, const CheckResults& results, bool withOrigins) {
  for (const CheckResult& result : results) {
    if (!result.isNews()) continue;
    const std::string origin =
        withOrigins && !result.origin.empty() ? " (" + result.origin + ')' : "";
    document.add(
        Heading{result.verdictName() + ": " + result.scenario + origin, result.isFailure()});
    Paragraph details{result.details, Paragraph::Role::Details};
    if (result.expectation)
      details.lines.insert(details.lines.begin(), "expected " + *result.expectation);
    document.add(details);
  }
}

void addUpdateHint(Document& document, const CheckResults& results) {
  if (std::ranges::any_of(
          results, [](const CheckResult& each) { return each.isFailure() && !each.expectation; }))
    document.add(Paragraph{{"If the baseline's failures are meant, run again with --update."}});
}

Document tablesOn(const CheckResults& results) {
  Document document{.blocks = {Heading{"Balance: " + verdictOf(results)}}};
  CheckResults news;
  CheckResults passes;
  std::ranges::partition_copy(results, std::back_inserter(news), std::back_inserter(passes),
                              &CheckResult::isNews);
  if (!news.empty()) document.add(resultsTable(news));
  addUpdateHint(document, results);
  if (!passes.empty())
    document.add(resultsTable(passes).folded(std::to_string(passes.size()) + " passed"));
  return document;
}

}  // namespace

Document documentOf(const Check& check) {
  const CheckResults results = resultsOf(check);
  Document document{"Balance: " + verdictOf(results)};
  switch (check.study.medium) {
    case Medium::Text:
      addNews(document, results, true);
      document.add(Heading{verdictOf(results)});
      addUpdateHint(document, results);
      return document;
    case Medium::Page:
      addNews(document, results, false);
      document.add(resultsTable(results).folded("Every check"));
      return documentOf(check.study, document);
    case Medium::Picture: return documentOf(check.study);
    case Medium::Table: return tablesOn(results);
    case Medium::Spreadsheet: return {.blocks = {resultsTable(results)}};
    case Medium::Data: break;
  }
  return {.blocks = {recordsOf(check.study), recordsOf(results)}};
}

}  // namespace oddsmith
