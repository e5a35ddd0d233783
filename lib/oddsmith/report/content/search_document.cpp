
#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

using Result = Finding::Result;

std::string valueText(const Finding::Try& value) {
  return value.judgement.scenario.place.back().label;
}

std::string resultName(const Finding& finding) {
  switch (finding.result) {
    case Result::Between: return "between";
    case Result::Tie: return "tie";
    case Result::Never: return finding.triedAll() ? "never" : "not found";
    case Result::Always: break;
  }
  return finding.triedAll() ? "always" : "met by all tried";
}

std::string targetOf(const Study& study) {
  return study.target->text + (study.target->claim.empty() ? " = versus" : "");
}

/// Enough to tell the figures from each other and from the target.
int decimalsIn(const Finding& finding) {
  std::vector<Figure> figures;
  for (const Finding::Try& value : finding.values) {
    const Judgement& judgement = value.judgement;
    figures.push_back(judgement.figure);
    for (const auto& bound : {judgement.lowest, judgement.highest}) {
      if (bound) figures.push_back(exactlyLike(judgement.figure, *bound));
    }
  }
  return decimalsToTellApart(figures);
}

std::string inWords(const Study& study, const Finding& finding) {
  const std::string& key = finding.range.key;
  const Steps& steps = finding.range.steps;
  const std::string target = targetOf(study);
  if (finding.result == Result::Tie) {
    const Judgement& judgement = finding.values.front().judgement;
    return fmt::format("{} {} is a tie for {}{}.", key, valueText(finding.values.front()), target,
                       judgement.trials == 0 ? ""
                                             : fmt::format(": {} trials cannot tell its side",
                                                           withThousands(judgement.trials)));
  }
  if (finding.result == Result::Between) {
    const auto meets = [&](std::size_t i) {
      return finding.values[i].judgement.verdict == Judgement::Verdict::Passed;
    };
    const std::string low = valueText(finding.values[0]);
    const std::string high = valueText(finding.values[1]);
    if (!meets(0) && !meets(1))
      return fmt::format("{} lies between {} {} and {}.", target, key, low, high);
    return fmt::format("{} holds at {} {}, and not at {}.", target, key, meets(0) ? low : high,
                       meets(0) ? high : low);
  }
  const std::string span =
      fmt::format("from {} to {}", steps.textAt(0), steps.textAt(finding.range.count() - 1));
  if (finding.triedAll())
    return fmt::format("{} is {} met with {} {}.", target,
                       finding.result == Result::Never ? "never" : "always", key, span);
  return fmt::format(
      "{} is met by {} of the {} values of {} that were tried, {}. To try every one, give a "
      "narrower range.",
      target, finding.result == Result::Never ? "none" : "all", finding.tried, key, span);
}

/// The chance of an unfinished trial stays beside a figure, as everywhere.
Cell figureCell(const Judgement& judgement, int decimals) {
  std::string text = shownWith(judgement.figure, decimals);
  for (const Figure& each : judgement.unfinished)
    text += fmt::format(" ({} is {})", each.name, shown(each));
  return {text, numberOf(judgement.figure)};
}

Cell valueCell(const Finding& finding, const Finding::Try& value) {
  return inputCell(finding.scenario.model(), finding.range.key, valueText(value));
}

bool hasOthers(const Study& study) {
  return std::ranges::any_of(study.target->bounds,
                             [](const auto& bound) { return bound.other.has_value(); });
}

Table neighboursTable(const Study& study, const Finding& finding) {
  const int decimals = decimalsIn(finding);
  std::vector<Table::Row> rows;
  for (const Finding::Try& value : finding.values)
    rows.push_back({valueCell(finding, value),
                    figureCell(value.judgement, decimals),
                    {finding.isFound() ? "" : "the nearest"}});
  for (const Figure& other : finding.values.back().judgement.others)
    rows.push_back({{other.name}, {shownWith(other, decimals), numberOf(other)}, {}});
  return Table::of({finding.range.key, study.target->statistic.name, ""}, rows);
}

Chart searchChart(const Study& study) {
  const Finding& first = study.findings.front();
  if (study.findings.size() > 1 || first.tries.empty()) {
    Bars body;
    for (const Finding& finding : study.findings) {
      const bool isFound = finding.isFound();
      body.bars.push_back({finding.scenario.title(),
                           isFound ? finding.range.steps.at(finding.values.back().index) : 0,
                           !isFound                     ? resultName(finding)
                           : finding.values.size() == 1 ? valueText(finding.values[0])
                                                        : valueText(finding.values[0]) + " to " +
                                                              valueText(finding.values[1])});
    }
    return {fmt::format("{} for {}", first.range.key, targetOf(study)), false, body};
  }
  Lines body{first.range.key, {{study.target->statistic.name}, {"target"}}};
  for (const auto& [index, judgement] : first.tries) {
    body.series[0].points.emplace_back(first.range.steps.at(index),
                                       judgement.figure.estimate.value);
    body.series[1].points.emplace_back(first.range.steps.at(index),
                                       judgement.lowest.value_or(judgement.highest.value_or(0)));
  }
  return {study.target->statistic.name + " at the values that were tried",
          study.target->statistic.isProbability(), body};
}

std::string searchMethod(const Study& study) {
  std::uint64_t trials = 0;
  std::size_t tried = 0;
  for (const Finding& finding : study.findings) {
    tried += finding.tried;
    for (const Finding::Try& each : finding.tries) trials = std::max(trials, each.judgement.trials);
  }
  return fmt::format(
      "{} tried; {}", counted(static_cast<std::int64_t>(tried), "value"),
      trials == 0
          ? "exact"
          : fmt::format("simulated until each side was certain to five sigma, in up to {} trials",
                        withThousands(trials)));
}

}  // namespace

Table findingsTable(const Study& study) {
  const Finding& first = study.findings.front();
  const bool byAxis = !first.scenario.place.empty() &&
                      std::ranges::all_of(study.findings, [&](const Finding& each) {
                        return each.scenario.base->family == first.scenario.base->family;
                      });
  Strings header{"scenario"};
  if (byAxis) header.clear();
  for (const Coordinate& axis : byAxis ? first.scenario.place : std::vector<Coordinate>())
    header.push_back(axis.axis);
  const std::size_t keys = header.size();
  const std::string& name = study.target->statistic.name;
  header.insert(header.end(),
                {"result", first.range.key, name, "next " + first.range.key, "next " + name});
  if (hasOthers(study)) header.emplace_back("target");
  header.emplace_back("tried");

  std::vector<Table::Row> rows;
  for (const Finding& finding : study.findings) {
    Table::Row& row = rows.emplace_back();
    if (!byAxis) row.push_back({finding.scenario.title()});
    for (const Coordinate& at : byAxis ? finding.scenario.place : std::vector<Coordinate>())
      row.push_back(at.isInput
                        ? inputCell(finding.scenario.model(), at.axis, finding.scenario.labelOf(at))
                        : Cell{at.label});
    row.push_back({resultName(finding)});
    const int decimals = decimalsIn(finding);
    for (const Finding::Try& value : finding.values)
      row.insert(row.end(), {valueCell(finding, value), figureCell(value.judgement, decimals)});
    row.resize(header.size() - 1);
    if (hasOthers(study) && !finding.values.empty()) {
      const Figure& other = finding.values.back().judgement.others.front();
      row.back() = {shownWith(other, decimals), numberOf(other)};
    }
    row.push_back({std::to_string(finding.tried), finding.tried});
  }
  Table table = Table::of(header, rows);
  table.keys = keys;
  return table;
}

void addFindings(Document& document, const Study& study) {
  const Finding& first = study.findings.front();
  const bool isAlone = study.findings.size() == 1;
  document.title = fmt::format("Which {} gives {}?", first.range.key, targetOf(study));
  if (isAlone || study.plan.medium != Medium::Page)
    document.add(
        Paragraph{{isAlone ? inWords(study, first) : document.title}, Paragraph::Role::Strong});
  if (!isAlone) document.add(findingsTable(study));
  if (isAlone && !first.values.empty()) document.add(neighboursTable(study, first));
  const Strings unmodelled = study.unmodelled();
  if (!unmodelled.empty())
    document.add(Paragraph{{"Not modelled, or disputed: " + joined(unmodelled, "; ")}});
  if (study.plan.medium != Medium::Text) document.add(searchChart(study));
  document.add(Paragraph{{searchMethod(study)}, Paragraph::Role::Footnote});
}

}  // namespace oddsmith
