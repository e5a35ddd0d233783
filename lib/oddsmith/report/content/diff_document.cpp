#include <cmath>
#include <span>

#include "oddsmith/report/content/changes.hpp"
#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

struct Line {
  const Drift* drift;
  Movement movement;
  std::vector<const Drift::ExpectedMove*> expected;

  bool fails() const {
    return std::ranges::count(expected, false, &Drift::ExpectedMove::isMet) > 0;
  }
};

/// The headline, the game's own figures and the expected ones; or else what did move.
std::vector<Line> linesOf(const Drift& drift) {
  std::vector<Line> lines;
  const auto lineFor = [&](const Movement& movement) -> Line& {
    const auto known = std::ranges::find(lines, movement.after.name,
                                         [](const Line& each) { return each.movement.after.name; });
    return known != lines.end() ? *known : lines.emplace_back(Line{&drift, movement});
  };
  for (const Drift::ExpectedMove& each : drift.expected)
    lineFor({each.before, each.after}).expected.push_back(&each);
  for (const auto& [before, after, isKey] : drift.moves) {
    if (const Movement movement{before, after}; movement.isReal() && (isKey || lines.empty()))
      lineFor(movement);
  }
  return lines;
}

Strings allEditsIn(const Drift& drift) {
  Strings edits = editsIn(drift);
  for (const std::string& text : drift.expectationsRemoved)
    edits.push_back("no longer expects " + text);
  for (const std::string& text : drift.expectationsAdded) edits.push_back("now expects " + text);
  std::ranges::move(changesOfMeasuresIn(drift), std::back_inserter(edits));
  return edits;
}

/// Plain text has room for a verdict alone.
std::string verdictsOn(const Line& line, Medium medium) {
  if (medium == Medium::Text && !line.expected.empty()) return line.fails() ? "FAILS" : "holds";
  Strings verdicts;
  for (const Drift::ExpectedMove* each : line.expected) {
    const std::string& name = each->after.name;
    const std::string_view claim =
        std::string_view(each->expectation)
            .substr(each->expectation.starts_with(name) ? name.size() : 0);
    verdicts.push_back(fmt::format("{} {}", each->isMet ? "holds" : "FAILS", trimmed(claim)));
  }
  return joined(verdicts, "; ");
}

Table linesTable(std::span<const Line> lines, Medium medium) {
  const bool isForMachines = isSheet(medium) || medium == Medium::Data;
  std::vector<Table::Row> rows;
  for (const Line& line : lines) {
    const Movement& movement = line.movement;
    Table::Row& row = rows.emplace_back(Table::Row{{line.drift->title}, {movement.after.name}});
    std::ranges::copy(movement.cells(), std::back_inserter(row));
    const double before = row[2].number.value_or(0);
    if (const auto change = row.back().number;
        change && before > 0 && !movement.after.isProbability() && movement.isReal())
      row.back().text += fmt::format(" ({:+.{}f}%)", 100 * *change / before,
                                     std::abs(*change) < before / 20 ? 1 : 0);
    row.push_back({verdictsOn(line, medium)});
    row.push_back({isForMachines ? joined(allEditsIn(*line.drift), "; ") : ""});
  }
  const Table table =
      Table::of({"scenario", "statistic", "before", "after", "change", "expected", "edited"}, rows);
  return isForMachines ? table : withoutEmptyColumns(table);
}

/// Both versions of the first measure that moved.
Chart overlay(const Diff& diff, const Drift& drift) {
  const std::string& name = drift.measures.front();
  Lines curves{name};
  Bars pairs;
  std::map<std::int64_t, double> empty;
  for (const Baseline* version : {&diff.before, &diff.after}) {
    const Distribution* distribution = findIn(version->entries.at(drift.title).distributions, name);
    for (std::size_t i = 0; distribution != nullptr && i < distribution->values.size(); ++i) {
      constexpr double visible = 1e-5;
      if (distribution->probability(i) > visible) empty[distribution->values[i]] = 0;
    }
  }
  for (const auto& [label, version] : {std::pair("before", &diff.before), {"after", &diff.after}}) {
    const Baseline::Entry& entry = version->entries.at(drift.title);
    const Distribution* distribution = findIn(entry.distributions, name);
    std::map<std::int64_t, double> chances = empty;
    for (std::size_t i = 0; distribution != nullptr && i < distribution->values.size(); ++i) {
      const std::int64_t value = distribution->values[i];
      const double chance = distribution->probability(i);
      if (chances.contains(value)) chances[value] = chance;
      if (const MeasureSpec& measure = entry.model->measure(name); !measure.outcomes.empty())
        pairs.bars.push_back(
            {fmt::format("{}, {}", measure.nameOf(value), label), chance, percentage(chance, 1)});
    }
    curves.series.push_back({label, {chances.begin(), chances.end()}});
  }
  const std::string title = fmt::format("{}: the chance of each value of {}", drift.title, name);
  if (pairs.bars.empty()) return {title, true, curves};
  std::ranges::stable_sort(
      pairs.bars, {}, [](const Datum& bar) { return bar.label.substr(0, bar.label.rfind(',')); });
  return {title, true, pairs};
}

/// For machines. A scenario that was edited and has no figure to show still has a row.
Table diffSheet(const Diff& diff, std::vector<Line> lines) {
  for (const Drift& drift : diff.drifts) {
    if (!allEditsIn(drift).empty() && std::ranges::count(lines, &drift, &Line::drift) == 0)
      lines.push_back({&drift, {.after = {.missingReason = "-"}}});
  }
  return linesTable(lines, diff.medium);
}

}  // namespace

Document documentOf(const Diff& diff) {
  // One cell of a roster moves every pair that its unit is in.
  const bool isOfRoster = std::ranges::any_of(
      diff.after.entries, [](const auto& each) { return !each.second.rows.empty(); });
  const std::size_t atAGlance = isOfRoster ? 8 : 20;
  std::vector<Line> lines;
  std::vector<std::pair<std::string, Strings>> edits;
  for (const Drift& drift : diff.drifts) {
    std::ranges::copy(linesOf(drift), std::back_inserter(lines));
    if (const Strings own = allEditsIn(drift); !own.empty()) edits.emplace_back(drift.title, own);
  }
  std::ranges::stable_sort(lines, std::greater{},
                           [](const Line& each) { return each.movement.size(); });
  if (diff.medium == Medium::Data) {
    Document data{.blocks = {recordsOf("changes", diffSheet(diff, lines))}};
    addFairCostChanges(data, diff);
    return data;
  }
  if (isSheet(diff.medium)) return {.blocks = {diffSheet(diff, lines)}};
  if (diff.medium == Medium::Picture)
    throw withHint("a diff has several charts", {"use ", "format", " html"});

  const auto same = std::ranges::count(diff.drifts, Drift::Status::Same, &Drift::status);
  Document document{fmt::format("Balance: {} of {} changed", std::ssize(diff.drifts) - same,
                                counted(std::ssize(diff.drifts), "scenario"))};
  if (diff.medium != Medium::Page) document.add(Heading{document.title});
  if (!edits.empty()) document.add(editsTable("edited", edits));
  const bool hasCostChanges = addFairCostChanges(document, diff);
  // No failure is folded away.
  const auto glance =
      lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), atAGlance));
  const auto rest = diff.medium == Medium::Text && !isOfRoster
                        ? lines.end()
                        : std::stable_partition(glance, lines.end(), std::mem_fn(&Line::fails));
  if (!lines.empty()) document.add(linesTable({lines.begin(), rest}, diff.medium));
  const std::string smaller = counted(lines.end() - rest, "smaller change");
  if (rest != lines.end() && diff.medium == Medium::Text)
    document.add(Paragraph{{"And " + smaller + ", which CSV and HTML have."}});
  if (rest != lines.end() && diff.medium != Medium::Text)
    document.add(linesTable({rest, lines.end()}, diff.medium).folded(smaller));
  Strings uncompared;
  for (const Drift& drift : diff.drifts) {
    if (!drift.unguarded.empty())
      uncompared.push_back(fmt::format("{}: the older version has no record of {}.", drift.title,
                                       listed(drift.unguarded, "or")));
  }
  const bool isComplete = same == std::ssize(diff.drifts) && uncompared.empty();
  if (lines.empty() && !hasCostChanges)
    document.add(
        Paragraph{{isComplete ? "No figure moved." : "No figure that both versions have moved."}});
  if (!uncompared.empty()) document.add(Paragraph{uncompared});
  Strings failures;
  for (const Line& line : diff.medium == Medium::Text ? lines : std::vector<Line>()) {
    for (const Drift::ExpectedMove* each : line.expected) {
      if (!each->isMet)
        failures.push_back(fmt::format("{} expects {}", line.drift->title, each->expectation));
    }
  }
  if (!failures.empty()) document.add(Paragraph{failures});

  std::vector<const Drift*> charted;
  for (const Line& line : diff.medium == Medium::Page ? lines : std::vector<Line>()) {
    if (charted.size() < atAGlance && !line.drift->measures.empty()) addOnce(charted, line.drift);
  }
  for (const Drift* drift : charted) document.add(overlay(diff, *drift));
  return document;
}

}  // namespace oddsmith
