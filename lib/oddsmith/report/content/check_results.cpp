#include "oddsmith/report/content/check_results.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "oddsmith/report/content/number_format.hpp"

namespace oddsmith {
namespace {

using Verdict = CheckResult::Verdict;

std::string moveText(const Drift::Move& move) {
  std::string before = shown(move.before);
  std::string after = shown(move.after);
  if (before == after) {
    before = fmt::format("{:.12g}", move.before.estimate.value);
    after = fmt::format("{:.12g}", move.after.estimate.value);
  }
  return fmt::format("{} moved from {} to {}", move.after.name, before, after);
}

std::string changesText(const Drift& drift) {
  Strings changes;
  for (const auto& [key, before, after] : drift.changes)
    changes.push_back(fmt::format("{} from {} to {}", key, before, after));
  std::string rules = drift.rulesChanged ? "the rules in its game's file have changed" : "";
  if (!changes.empty())
    return (rules.empty() ? "" : rules + ", and ") + "inputs changed: " + joined(changes, ", ");
  if (!rules.empty()) return rules;
  if (drift.mayBeInFile)
    return "the cause is in a file that it reads, which a baseline of format 1 does not record, or "
           "in oddsmith's rules";
  return "no input changed, so the cause is in oddsmith's rules; see its changelog";
}

CheckResult resultOf(const Drift& drift, bool updated) {
  CheckResult result{.scenario = drift.title,
                     .verdict = updated ? Verdict::Updated : Verdict::Failed};
  switch (drift.status) {
    case Drift::Status::Same: result.verdict = Verdict::Passed; break;
    case Drift::Status::TooCoarse:
      result.details = {changesText(drift),
                        "the baseline has too few trials to tell what that did"};
      break;
    case Drift::Status::New: result.details = {"this scenario is new"}; break;
    case Drift::Status::Gone: result.details = {"this scenario is gone"}; break;
    case Drift::Status::Moved:
      for (const Drift::Move& move : drift.moves) result.details.push_back(moveText(move));
      for (const std::string& measure : drift.lostMeasures)
        result.details.push_back(fmt::format("{} is gone, or lacks a value that it had", measure));
      result.details.push_back(changesText(drift));
      if (drift.measures.size() > 1)
        result.details.push_back("measures that moved: " + joined(drift.measures, ", "));
  }
  return result;
}

CheckResult resultOf(const Judgement& judgement) {
  const Figure& figure = judgement.figure;
  const bool passed = judgement.verdict == Judgement::Verdict::Passed;
  const auto valueText = [&](const Figure& each) {
    // A failure by a hair must not look like a pass.
    if (passed || !each.estimate.exact || !each.hasValue()) return shownWithMargin(each);
    const bool isPercent = each.isProbability();
    return fmt::format("{:.10g}{}", each.estimate.value * (isPercent ? 100 : 1),
                       isPercent ? "%" : "");
  };
  std::string text = fmt::format("{} is {}", figure.name, valueText(figure));
  for (const Figure& other : judgement.others)
    text += fmt::format("; in {} it is {}", other.name, valueText(other));
  Strings details{text};
  for (const Figure& each : judgement.unfinished) {
    const std::string line = fmt::format("{} is {}", each.name, shown(each));
    if (line != details.back()) details.push_back(line);
  }
  if (judgement.trials != 0)
    details.push_back(
        fmt::format("five-sigma margin from {} trials", withThousands(judgement.trials)));
  if (judgement.verdict == Judgement::Verdict::Undecided)
    details.emplace_back("too close to the bound to tell; widen it, or raise --trials");
  return {judgement.title,
          judgement.origin,
          judgement.expectation,
          static_cast<Verdict>(judgement.verdict),
          details,
          numberOf(figure),
          !judgement.unfinished.empty()};
}

}  // namespace

std::string CheckResult::verdictName() const {
  constexpr std::array names{"passed", "undecided", "failed", "updated"};
  return names[static_cast<std::size_t>(verdict)];
}

CheckResults resultsOf(const Check& check) {
  std::map<std::string, std::string> origins;
  for (const Answer& answer : check.study.answers)
    origins[answer.scenario.title()] = answer.scenario.base->origin;
  CheckResults results;
  for (const Judgement& judgement : check.judgements) results.push_back(resultOf(judgement));
  for (const Drift& drift : check.drifts)
    results.emplace_back(resultOf(drift, check.updated)).origin = origins[drift.title];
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
