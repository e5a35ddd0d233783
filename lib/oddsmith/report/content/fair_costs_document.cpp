#include <cmath>

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/data_tables.hpp"

namespace oddsmith {
namespace {

std::string costText(double cost) { return fmt::format("{:.{}f}", cost, cost < 10 ? 2 : 1); }

Table::Row rowOf(const FairCosts::Unit& unit) {
  const auto ratio = unit.ratio();
  return {{unit.name},
          {fmt::format("{:g}", unit.cost), unit.cost},
          {unit.fair ? costText(*unit.fair) : "", unit.fair},
          {ratio ? fmt::format("{:.2f}", *ratio) : "", ratio},
          {verdictOnCost(unit)}};
}

Table::Row rowOf(const FairCosts::Counter& pair) {
  return {{pair.winner}, {pair.loser}, {fmt::format("{:.2f}", pair.ratio), pair.ratio}};
}

/// The pairs that the fit explains worst, unless it explains them well.
std::vector<FairCosts::Counter> hardCountersOf(const FairCosts& costs) {
  constexpr double noticeable = 1.05;
  const std::size_t most = std::clamp<std::size_t>(costs.units.size() / 2, 5, 10);
  std::vector<FairCosts::Counter> hard;
  for (const FairCosts::Counter& pair : costs.counters) {
    if (hard.size() < most && pair.ratio >= noticeable) hard.push_back(pair);
  }
  return hard;
}

/// With several rosters, each row starts with its scenario.
Table tableOfAll(const Study& study, Strings header, const auto& itemsOf) {
  const bool hasSeveral = study.fairCosts.size() > 1;
  if (hasSeveral) header.insert(header.begin(), "scenario");
  std::vector<Table::Row> rows;
  for (const FairCosts& costs : study.fairCosts) {
    for (const auto& item : itemsOf(costs)) {
      Table::Row& row = rows.emplace_back(rowOf(item));
      if (hasSeveral) row.insert(row.begin(), {costs.base->family});
    }
  }
  return Table::of(std::move(header), std::move(rows));
}

Table tableOfOne(Strings header, const auto& items) {
  std::vector<Table::Row> rows;
  rows.reserve(items.size());
  for (const auto& item : items) rows.push_back(rowOf(item));
  return Table::of(std::move(header), std::move(rows));
}

/// From the largest change down.
std::vector<Table::Row> changedVerdicts(const Diff& diff) {
  const bool hasSeveral = diff.after.costs.size() > 1;
  std::multimap<double, Table::Row, std::greater<>> bySize;
  for (const auto& [scenario, units] : diff.after.costs) {
    const auto older = diff.before.costs.find(scenario);
    if (older == diff.before.costs.end()) continue;
    for (const FairCosts::Unit& unit : units) {
      const auto before = std::ranges::find(older->second, unit.name, &FairCosts::Unit::name);
      if (before == older->second.end() || verdictOnCost(*before) == verdictOnCost(unit)) continue;
      const Table::Row now = rowOf(unit);
      bySize.emplace(std::abs(std::log(unit.ratio().value_or(1) / before->ratio().value_or(1))),
                     Table::Row{{hasSeveral ? scenario + ": " + unit.name : unit.name},
                                now[1],
                                now[2],
                                {verdictOnCost(*before)},
                                {verdictOnCost(unit)}});
    }
  }
  std::vector<Table::Row> rows;
  rows.reserve(bySize.size());
  for (auto& each : bySize) rows.push_back(std::move(each.second));
  return rows;
}

}  // namespace

std::string verdictOnCost(const FairCosts::Unit& unit) {
  if (!unit.fair) return "no fair cost";
  const auto percent = std::lround(100 * std::abs(unit.cost / *unit.fair - 1));
  return percent == 0
             ? "fair"
             : fmt::format("{}% too {}", percent, unit.cost < *unit.fair ? "cheap" : "dear");
}

Table fairCostsTable(const Study& study) {
  return tableOfAll(study, {"unit", "cost", "fair_cost", "ratio", "verdict"},
                    [](const FairCosts& each) { return each.units; });
}

Table hardCountersTable(const Study& study) {
  return tableOfAll(study, {"winner", "loser", "ratio"}, hardCountersOf);
}

bool addFairCostChanges(Document& document, const Diff& diff) {
  const std::vector<Table::Row> rows = changedVerdicts(diff);
  if (rows.empty()) return false;
  const Strings header{"unit", "cost", "fair", "before", "after"};
  if (diff.medium == Medium::Data) {
    document.add(recordsOf("fair_costs", Table::of(header, rows)));
    return true;
  }
  // One price moves every verdict a little, since the fair costs keep today's total.
  constexpr std::ptrdiff_t atAGlance = 5;
  const auto rest = rows.begin() + std::min(std::ssize(rows), atAGlance);
  document.add(Table::of(header, {rows.begin(), rest}));
  const std::string others = counted(rows.end() - rest, "more unit");
  if (rest != rows.end() && diff.medium == Medium::Text)
    document.add(Paragraph{{others + " moved less against the fair cost."}});
  if (rest != rows.end() && diff.medium != Medium::Text)
    document.add(Table::of(header, {rest, rows.end()}).folded(others));
  return true;
}

Chart fairCostsChart(const FairCosts& costs) {
  Bars body;
  for (const FairCosts::Unit& unit : costs.units)
    body.bars.push_back({unit.name, unit.ratio().value_or(1) - 1, verdictOnCost(unit)});
  return {"Today's cost against the fair one", true, body};
}

void addFairCosts(Document& document, const Study& study) {
  for (const FairCosts& costs : study.fairCosts) {
    const std::string& column = costs.base->pricing->column;
    document.add(
        Heading{study.fairCosts.size() > 1 ? "Fair costs: " + costs.base->family : "Fair costs"});
    if (study.plan.medium == Medium::Page) document.add(fairCostsChart(costs));
    document.add(tableOfOne({"unit", column, "fair", "today / fair", "verdict"}, costs.units));
    for (const std::string& note : costs.notes) document.add(Paragraph{{note}});
    if (const auto hard = hardCountersOf(costs); !hard.empty()) {
      document.add(Heading{"Hard counters"});
      document.add(tableOfOne({"unit", "counters", "times as good a trade, at fair costs"}, hard));
    }
    document.add(Paragraph{
        {fmt::format("This prices fighting alone, by {} in both directions. Movement, range and "
                     "objectives are not in it. The fair costs have today's total.",
                     costs.statistic)}});
  }
  if (const Strings doubts = study.unmodelled(); !doubts.empty() && !study.plan.showsMatrices())
    document.add(Paragraph{{"Not modelled, or disputed: " + joined(doubts, "; ")}});
}

}  // namespace oddsmith
