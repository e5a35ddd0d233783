#include <set>

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/data_tables.hpp"

namespace oddsmith {
namespace {

Table resultsTable(const CheckResults& results) {
  std::vector<Table::Row> rows;
  for (const CheckResult& each : results)
    rows.push_back(
        {{each.verdictName()}, {each.scenario}, {each.subject()}, {joined(each.details(), "; ")}});
  return Table::of({"result", "scenario", "check", "details"}, rows);
}

/// A row for each statistic of each check.
Table resultsSheet(const CheckResults& results) {
  std::vector<Table::Row> rows;
  for (const CheckResult& each : results) {
    const Table::Row lead{
        {each.verdictName()}, {each.scenario}, {each.subject()}, {joined(each.details(), "; ")}};
    if (each.movements.empty()) rows.push_back(lead);
    for (const Movement& movement : each.movements) {
      Table::Row& row = rows.emplace_back(lead);
      row.push_back({movement.after.name});
      std::ranges::copy(movement.cells(), std::back_inserter(row));
      row.insert(row.end(), {{"", each.lowest},
                             {"", each.highest},
                             each.trials == 0 ? Cell() : Cell{"", each.trials}});
    }
  }
  const Strings header{"result", "scenario", "check",       "details",     "statistic", "before",
                       "value",  "change",   "lower_bound", "upper_bound", "trials"};
  for (Table::Row& row : rows) row.resize(header.size());
  return Table::of(header, rows);
}

/// What tells a row of a sweep from the others: "cover=heavy".
std::string rowNameOf(const CheckResult& result) {
  const std::string rest =
      result.scenario.substr(std::min(result.family.size(), result.scenario.size()));
  return rest.starts_with(" [") ? rest.substr(2, rest.size() - 3)
                                : rest.substr(std::min<std::size_t>(2, rest.size()));
}

/// One cell of a roster moves every pair that its unit is in. This takes out all of those but the
/// ones that moved most, and returns them.
CheckResults takeSmallerMoves(CheckResults& results) {
  constexpr std::ptrdiff_t atAGlance = 5;
  const auto moves =
      std::stable_partition(results.begin(), results.end(), [](const CheckResult& each) {
        return !each.isOfRoster || each.expectation || each.movements.empty();
      });
  if (results.end() - moves <= atAGlance) return {};
  std::ranges::stable_sort(moves, results.end(), std::greater{}, [](const CheckResult& each) {
    return std::ranges::max(each.movements, {}, &Movement::size).size();
  });
  CheckResults smaller(moves + atAGlance, results.end());
  results.erase(moves + atAGlance, results.end());
  return smaller;
}

/// The results of one scenario and all its rows. Each statistic is shown once.
void addScenario(Document& document, CheckResults results, bool isPlainText) {
  const CheckResult& worst = results.front();
  document.add(
      Heading{fmt::format("{}: {}{}", worst.verdictName(), worst.family,
                          isPlainText && !worst.origin.empty() ? " (" + worst.origin + ')' : ""),
              worst.isFailure()});
  const CheckResults smaller = takeSmallerMoves(results);
  std::ranges::stable_sort(results, {}, &CheckResult::order);

  std::vector<Table::Row> rows;
  std::set<std::pair<std::string, std::string>> shown;
  Strings remarks;
  for (const CheckResult& result : results) {
    const std::string name = rowNameOf(result);
    for (const Movement& movement : result.movements) {
      const bool rowIsShown = !rows.empty() && rows.back().front().text == name;
      const bool isNeeded =
          result.expectation || (movement.isReal() && (movement.isKey || !rowIsShown));
      if (!isNeeded ||
          (!shown.emplace(result.scenario, movement.after.name).second && !result.expectation))
        continue;
      Table::Row& row = rows.emplace_back(Table::Row{{name}, {movement.after.name}});
      std::ranges::copy(result.cellsOf(movement), std::back_inserter(row));
      row.pop_back();
      row.push_back({result.expectation
                         ? result.verdictName() + ": " + result.claim + result.inNumbers
                         : ""});
    }
    for (const std::string& remark : result.remarks)
      addOnce(remarks, (result.expectation && !name.empty() ? name + ": " : "") + remark);
  }
  if (!rows.empty())
    document.add(withoutEmptyColumns(Table::of({"row", "statistic", "before", "now", "expectation"},
                                               rows, Table::Role::Details)));
  const std::string more = counted(std::ssize(smaller), "more pair") + " moved less";
  if (!smaller.empty() && isPlainText) remarks.insert(remarks.begin(), more);
  if (!smaller.empty() && !isPlainText) document.add(resultsTable(smaller).folded(more));
  if (!remarks.empty()) document.add(Paragraph{remarks, Paragraph::Role::Details});
}

/// The cause first, then the scenarios.
void addNews(Document& document, const CheckResults& results, bool isPlainText) {
  std::vector<std::pair<std::string, Strings>> edits;
  Strings families;
  std::map<std::string, CheckResults> news;
  for (const CheckResult& result : results) {
    if (!result.isNews()) continue;
    if (!result.edits.empty()) edits.emplace_back(result.scenario, result.edits);
    const bool saysMore = !result.movements.empty() || !result.remarks.empty();
    if (!news.contains(result.family) && saysMore) families.push_back(result.family);
    if (saysMore) news[result.family].push_back(result);
  }
  if (!edits.empty()) document.add(editsTable("changed since the baseline", edits));
  for (const std::string& family : families) addScenario(document, news[family], isPlainText);
}

/// An update mends the baseline's failures, and no expectation.
void addUpdateHint(Document& document, const CheckResults& results, const Spelling& spelling) {
  const auto failures = std::ranges::count_if(results, &CheckResult::isFailure);
  if (failures > 0 && std::ranges::none_of(results, [](const CheckResult& each) {
        return each.isFailure() && each.expectation;
      }))
    document.add(Paragraph{
        {worded(Phrase{"If these changes are meant, run again with ", "update", "."}, spelling)}});
}

Document tablesOn(const CheckResults& results, const Spelling& spelling) {
  Document document{.blocks = {Heading{"Balance: " + verdictOf(results)}}};
  addNews(document, results, false);
  addUpdateHint(document, results, spelling);
  CheckResults passes;
  std::ranges::copy_if(results, std::back_inserter(passes), std::not_fn(&CheckResult::isNews));
  if (!passes.empty())
    document.add(resultsTable(passes).folded(std::to_string(passes.size()) + " passed"));
  return document;
}

}  // namespace

Document documentOf(const Check& check, const Spelling& spelling) {
  const CheckResults results = resultsOf(check);
  Document document{"Balance: " + verdictOf(results)};
  switch (check.study.plan.medium) {
    case Medium::Text:
      addNews(document, results, true);
      document.add(Heading{verdictOf(results)});
      addUpdateHint(document, results, spelling);
      return document;
    case Medium::Page:
      addNews(document, results, false);
      document.add(resultsTable(results).folded("Every check"));
      return documentOf(check.study, document);
    case Medium::Picture: return documentOf(check.study);
    case Medium::Table: return tablesOn(results, spelling);
    case Medium::Workbook:
    case Medium::Spreadsheet: return {.blocks = {resultsSheet(results)}};
    case Medium::Data: break;
  }
  return {.blocks = {recordsOf(check.study), recordsOf(results)}};
}

}  // namespace oddsmith
