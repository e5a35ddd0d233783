#include "oddsmith/check/check.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

std::vector<Claim> claimsOf(const Scenarios& picked, const Scenarios& all) {
  const ScenarioIndex scenarioIndex(all);
  Problems problems;
  std::vector<Claim> claims;
  for (const Scenario& scenario : picked) {
    for (const Expectation& expectation : scenario.base->expectations)
      problems.attempt(scenario.base->origin,
                       [&] { claims.push_back(scenarioIndex.claimOf(scenario, expectation)); });
  }
  problems.raise();
  return claims;
}

bool hasWholeRosters(const Scenarios& picked, const Scenarios& all) {
  std::map<std::string, std::ptrdiff_t> missing;
  for (const Scenario& each : picked) {
    if (each.base->pricing) --missing[each.base->family];
  }
  for (const Scenario& each : all) {
    if (missing.contains(each.base->family)) ++missing[each.base->family];
  }
  return std::ranges::all_of(missing, [](const auto& each) { return each.second == 0; });
}

}  // namespace

bool Check::passed() const {
  const bool met = std::ranges::all_of(
      judgements, [](const Judgement& each) { return each.verdict == Judgement::Verdict::Passed; });
  const auto isWithin = [](const FairCosts& costs) {
    return std::ranges::all_of(costs.units,
                               [&](const FairCosts::Unit& unit) { return costs.allows(unit); });
  };
  return met && std::ranges::all_of(study.fairCosts, isWithin) &&
         std::ranges::all_of(study.logs, &LogVerdict::passed) &&
         (updated || std::ranges::all_of(drifts, [](const Drift& each) {
            return each.status == Drift::Status::Same;
          }));
}

Check check(Request request, const CheckOptions& options, Workspace& workspace,
            const JobControl& control) {
  const Scenarios all = loadScenarios(request.scenarioFiles(), workspace, control);
  const Scenarios scenarios = picked(all, request.only);
  const std::vector<Claim> claims = claimsOf(scenarios, all);
  const auto hasLog = [](const Scenario& each) { return each.base->log != nullptr; };
  const auto guardsCosts = [](const Scenario& each) {
    return each.base->pricing && each.base->pricing->within;
  };
  if (request.falseAlarm && std::ranges::none_of(scenarios, hasLog))
    throw withHint("a false alarm rate is for a log", {"name one with ", "observed"});
  // Fair costs take all the pairs, so a part of a roster has none.
  const bool isPriced =
      std::ranges::any_of(scenarios, guardsCosts) && hasWholeRosters(scenarios, all);
  const bool hasFairCosts = isPriced || showsFairCosts(request, Purpose::Sweep, scenarios);
  if (hasFairCosts) FairCosts::requirePairs(scenarios);
  if (claims.empty() && !options.baseline && !isPriced && std::ranges::none_of(scenarios, hasLog))
    throw withHint("there is nothing to check", {"give a scenario an expect, or use ", "baseline"});
  const bool isCoarse = options.baseline && request.simulation.trials < Baseline::leastTrials;
  if (isCoarse) request.simulation.trials = Baseline::leastTrials;
  request.method = Method::ExactIfItFits;

  Check result{.study = {Purpose::Sweep, planReport(request, Purpose::Sweep, scenarios)},
               .updated = options.update};
  result.study.plan.detail = Detail::Measures;  // For the baseline, whatever is shown.
  result.study.answer(scenarios, request, workspace.files, control);
  if (result.study.interrupted) throw Interrupted();
  result.study.throwIfAnyRefused();
  if (hasFairCosts) result.study.fairCosts = FairCosts::of(result.study.answers);
  for (const Scenario& scenario : scenarios) {
    Study groups{Purpose::Sweep};
    if (hasLog(scenario))
      result.study.logs.push_back(withContext(scenario.context(), [&] {
        return testLog(scenario, request, groups, workspace.files, control);
      }));
  }
  result.notes = result.study.notes();
  if (!isPriced && std::ranges::any_of(scenarios, guardsCosts))
    result.notes.emplace_back("fair costs need the whole roster, so they are not checked");
  if (isCoarse) {
    result.notes.push_back(
        fmt::format("with a baseline there are {} trials at least, since fewer would guard nothing",
                    withThousands(Baseline::leastTrials)));
  }

  Judge judge(Method::ExactIfItFits, request.simulation,
              std::min(request.simulation.trials * maxTrialGrowth, Simulation::maxTrials),
              workspace.files, control);
  for (const Answer& answer : result.study.answers) judge.know(answer);
  for (const Claim& claim : claims) result.judgements.push_back(judge.judge(claim));
  if (!options.baseline) return result;

  result.current = Baseline::of(result.study, result.judgements);
  Baseline& recorded = result.recorded = *options.baseline;
  // With only some scenarios picked, the records of the others stand as they are.
  for (const auto& [title, entry] :
       request.only.empty() ? Baseline().entries : options.baseline->entries) {
    if (!result.current.entries.contains(title)) recorded.entries.erase(title);
  }
  result.drifts = driftBetween(recorded, result.current, options.tolerance);
  for (const Drift& drift : options.update ? std::vector<Drift>() : result.drifts) {
    if (!drift.unguarded.empty())
      result.notes.push_back(fmt::format("{}: the baseline has no record of {}; an update adds it",
                                         drift.title, listed(drift.unguarded, "or")));
  }
  return result;
}

}  // namespace oddsmith
