#include "oddsmith/report/content/check_results.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

using Verdict = CheckResult::Verdict;

CheckResult resultOf(const Drift& drift, bool updated) {
  CheckResult result{.scenario = drift.title,
                     .family = drift.title,
                     .verdict = updated ? Verdict::Updated : Verdict::Failed};
  if (drift.status == Drift::Status::Same) result.verdict = Verdict::Passed;
  result.edits = editsIn(drift);
  for (const auto& [before, after, isKey] : drift.moves)
    result.movements.push_back({before, after, isKey});
  if (drift.status == Drift::Status::TooCoarse)
    result.remarks.emplace_back("the baseline has too few trials to tell what that did");
  std::ranges::move(changesOfMeasuresIn(drift), std::back_inserter(result.remarks));
  result.measures = drift.measures;
  return result;
}

/// Empty unless the expectation has two ends that it does not give as plain numbers.
std::string bandOf(const Judgement& judgement) {
  const bool isPlain =
      judgement.others.empty() && lowerCase(judgement.expectation->claim).starts_with("between");
  if (!judgement.lowest || !judgement.highest || isPlain) return "";
  const std::vector ends{exactlyLike(judgement.figure, *judgement.lowest),
                         exactlyLike(judgement.figure, *judgement.highest)};
  const int decimals = decimalsToTellApart(ends);
  return fmt::format("; the band is {} to {}", shownWith(ends[0], decimals),
                     shownWith(ends[1], decimals));
}

CheckResult resultOf(const Judgement& judgement, const Baseline& recorded) {
  const Scenario& scenario = judgement.scenario;
  const auto entry = recorded.entries.find(scenario.title());
  const std::optional<Figure> before = entry == recorded.entries.end()
                                           ? std::nullopt
                                           : recordedFigure(entry->second, judgement.figure.name);
  CheckResult result{.scenario = scenario.title(),

                     .expectation = judgement.expectation->text,
                     .verdict = static_cast<Verdict>(judgement.verdict),
                     .movements = {{before, judgement.figure}},
                     .lowest = judgement.lowest,
                     .highest = judgement.highest,
                     .claim = judgement.expectation->claim,
                     .trials = judgement.trials,
                     .hasCaveat = !judgement.unfinished.empty()};
  result.inNumbers = bandOf(judgement);
  for (const Figure& other : judgement.others)
    result.inNumbers +=
        fmt::format("; in {} it is {}", other.name,
                    shownWith(other, decimalsToTellApart({other, judgement.figure})));
  for (const Figure& each : judgement.unfinished)
    addOnce(result.remarks, fmt::format("{} is {}", each.name, shown(each)));
  if (judgement.trials != 0 && judgement.figure.hasValue())
    result.remarks.push_back(fmt::format("{} is {}, a five-sigma margin from {} trials",
                                         judgement.figure.name, shownWithMargin(judgement.figure),
                                         withThousands(judgement.trials)));
  if (judgement.verdict == Judgement::Verdict::Undecided)
    result.remarks.emplace_back(judgement.hasValues()
                                    ? "too close to the bound to tell; widen it, or use more trials"
                                    : "too few trials meet the condition; use more trials");
  return result;
}

void addCostGuards(CheckResults& results, const FairCosts& costs) {
  const Pricing& pricing = *costs.base->pricing;
  for (const FairCosts::Unit& unit :
       pricing.within ? costs.units : std::vector<FairCosts::Unit>()) {
    CheckResult& result = results.emplace_back(
        CheckResult{.scenario = costs.base->family + ": " + unit.name,
                    .family = costs.base->family,
                    .origin = costs.base->origin,
                    .expectation = pricing.guard,
                    .verdict = costs.allows(unit) ? Verdict::Passed : Verdict::Failed});
    result.remarks = {
        unit.fair ? fmt::format("{} is {:g}, and {:.1f} is fair: {:+.1f}%, where {:g}% is allowed",
                                pricing.column, unit.cost, *unit.fair,
                                100 * (unit.cost / *unit.fair - 1), 100 * pricing.within.value())
                  : "it has no fair cost, since no pair ties it to the others"};
  }
}

CheckResult resultOf(const LogVerdict& log) {
  CheckResult result{
      .scenario = log.scenario.title(),
      .expectation = "observed " + std::filesystem::path(log.name).filename().string(),
      .verdict = log.passed() ? Verdict::Passed : Verdict::Failed,
      .remarks = findingsIn(log)};
  result.remarks.push_back(powerOf(log));
  return result;
}

}  // namespace

Table::Row CheckResult::cellsOf(const Movement& movement) const {
  std::vector<double> bounds;  // A failure by a hair must not look like a pass.
  for (const auto& bound : {lowest, highest}) {
    if (bound && isFailure()) bounds.push_back(*bound);
  }
  return movement.cells(bounds);
}

Strings CheckResult::details() const {
  Strings lines = verdict == Verdict::Passed ? Strings() : edits;
  for (const Movement& movement : movements) {
    const Table::Row cells = cellsOf(movement);
    lines.push_back(expectation
                        ? fmt::format("{} is {}{}", movement.after.name, cells[1].text, inNumbers)
                        : fmt::format("{} moved from {} to {}", movement.after.name, cells[0].text,
                                      cells[1].text));
  }
  lines.insert(lines.end(), remarks.begin(), remarks.end());
  if (measures.size() > 1) lines.push_back("measures that moved: " + joined(measures, ", "));
  return lines;
}

std::string CheckResult::verdictName() const {
  constexpr std::array names{"passed", "undecided", "failed", "updated"};
  return names[static_cast<std::size_t>(verdict)];
}

CheckResults resultsOf(const Check& check) {
  CheckResults results;
  for (const Judgement& judgement : check.judgements)
    results.push_back(resultOf(judgement, check.recorded));
  for (const FairCosts& costs : check.study.fairCosts) addCostGuards(results, costs);
  for (const LogVerdict& log : check.study.logs) results.push_back(resultOf(log));
  for (const Drift& drift : check.drifts) results.push_back(resultOf(drift, check.updated));
  std::map<std::string, std::size_t> positions;
  for (const Answer& answer : check.study.answers)
    positions.emplace(answer.scenario.title(), positions.size());
  for (CheckResult& result : results) {
    if (!positions.contains(result.scenario)) continue;  // It is gone.
    result.order = positions[result.scenario];
    result.family = check.study.answers[result.order].scenario.base->family;
    result.origin = check.study.answers[result.order].scenario.base->origin;
    result.isOfRoster = !check.study.answers[result.order].scenario.base->rows.empty();
  }
  std::ranges::stable_sort(results, std::greater{}, &CheckResult::isFailure);
  return results;
}

std::string verdictOf(const CheckResults& results) {
  const auto failures = std::ranges::count_if(results, &CheckResult::isFailure);
  const auto updates = std::ranges::count(results, Verdict::Updated, &CheckResult::verdict);
  const std::string checks = counted(std::ssize(results) - updates, "check");
  return (failures == 0 ? checks + " passed" : fmt::format("{} of {} failed", failures, checks)) +
         (updates == 0 ? ""
                       : fmt::format("; {} updated in the baseline", counted(updates, "scenario")));
}

}  // namespace oddsmith
