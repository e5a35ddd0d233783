#include "oddsmith/analysis/study.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/parallel.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

/// In a file with several models, a measure or a statistic is asked of those that have it.
Question suitedTo(const Model& model, Question question) {
  std::erase_if(question.measures,
                [&](const std::string& name) { return model.findMeasure(name) == nullptr; });
  std::erase_if(question.statistics, [&](const std::string& text) {
    try {
      Statistic::parse(model, text);
      return false;
    } catch (const InputError&) {
      return true;
    }
  });
  return question;
}

/// The question for each model. What suits none of them is an error.
std::map<const Model*, Question> questionsFor(const Scenarios& scenarios,
                                              const Question& question) {
  std::map<const Model*, Question> questions;
  for (const Scenario& scenario : scenarios) {
    if (!questions.contains(&scenario.model()))
      questions[&scenario.model()] = suitedTo(scenario.model(), question);
  }
  const auto suitsNone = [&](Words Question::*list, const std::string& word) {
    return std::ranges::none_of(questions, [&](const auto& each) {
      return std::ranges::count(each.second.*list, word) > 0;
    });
  };
  const Model& first = scenarios.front().model();
  for (const std::string& name : question.measures) {
    if (suitsNone(&Question::measures, name)) static_cast<void>(first.measure(name));
  }
  for (const std::string& text : question.statistics) {
    if (suitsNone(&Question::statistics, text)) Statistic::parse(first, text);
  }
  return questions;
}

/// A fight with no end outlasts every other. Any other figure without a value comes last.
double rankOf(const Answer& answer) {
  const Figure& headline = answer.figures.front();
  if (headline.hasValue()) return headline.estimate.value;
  const bool isEndless = answer.refusal.empty() && !headline.isProbability();
  return std::numeric_limits<double>::infinity() * (isEndless ? 1 : -1);
}

}  // namespace

Words Study::figureNames() const {
  Words names;
  for (const Answer& answer : answers) {
    for (const Figure& figure : answer.figures) {
      if (std::ranges::find(names, figure.name) == names.end()) names.push_back(figure.name);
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

Words Study::remarkNames() const {
  Words names;
  for (const Answer& answer : answers) {
    for (const auto& [name, remark] : answer.briefing.remarks) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

void Study::throwIfAnyRefused() const {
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

Words Study::notes() const {
  Words all;
  const auto end = kind == Kind::Ranking ? answers.begin() + 1 : answers.end();
  for (auto first = answers.begin(); first != end;) {
    const Scenario::Base& base = *first->scenario.base;
    Words common = first->briefing.notes;
    const auto isKin = [&](const Scenario::Base& other) {
      return &other == &base ||
             (kind == Kind::Sweep && !base.family.empty() && other.family == base.family);
    };
    for (; first != end && isKin(*first->scenario.base); ++first) {
      std::erase_if(common, [&](const std::string& note) {
        return std::ranges::count(first->briefing.notes, note) == 0;
      });
    }
    const bool isFirst = &base == answers.front().scenario.base.get();
    for (const std::string& note : common) {
      if (isFirst && base.origin.empty()) {
        all.push_back(note);
      } else if (!hasDifferences() || std::ranges::count(all, note) == 0) {
        all.push_back((kind == Kind::Sweep && !base.family.empty() ? base.family : base.name) +
                      ": " + note);
      }
    }
  }
  return all;
}

Study answerAll(Study::Kind kind, const Scenarios& scenarios, const Question& question,
                const Watch& watch) {
  std::map<const Model*, Question> questions = questionsFor(scenarios, question);

  // With many scenarios, each thread takes whole ones. With a few, they share each one's trials.
  const unsigned threads = question.simulation.threads;
  const bool many = scenarios.size() >= std::size_t{4} * threads;
  for (auto& [model, each] : questions) each.simulation.threads = many ? 1 : threads;
  const Watch outer = scenarios.size() == 1 ? Watch{watch.stop} : watch;
  const Watch inner = scenarios.size() == 1 ? watch : Watch{watch.stop};

  std::vector<std::optional<Answer>> slots(scenarios.size());
  outer.begin(scenarios.size());
  runInParallel(scenarios.size(), many ? threads : 1, outer,
                [&](std::uint64_t i, unsigned /*worker*/) {
                  const Scenario& scenario = scenarios[i];
                  try {
                    slots[i] = withContext(scenario.context(), [&] {
                      return answer(scenario, questions.at(&scenario.model()), inner);
                    });
                  } catch (const Interrupted&) {
                    return;  // Its empty slot tells.
                  }
                  outer.advance(1);
                });

  Study study{.kind = kind};
  study.answers.reserve(slots.size());
  for (std::optional<Answer>& slot : slots) {
    study.interrupted = !slot || slot->interrupted;
    if (slot) study.answers.push_back(std::move(*slot));
    if (study.interrupted) break;
  }
  if (study.answers.empty()) throw Interrupted();
  if (std::ranges::none_of(study.answers, [](const Answer& each) { return each.refusal.empty(); }))
    study.throwIfAnyRefused();
  if (kind == Study::Kind::Ranking)
    std::ranges::stable_sort(study.answers.begin() + 1, study.answers.end(), std::greater{},
                             rankOf);
  return study;
}

}  // namespace oddsmith
