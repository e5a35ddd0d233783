#include "oddsmith/study/study.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/study/order.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

/// In a file with several models, a measure or a statistic is asked of those that have it. What
/// suits none of them is an error.
std::map<const Model*, AnswerOptions> optionsByModel(const Scenarios& scenarios,
                                                     const Request& request,
                                                     const AnswerOptions& common) {
  std::map<const Model*, AnswerOptions> all;
  for (const Scenario& scenario : scenarios) all.try_emplace(&scenario.model(), common);
  const auto addWhereItSuits = [&](const auto& add) {
    bool suitsAny = false;
    for (auto& entry : all)
      suitsAny |= Problems().attempt("", [&] { add(*entry.first, entry.second); });
    if (!suitsAny) add(scenarios.front().model(), all.begin()->second);
  };
  for (const std::string& name : request.measures)
    addWhereItSuits([&](const Model& model, AnswerOptions& options) {
      options.measures.push_back(model.measure(name).name);
    });
  for (const std::string& text : request.statistics)
    addWhereItSuits([&](const Model& model, AnswerOptions& options) {
      options.statistics.push_back(Statistic::parse(model, text));
    });
  for (const std::string& name :
       request.joint.empty() ? Strings() : split(joined(request.joint, ","), ", ")) {
    for (auto& [model, options] : all) addOnce(options.together, model->measure(name).name);
  }
  if (!request.joint.empty() && all.begin()->second.together.size() < 2)
    throw InputError(
        Diagnostic{.context = {Phrase::naming("joint")},
                   .message = "expected two measures or more, with commas between them"});
  return all;
}

bool comparesAnswers(const Scenario& scenario) {
  const Scenario::Base& base = *scenario.base;
  return base.best || base.pricing || base.log ||
         std::ranges::any_of(scenario.place, &Coordinate::isRow);
}

/// The plays for different goals of one game are compared by all of those goals.
Statistics differingGoalsOf(const Scenarios& scenarios, Files& files) {
  std::set<std::string> seen;
  Statistics goals;
  for (const Scenario& scenario : scenarios) {
    if (&scenario.model() != &scenarios.front().model() ||
        !Catalog::isGameFile(scenario.model().name))
      return {};
    if (!seen.emplace(scenario.typed().get("goal")).second) continue;
    const std::optional<Statistic> goal = scenario.rules(files)->describe().goal;
    if (goal && std::ranges::count(goals, goal->name, &Statistic::name) == 0)
      goals.push_back(*goal);
  }
  return goals.size() > 1 ? goals : Statistics();
}

}  // namespace

Scenarios Study::scenarios() const {
  Scenarios all;
  for (const Answer& answer : answers) all.push_back(answer.scenario);
  return all;
}

Strings Study::figureNames() const {
  Strings names;
  for (const Answer& answer : answers) {
    for (const Figure& figure : answer.figures) {
      if (!contains(names, figure.name)) names.push_back(figure.name);
    }
  }
  return names;
}

bool Study::allHave(std::string_view figure) const {
  return std::ranges::all_of(answers, [&](const Answer& each) {
    const Figure* found = each.findFigure(figure);
    return found != nullptr && found->hasValue();
  });
}

std::optional<Figure> Study::changeIn(const Answer& answer, std::string_view name) const {
  constexpr double rounding = 1e-9;
  const Figure* base = answers.front().findFigure(name);
  const Figure* own = answer.findFigure(name);
  if (base == nullptr || own == nullptr || own == base || !base->hasValue() || !own->hasValue())
    return std::nullopt;
  Figure change = *own;
  change.estimate = difference(own->estimate, base->estimate);
  if (change.estimate.exact && std::abs(change.estimate.value) < rounding) change.estimate = {};
  return change;
}

Strings Study::remarkNames() const {
  Strings names;
  for (const Answer& answer : answers) {
    for (const auto& [name, remark] : answer.description.remarks) {
      if (!contains(names, name)) names.push_back(name);
    }
  }
  return names;
}

Strings Study::unmodelled() const {
  Strings all;
  for (const Answer& answer : answers) {
    for (const std::string& omission : answer.description.unmodelled()) addOnce(all, omission);
  }
  return all;
}

void Study::throwIfAnyRefused() const {
  if (answers.empty()) return;
  // A fault in a game's rules is the same for every row of a sweep.
  const Answer& first = answers.front();
  if (!first.refusal.empty() &&
      std::ranges::count(answers, first.refusal, &Answer::refusal) == std::ssize(answers))
    withContext(first.scenario.context(), [&] { throw InputError(first.refusal); });
  Problems problems;
  for (const Answer& answer : answers) {
    if (!answer.refusal.empty()) problems.add(answer.scenario.context(), answer.refusal);
  }
  problems.raise();
}

std::vector<Coordinate> Study::axes() const {
  std::vector<Coordinate> found;
  for (const Answer& answer : answers) {
    for (const Coordinate& coordinate : answer.scenario.place) {
      if (std::ranges::count(found, coordinate.axis, &Coordinate::axis) == 0)
        found.push_back(coordinate);
    }
  }
  return found;
}

Strings Study::notes() const {
  if (notesBeforeSorting) return *notesBeforeSorting;
  Strings all;
  for (const LogVerdict& log : logs) {
    for (const std::string& note : log.notes) addOnce(all, note);
  }
  // The rules' notes would mislead in a search, whose input has no effect at its ends.
  for (const Finding& finding : findings) {
    for (const std::string& note : finding.scenario.notes()) addOnce(all, note);
  }
  for (const Answer& answer : purpose == Purpose::Search ? answers : std::vector<Answer>()) {
    for (const std::string& note : answer.description.warnings) addOnce(all, note);
  }
  if (purpose == Purpose::Search) return all;
  const auto end = purpose == Purpose::Ranking ? answers.begin() + 1 : answers.end();
  for (auto first = answers.begin(); first != end;) {
    const Scenario::Base& base = *first->scenario.base;
    Strings common = first->description.notes;
    const auto isKin = [&](const Scenario::Base& other) {
      return &other == &base || base.isOfAComparison ||
             (purpose == Purpose::Sweep && !base.family.empty() && other.family == base.family);
    };
    Strings warnings;
    for (; first != end && isKin(*first->scenario.base); ++first) {
      std::erase_if(common, [&](const std::string& note) {
        return !contains(first->description.notes, note);
      });
      for (const std::string& note : first->description.warnings) addOnce(warnings, note);
    }
    for (const std::string& note : warnings) addOnce(common, note);
    const bool isFirst = &base == answers.front().scenario.base.get();
    for (const std::string& note : common) {
      if ((isFirst && base.origin.empty()) || contains(base.model->warnings, note) ||
          (base.roster && contains(base.roster->notes(), note))) {
        addOnce(all, note);
      } else if (!hasDifferences() || !contains(all, note)) {
        all.push_back(
            (purpose == Purpose::Sweep && !base.family.empty() ? base.family : base.name) + ": " +
            note);
      }
    }
  }
  return all;
}

void Study::answer(const Scenarios& scenarios, const Request& request, Files& files,
                   const JobControl& control) {
  // Noise would shuffle a ranking, and the best of each row.
  const bool prefersExact = (purpose == Purpose::Ranking || plan.isLineup ||
                             std::ranges::any_of(scenarios, comparesAnswers)) &&
                            !request.precision;
  AnswerOptions common{
      .method = request.method.value_or(prefersExact ? Method::ExactIfItFits : Method::Simulate),
      .exactShare = request.exactShare,
      .simulation = request.simulation,
      .precision = request.precision,
      .detail = plan.detail,
      .withExpected = purpose == Purpose::Sweep,
      .wantsStrategy = request.asksForStrategy(),
      .at = request.at};
  // With many scenarios, each thread takes whole ones. With a few, they share each one's trials.
  const unsigned threads = request.simulation.threads;
  const bool many = scenarios.size() >= std::size_t{4} * threads;
  if (many) common.simulation.threads = 1;
  if (request.statistics.empty()) common.statistics = differingGoalsOf(scenarios, files);
  const auto options = optionsByModel(scenarios, request, common);
  const JobControl outer = scenarios.size() == 1 ? control.silent() : control;
  const JobControl inner = scenarios.size() == 1 ? control : control.silent();

  std::vector<std::optional<Answer>> slots(scenarios.size());
  runInParallel(scenarios.size(), many ? threads : 1, outer,
                [&](std::uint64_t task, unsigned /*worker*/) {
                  const auto i = static_cast<std::size_t>(task);
                  const Scenario& scenario = scenarios[i];
                  try {
                    slots[i] = withContext(scenario.context(), [&] {
                      return answerTo(scenario, options.at(&scenario.model()), files, inner);
                    });
                  } catch (const Interrupted&) {
                    return;  // Its empty slot tells.
                  }
                  // Only the first is restated above a table, and there may be a million more.
                  if (i > 0 && common.detail == Detail::Figures)
                    slots[i]->description.keepOnlyNotes();
                });

  answers.reserve(slots.size());
  for (std::optional<Answer>& slot : slots) {
    interrupted = !slot || slot->interrupted;
    if (slot) answers.push_back(std::move(*slot));
    if (interrupted) break;
  }
  if (answers.empty()) throw Interrupted();
  if (!request.measures.empty() && common.detail == Detail::Figures)
    answers.front().description.warn(
        "this report shows statistics and no distributions, so the chosen measures are not in it; "
        "ask for a statistic of them, or for the distribution table");
  if (std::ranges::none_of(answers, [](const Answer& each) { return each.refusal.empty(); }))
    throwIfAnyRefused();
  if (common.method != Method::Explain) rankRows(answers);
  if (purpose != Purpose::Ranking || common.method == Method::Explain) return;
  lowestFirst =
      request.bestOrder && request.statistics.empty() && answers.front().description.lessIsBetter;
  rankVariants(*this);
}

}  // namespace oddsmith
