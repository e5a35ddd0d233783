#include "oddsmith/analysis/study.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/parallel.hpp"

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

/// A difference needs a figure on both sides.
void keepSharedFigures(Study& study) {
  for (const std::string& name : study.figureNames()) {
    if (study.allHave(name)) continue;
    for (Answer& each : study.answers)
      std::erase_if(each.figures, [&](const Figure& figure) { return figure.name == name; });
  }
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
  return std::ranges::all_of(
      answers, [&](const Answer& each) { return each.findFigure(figure) != nullptr; });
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
  if (study.hasDifferences()) keepSharedFigures(study);
  if (kind == Study::Kind::Ranking) {
    std::stable_sort(study.answers.begin() + 1, study.answers.end(),
                     [](const Answer& a, const Answer& b) {
                       return a.figures.front().estimate.value > b.figures.front().estimate.value;
                     });
  }
  return study;
}

}  // namespace oddsmith
