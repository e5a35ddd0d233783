// What each small change is worth on average, over all the scenarios of a roster.

#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/study/order.hpp"

namespace oddsmith {
namespace {

/// Adds up one variant's figures, as they differ from those of the scenarios that it applies to.
struct ChangeSums {
  struct Sum {
    double change = 0;
    double margin = 0;
    std::int64_t count = 0;
  };

  void add(const Answer& answer, const Answer* given) {
    sample = sample && sample->trials >= answer.trials ? sample : answer;
    for (const Figure& figure : answer.figures) {
      const Figure* before = given != nullptr ? given->findFigure(figure.name) : nullptr;
      if (!figure.hasValue() || (given != nullptr && (before == nullptr || !before->hasValue())))
        continue;
      Sum& sum = byFigure[figure.name];
      sum.change += figure.estimate.value - (before != nullptr ? before->estimate.value : 0);
      sum.margin += figure.estimate.margin();
      ++sum.count;
    }
  }

  /// With the mean changes on top of the mean figures in `given`.
  Answer mean(std::string label, std::int64_t scenarios, const Answer* given) {
    std::vector<Figure> figures = given != nullptr ? given->figures : sample.value().figures;
    const std::int64_t count = byFigure[figures.front().name].count;
    if (count < scenarios) label += fmt::format(" (in {} of {})", count, scenarios);
    for (Figure& figure : figures) {
      const Sum& sum = byFigure[figure.name];
      figure.missingReason = sum.count > 0 ? "" : "no figure";
      const auto n = static_cast<double>(std::max<std::int64_t>(sum.count, 1));
      const double value = (given != nullptr ? figure.estimate.value : 0) + sum.change / n;
      figure.estimate = {value, value - sum.margin / n, value + sum.margin / n, sum.margin == 0};
    }
    const Answer& one = sample.value();
    return {.scenario = Scenario({.model = one.scenario.base->model, .name = std::move(label)}),
            .figures = std::move(figures),
            .trials = one.trials,
            .seed = one.seed};
  }

  std::optional<Answer> sample;  ///< The one with the most trials.
  std::map<std::string, Sum> byFigure;
};

}  // namespace

Study meanWorth(const Request& request, const Scenarios& scenarios, Files& files,
                const JobControl& control) {
  ChangeSums given;
  Strings labels;
  std::map<std::string, ChangeSums> variants;
  Strings notes;
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    Study one{Purpose::Ranking};
    one.answer(withTweaks(scenarios[i], files, exactSolver(control)), request, files,
               control.silent());
    if (one.interrupted) throw Interrupted();
    one.throwIfAnyRefused();
    if (control.onProgress)
      control.onProgress(static_cast<double>(i + 1) / static_cast<double>(scenarios.size()));
    for (const std::string& note : one.answers.front().scenario.notes()) addOnce(notes, note);
    given.add(one.answers.front(), nullptr);
    for (auto each = one.answers.begin() + 1; each != one.answers.end(); ++each) {
      if (!variants.contains(each->scenario.title())) labels.push_back(each->scenario.title());
      variants[each->scenario.title()].add(*each, &one.answers.front());
    }
  }

  Study study{Purpose::Ranking};
  study.answers.reserve(labels.size() + 1);
  Answer& first =
      study.answers.emplace_back(given.mean("as given", std::ssize(scenarios), nullptr));
  first.description = {.summary = {"The mean effect of each change, over " +
                                   counted(std::ssize(scenarios), "scenario")},
                       .notes = notes};
  for (const std::string& label : labels)
    study.answers.push_back(variants.at(label).mean(label, std::ssize(scenarios), &first));
  rankVariants(study);
  if (request.table == TableKind::Matrix || request.table == TableKind::Distribution)
    throw withHint("a mean has no distribution or matrix", {"leave out ", "table"});
  study.plan = planReport(request, Purpose::Ranking, study.scenarios());
  return study;
}

}  // namespace oddsmith
