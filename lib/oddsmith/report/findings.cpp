#include "oddsmith/report/findings.hpp"

#include <algorithm>

#include "oddsmith/report/digits.hpp"

namespace oddsmith {
namespace {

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
  Words changes;
  for (const auto& [key, before, after] : drift.changes)
    changes.push_back(fmt::format("{} from {} to {}", key, before, after));
  if (!changes.empty()) return "inputs changed: " + joined(changes, ", ");
  if (drift.mayBeInFile)
    return "the cause is in a file that it reads, which a baseline of format 1 does not record, or "
           "in oddsmith's rules";
  return "no input changed, so the cause is in oddsmith's rules; see its changelog";
}

Finding findingOf(const Drift& drift, bool updated) {
  Finding finding{
      .scenario = drift.title, .subject = "baseline", .result = updated ? "updated" : "failed"};
  switch (drift.kind) {
    case Drift::Kind::Same: finding.result = "passed"; break;
    case Drift::Kind::TooCoarse:
      finding.details = {changesText(drift),
                         "the baseline has too few trials to tell what that did"};
      break;
    case Drift::Kind::New: finding.details = {"this scenario is new"}; break;
    case Drift::Kind::Gone: finding.details = {"this scenario is gone"}; break;
    case Drift::Kind::Moved:
      for (const Drift::Move& move : drift.moves) finding.details.push_back(moveText(move));
      finding.details.push_back(changesText(drift));
      if (drift.measures.size() > 1)
        finding.details.push_back("measures that moved: " + joined(drift.measures, ", "));
  }
  return finding;
}

Finding findingOf(const Judgement& judgement) {
  constexpr std::array results{"passed", "undecided", "failed"};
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
  Words details{text};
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
          results[static_cast<std::size_t>(judgement.verdict)],
          details,
          numberOf(figure),
          !judgement.unfinished.empty()};
}

}  // namespace

std::vector<Finding> findingsOf(const Check& check) {
  std::map<std::string, std::string> origins;
  for (const Answer& answer : check.study.answers)
    origins[answer.scenario.title()] = answer.scenario.base->origin;
  std::vector<Finding> findings;
  for (const Judgement& judgement : check.judgements) findings.push_back(findingOf(judgement));
  for (const Drift& drift : check.drifts)
    findings.emplace_back(findingOf(drift, check.updated)).origin = origins[drift.title];
  std::ranges::stable_sort(findings, std::greater{}, &Finding::isFailure);
  return findings;
}

std::string verdictOf(const std::vector<Finding>& findings) {
  const auto failures = std::ranges::count_if(findings, &Finding::isFailure);
  const auto updates = std::ranges::count(findings, "updated", &Finding::result);
  const std::string checks = counted(std::ssize(findings) - updates, "check");
  return (failures == 0 ? checks + " passed" : fmt::format("{} of {} failed", failures, checks)) +
         (updates == 0 ? ""
                       : fmt::format("; {} updated in the baseline", counted(updates, "scenario")));
}

Sheet findingsSheet(std::vector<Finding> findings) {
  return {{"result", "scenario", "check", "details"},
          [findings = std::move(findings)](const Sheet::RowSink& sink) {
            for (const Finding& each : findings)
              sink({{each.result}, {each.scenario}, {each.subject}, {joined(each.details, "; ")}});
          }};
}

}  // namespace oddsmith
