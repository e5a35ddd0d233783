#include "oddsmith/analysis/check.hpp"

#include <algorithm>
#include <cmath>

#include "oddsmith/scenario/expectation.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

using Verdict = Judgement::Verdict;

/// An expectation of one scenario, with the scenarios that it names looked up.
struct Claim {
  std::size_t scenario;
  Expectation expectation;
  std::vector<std::optional<std::size_t>> others;  ///< For each bound.
};

using Families = std::map<std::string, std::vector<std::size_t>>;

/// Of a swept scenario, it is the one that agrees with `self` on the axes that they share.
std::size_t findOther(const Scenarios& scenarios, const Families& families, const Scenario& self,
                      const std::string& name) {
  const auto family = families.find(name);
  if (family == families.end()) {
    Words names;
    for (const auto& each : families) names.push_back(each.first);
    throw InputError("there is no scenario called {}; {}", inQuotes(name), suggestion(name, names));
  }
  std::vector<std::size_t> matches = family->second;
  std::erase_if(matches, [&](std::size_t i) {
    return std::ranges::any_of(scenarios[i].place, [&](const Coordinate& theirs) {
      const auto mine = std::ranges::find(self.place, theirs.axis, &Coordinate::axis);
      return family->second.size() > 1 && mine != self.place.end() && mine->label != theirs.label;
    });
  });
  if (matches.size() != 1)
    throw InputError(
        "scenario({}) is swept, and {} of its rows match this one; vary both over the same values",
        inQuotes(name), matches.size());
  if (&scenarios[matches.front()] == &self)
    throw InputError("scenario({}) is this scenario itself", inQuotes(name));
  return matches.front();
}

std::vector<Claim> claimsOf(const Scenarios& scenarios) {
  Families families;
  for (std::size_t i = 0; i < scenarios.size(); ++i)
    families[scenarios[i].base->family].push_back(i);
  Problems problems;
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    for (const std::string& text : scenarios[i].base->expectations) {
      problems.attempt(scenarios[i].base->origin, [&] {
        Claim claim{i, Expectation::parse(scenarios[i].model(), text)};
        for (const Expectation::Bound& bound : claim.expectation.bounds) {
          claim.others.push_back(bound.other ? std::optional(findOther(scenarios, families,
                                                                       scenarios[i], *bound.other))
                                             : std::nullopt);
          if (bound.other)
            Statistic::parse(scenarios[*claim.others.back()].model(),
                             claim.expectation.statistic.name);
        }
        claims.push_back(std::move(claim));
      });
    }
  }
  problems.raise();
  return claims;
}

Verdict verdictOn(const Estimate& value, Relation relation, const Estimate& bound) {
  const bool isUpper = relation == Relation::Below || relation == Relation::AtMost;
  const Estimate room = isUpper ? difference(bound, value) : difference(value, bound);
  // Numbers that differ only by rounding are equal.
  const double rounding = 1e-11 * std::max(std::abs(value.value), std::abs(bound.value));
  const bool isStrict = relation == Relation::Below || relation == Relation::Above;
  const auto holdsAt = [&](double margin) {
    return isStrict ? margin > rounding : margin >= -rounding;
  };
  if (holdsAt(room.low)) return Verdict::Passed;
  return holdsAt(room.high) ? Verdict::Undecided : Verdict::Failed;
}

class Judge {
 public:
  Judge(const Study& study, const Simulation& simulation, const Watch& watch)
      : study_(&study), simulation_(simulation), watch_(watch) {}

  Judgement judge(const Claim& claim) {
    const std::uint64_t most = std::min(simulation_.trials * maxTrialGrowth, Simulation::maxTrials);
    for (std::uint64_t trials = simulation_.trials;; trials *= 4) {
      Judgement judgement = judgeAt(claim, trials);
      if (judgement.verdict != Verdict::Undecided || trials * 4 > most) return judgement;
    }
  }

 private:
  Figure figureOf(std::size_t index, const std::string& name, std::uint64_t trials,
                  Judgement& judgement) {
    const Answer* found = &study_->answers[index];
    const Scenario& scenario = found->scenario;
    const Statistic statistic = Statistic::parse(scenario.model(), name);
    if (!found->isExact() && trials != simulation_.trials) {
      const std::pair key(index, trials);
      if (!longerRuns_.contains(key)) {
        Simulation longer = simulation_;
        longer.trials = trials;
        if (longerRuns_.emplace(key, answer(scenario, {.simulation = longer}, watch_))
                .first->second.interrupted)
          throw Interrupted();
      }
      found = &longerRuns_.at(key);
    }
    if (!found->absence.empty()) return {.name = name, .absence = found->absence};
    judgement.trials = std::max(judgement.trials, found->trials);
    const Distribution* distribution = found->find(statistic.measure);
    const MeasureSpec& measure = scenario.model().measure(statistic.measure);
    if (distribution == nullptr && measure.role != MeasureSpec::Role::Optional) {
      throw InputError("{}: this scenario does not measure {} ({})", scenario.context(),
                       measure.name, measure.help);
    }
    const Distribution alwaysZero{
        measure.name, {0}, {std::max(static_cast<double>(found->trials), 1.0)}, found->trials};
    Figure figure =
        Figure::of(statistic, distribution != nullptr ? *distribution : alwaysZero, zCheck);
    if (const Figure* unfinished = found->unfinishedBeside(figure)) {
      judgement.unfinished.push_back(*unfinished);
      if (scenario.title() != judgement.title)
        judgement.unfinished.back().name += " in " + scenario.title();
    }
    return figure;
  }

  Judgement judgeAt(const Claim& claim, std::uint64_t trials) {
    const Scenario& scenario = study_->answers[claim.scenario].scenario;
    const std::string& name = claim.expectation.statistic.name;
    Judgement judgement{scenario.title(), scenario.base->origin, claim.expectation.text};
    judgement.figure = figureOf(claim.scenario, name, trials, judgement);
    if (!judgement.figure.hasValue()) judgement.verdict = Verdict::Failed;
    for (std::size_t i = 0; i < claim.others.size(); ++i) {
      const Expectation::Bound& bound = claim.expectation.bounds[i];
      Estimate limit;
      if (const auto other = claim.others[i]) {
        Figure theirs = figureOf(*other, name, trials, judgement);
        theirs.name = study_->answers[*other].scenario.title();
        limit = theirs.estimate;
        if (!theirs.hasValue()) judgement.verdict = Verdict::Failed;
        if (i == 0 || other != claim.others.front()) judgement.others.push_back(std::move(theirs));
      }
      limit = {limit.value + bound.number, limit.low + bound.number, limit.high + bound.number,
               limit.exact};
      judgement.verdict =
          std::max(judgement.verdict, verdictOn(judgement.figure.estimate, bound.relation, limit));
    }
    return judgement;
  }

  const Study* study_;
  Simulation simulation_;
  Watch watch_;
  std::map<std::pair<std::size_t, std::uint64_t>, Answer> longerRuns_;
};

}  // namespace

bool Check::passed() const {
  const bool met = std::ranges::all_of(
      judgements, [](const Judgement& each) { return each.verdict == Verdict::Passed; });
  return met && (updated || std::ranges::all_of(drifts, [](const Drift& each) {
                   return each.kind == Drift::Kind::Same;
                 }));
}

Check checkExpectations(const Scenarios& scenarios, const Simulation& simulation,
                        const Watch& watch) {
  const std::vector<Claim> claims = claimsOf(scenarios);
  Check check{answerAll(Study::Kind::Sweep, scenarios,
                        {.method = Question::Method::ExactIfItFits, .simulation = simulation},
                        watch)};
  if (check.study.interrupted) throw Interrupted();
  check.study.throwIfAnyRefused();
  Judge judge(check.study, simulation, watch);
  for (const Claim& claim : claims) check.judgements.push_back(judge.judge(claim));
  return check;
}

}  // namespace oddsmith
