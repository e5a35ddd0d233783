#include "oddsmith/study/judge.hpp"

#include <cmath>

#include "oddsmith/support/errors.hpp"

namespace oddsmith {
namespace {

bool isUpper(Relation relation) {
  return relation == Relation::Below || relation == Relation::AtMost;
}

Estimate limitOf(const Expectation::Bound& bound, const Estimate& other) {
  const auto from = [&](double value) {
    const double target = bound.factor * value + bound.number;
    return target + bound.slack * std::abs(target);
  };
  const auto [low, high] = std::minmax({from(other.low), from(other.value), from(other.high)});
  return {from(other.value), low, high, other.exact};
}

Judgement::Verdict verdictOn(const Estimate& value, Relation relation, const Estimate& bound) {
  const Estimate room = isUpper(relation) ? difference(bound, value) : difference(value, bound);
  // Numbers that differ only by rounding are equal.
  const double rounding = 1e-11 * std::max(std::abs(value.value), std::abs(bound.value));
  const bool isStrict = relation == Relation::Below || relation == Relation::Above;
  const auto holdsAt = [&](double margin) {
    return isStrict ? margin > rounding : margin >= -rounding;
  };
  if (holdsAt(room.low)) return Judgement::Verdict::Passed;
  return holdsAt(room.high) ? Judgement::Verdict::Undecided : Judgement::Verdict::Failed;
}

/// Lists of profiles go by their names, or else by their order.
bool agreeOnSharedAxes(const Scenario& self, const Scenario& other) {
  for (std::size_t i = 0; i < other.place.size(); ++i) {
    const Coordinate& theirs = other.place[i];
    auto mine = std::ranges::find(self.place, theirs.axis, &Coordinate::axis);
    if (mine == self.place.end() && !theirs.isInput && i < self.place.size() &&
        !self.place[i].isInput)
      mine = self.place.begin() + static_cast<std::ptrdiff_t>(i);
    if (mine != self.place.end() && mine->label != theirs.label) return false;
  }
  return true;
}

}  // namespace

ScenarioIndex::ScenarioIndex(const Scenarios& scenarios) {
  for (const Scenario& scenario : scenarios) families_[scenario.base->family].push_back(&scenario);
}

/// Of a swept scenario, it is the one that agrees with `self` on the axes that they share.
const Scenario& ScenarioIndex::find(const std::string& name, const Scenario& self) const {
  const auto family = families_.find(name);
  if (family == families_.end()) {
    Strings names;
    for (const auto& each : families_) names.push_back(each.first);
    throw InputError("there is no scenario called {}; {}", inQuotes(name),
                     name == Expectation::versus || names.empty()
                         ? "a search has one only if it is given a variant to compare with"
                         : suggestion(name, names));
  }
  std::vector<const Scenario*> matches = family->second;
  if (matches.size() > 1)
    std::erase_if(matches, [&](const Scenario* each) { return !agreeOnSharedAxes(self, *each); });
  if (matches.size() != 1)
    throw InputError(
        "scenario({}) is swept, and {} of its rows match this one; vary both over the same values",
        inQuotes(name), matches.size());
  if (matches.front()->base == self.base)
    throw InputError("scenario({}) is this scenario itself", inQuotes(name));
  return *matches.front();
}

Claim ScenarioIndex::claimOf(const Scenario& scenario, const Expectation& expectation) const {
  Claim claim{scenario, &expectation};
  for (const Expectation::Bound& bound : expectation.bounds) {
    std::optional<Claim::Subject>& subject = claim.others.emplace_back();
    if (!bound.other) continue;
    const Scenario& other = find(*bound.other, scenario);
    subject = {other, expectation.statistic.inModel(other.model())};
  }
  return claim;
}

Judgement Judge::judge(const Claim& claim) {
  for (std::uint64_t trials = first_.trials;; trials = std::min(4 * trials, mostTrials_)) {
    Judgement judgement = judgeAt(claim, trials);
    if (judgement.verdict != Judgement::Verdict::Undecided || trials >= mostTrials_)
      return judgement;
  }
}

Judgement Judge::judgeAt(const Claim& claim, std::uint64_t trials) {
  Judgement judgement{claim.scenario, claim.expectation};
  judgement.figure = figureAt({claim.scenario, claim.expectation->statistic}, trials, judgement);
  for (std::size_t i = 0; i < claim.others.size(); ++i) {
    const Expectation::Bound& bound = claim.expectation->bounds[i];
    Figure theirs;
    if (const auto& other = claim.others[i]) {
      theirs = figureAt(*other, trials, judgement);
      theirs.name = other->scenario.title();
      if (judgement.others.empty() || judgement.others.back().name != theirs.name)
        judgement.others.push_back(theirs);
    }
    // Of a negative figure, the larger multiple is the lower end.
    const auto& bounds = claim.expectation->bounds;
    const bool isBand = bounds.size() == 2 && bound.other && bounds[0].other == bounds[1].other;
    const bool swaps =
        isBand && theirs.estimate.value < 0 &&
        limitOf(bounds[0], theirs.estimate).value > limitOf(bounds[1], theirs.estimate).value;
    const Estimate limit = limitOf(swaps ? bounds[1 - i] : bound, theirs.estimate);
    if (theirs.hasValue())
      (isUpper(bound.relation) ? judgement.highest : judgement.lowest) = limit.value;
    judgement.verdict =
        std::max(judgement.verdict, verdictOn(judgement.figure.estimate, bound.relation, limit));
  }
  if (!judgement.hasValues()) {
    const bool mayShow = judgement.figure.needsMoreTrials ||
                         std::ranges::any_of(judgement.others, &Figure::needsMoreTrials);
    judgement.verdict = mayShow ? Judgement::Verdict::Undecided : Judgement::Verdict::Failed;
  }
  return judgement;
}

Figure Judge::figureAt(const Claim::Subject& subject, std::uint64_t trials, Judgement& judgement) {
  const auto& [scenario, statistic] = subject;
  const Answer& answer = answerAt(subject, trials);
  if (!answer.missingReason.empty())
    return {.name = statistic.name,
            .function = statistic.function,
            .missingReason = answer.missingReason};
  judgement.trials = std::max(judgement.trials, answer.trials);
  const auto figure = std::ranges::find(answer.judged, statistic.name, &Figure::name);
  if (figure == answer.judged.end()) {
    Strings measures;
    for (const std::string& name : statistic.measuresUsed())
      measures.push_back(fmt::format("{} ({})", name, scenario.model().measure(name).help));
    throw InputError("{}: this scenario does not measure {}", scenario.context(),
                     listed(measures, "or"));
  }
  if (const Figure* unfinished = answer.unfinishedBeside(*figure)) {
    judgement.unfinished.push_back(*unfinished);
    if (scenario.title() != judgement.scenario.title())
      judgement.unfinished.back().name += " in " + scenario.title();
  }
  return *figure;
}

const Answer& Judge::answerAt(const Claim::Subject& subject, std::uint64_t trials) {
  const std::string title = subject.scenario.title();
  const std::string& name = subject.statistic.name;
  const auto made = [&](Method method, std::uint64_t length) -> const Answer& {
    const std::tuple key(title, name, length);
    if (!made_.contains(key)) {
      AnswerOptions options{.method = method,
                            .simulation = first_,
                            .detail = Detail::Figures,
                            .judged = {subject.statistic}};
      options.simulation.trials = length;
      Answer answer = withContext(subject.scenario.context(), [&] {
        return answerTo(subject.scenario, options, *files_, control_);
      });
      if (answer.interrupted) throw Interrupted();
      if (!answer.refusal.empty()) withContext(title, [&] { throw InputError(answer.refusal); });
      answer.description.keepOnlyNotes();
      made_.emplace(key, std::move(answer));
    }
    return made_.at(key);
  };
  const auto known = known_.find(title);
  const bool isKnown =
      known != known_.end() && std::ranges::count(known->second->judged, name, &Figure::name) > 0;
  const Answer& first = isKnown ? *known->second : made(method_, first_.trials);
  return first.isExact() || trials == first_.trials ? first : made(Method::Simulate, trials);
}

}  // namespace oddsmith
