#include "oddsmith/report/content/changes.hpp"

#include <cmath>

#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

/// The rows of a sweep go by their scenario's name.
std::string scenariosInWords(const Strings& titles) {
  constexpr std::size_t mostNamed = 6;
  Strings families;
  std::map<std::string, Strings> rows;
  for (const std::string& title : titles) {
    const std::string family = title.substr(0, std::min(title.find(" ["), title.find(": ")));
    if (!rows.contains(family)) families.push_back(family);
    rows[family].push_back(title);
  }
  for (std::string& family : families)
    family = rows[family].size() == 1 ? rows[family].front()
                                      : fmt::format("{} ({} rows)", family, rows[family].size());
  if (families.size() <= mostNamed) return joined(families, "; ");
  const std::size_t more = families.size() - mostNamed;
  families.resize(mostNamed);
  return fmt::format("{}; and {} more", joined(families, "; "), more);
}

}  // namespace

Table::Row Movement::cells(const std::vector<double>& bounds) const {
  std::vector<Figure> all{after};
  // A baseline does not say whether a figure with a name of its own is a probability.
  if (before) all.emplace_back(*before).function = after.function;
  const std::size_t figures = all.size();
  int decimals = decimalsToTellApart(all);
  for (const double bound : bounds) {
    all.resize(figures);
    all.push_back(exactlyLike(after, bound));
    decimals = std::max(decimals, decimalsToTellApart(all));
  }
  Table::Row row{{}, {shownWith(after, decimals), numberOf(after)}, {}};
  if (!before) return row;
  row[0] = {shownWith(all[1], decimals), numberOf(*before)};
  if (!before->hasValue() || !after.hasValue()) return row;
  const double change = difference(after.estimate, before->estimate).value;
  const bool inPoints = after.isProbability();
  row[2] = {
      fmt::format("{:+.{}f}{}", change * (inPoints ? 100 : 1), decimals, inPoints ? " pts" : ""),
      change};
  if (row[0].text == row[1].text) row[2].text = "0";
  return row;
}

double Movement::size() const {
  if (!before) return 0;
  if (!before->hasValue() || !after.hasValue())
    return before->missingReason == after.missingReason ? 0 : std::numeric_limits<double>::max();
  const double change = std::abs(after.estimate.value - before->estimate.value);
  return after.isProbability() || change == 0
             ? change
             : change / std::max(std::abs(before->estimate.value), std::abs(after.estimate.value));
}

Strings editsIn(const Drift& drift) {
  if (drift.status == Drift::Status::New) return {"this scenario is new"};
  if (drift.status == Drift::Status::Gone) return {"this scenario is gone"};
  Strings edits;
  if (drift.rulesChanged) edits.emplace_back("the rules in its game's file have changed");
  for (const auto& [key, before, after, row] : drift.changes)
    addOnce(edits, row.empty() ? fmt::format("{} from {} to {}", key, before, after)
                               : fmt::format("{}: {} {} to {}", row, key, before, after));
  if (edits.empty() && drift.status != Drift::Status::Same)
    edits.emplace_back(
        drift.mayBeInFile
            ? "the cause is in a file that it reads, which this older baseline does not record, "
              "or in oddsmith's rules"
            : "no input changed, so the cause is in oddsmith's rules; see its changelog");
  return edits;
}

Strings changesOfMeasuresIn(const Drift& drift) {
  Strings changes;
  for (const std::string& measure : drift.lostMeasures)
    changes.push_back(measure + " is gone, or lacks a value that it had");
  for (const std::string& name : drift.gained) changes.push_back(name + " is new");
  return changes;
}

Table editsTable(const std::string& heading,
                 const std::vector<std::pair<std::string, Strings>>& editsByTitle) {
  Strings order;
  std::map<std::string, Strings> titles;
  for (const auto& [title, edits] : editsByTitle) {
    for (const std::string& edit : edits) {
      if (!titles.contains(edit)) order.push_back(edit);
      titles[edit].push_back(title);
    }
  }
  std::vector<Table::Row> rows;
  for (const std::string& edit : order) rows.push_back({{edit}, {scenariosInWords(titles[edit])}});
  return Table::of({heading, "in"}, rows);
}

}  // namespace oddsmith
