#pragma once

#include <optional>

#include "oddsmith/engines/explain/explain.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/program/joint.hpp"
#include "oddsmith/scenarios/scenario.hpp"
#include "oddsmith/study/figure.hpp"

namespace oddsmith {

namespace policy {
struct Strategy;
}

enum class Method : std::uint8_t { Simulate, Exact, ExactIfItFits, Explain };

/// How much of an answer is worked out and kept.
enum class Detail : std::uint8_t {
  Figures,   ///< The statistics alone, which is all that a summary table shows.
  Measures,  ///< And the distributions.
  Advice,    ///< And all that the game has to say.
};

/// How to answer a scenario, and what to report of it.
struct AnswerOptions {
  Method method = Method::Simulate;
  double exactShare = 1;  ///< Of the solver's budget.
  Simulation simulation;
  std::optional<double> precision;  ///< Overrides the number of trials.
  Strings measures;                 ///< All of them, if empty.
  Strings together;                 ///< The measures of a joint distribution.
  Statistics statistics;            ///< The first replaces the headline.
  Detail detail = Detail::Measures;
  bool withExpected =
      false;          ///< The statistics of the scenario's expectations are added, and judged.
  Statistics judged;  ///< Any others to judge.
  bool wantsStrategy = false;     ///< In place of all that,
  std::optional<std::string> at;  ///< and then only for this situation.
};

struct Answer {
  Scenario scenario;
  Description description;
  std::vector<Figure> figures;     ///< The headline first.
  std::vector<Figure> highlights;  ///< Under the game's own labels.
  std::vector<Figure> judged;      ///< With five-sigma intervals.
  Distributions distributions;     ///< In the order of the model's measures.
  std::shared_ptr<const JointDistribution> joint;
  std::optional<Story> story;  ///< In place of all those, if one trial was explained.
  std::shared_ptr<const policy::Strategy> strategy;
  std::uint64_t trials = 0;  ///< 0 if exact.
  std::uint64_t seed = 0;
  bool interrupted = false;  ///< There are fewer trials than were asked for.

  std::string missingReason;  ///< If no figure has a value, what stands in their place.
  Diagnostics refusal;        ///< If that is because of an error, such as a budget that was passed.

  bool isExact() const { return trials == 0; }
  std::string_view method() const {
    return !missingReason.empty() ? "none" : isExact() ? "exact" : "simulation";
  }

  /// For putting answers in order: the headline. A fight with no end outlasts every other, and any
  /// other figure without a value comes last.
  double rank() const;

  /// The chance that has to stand beside this figure, if some trials stopped before their end.
  const Figure* unfinishedBeside(const Figure& figure) const;

  /// Null if it is not reported.
  const Distribution* find(std::string_view measure) const;
  const Figure* findFigure(std::string_view name) const;
};

inline std::string bestRemark(const BestOf& best) { return "best " + best.key; }

Solver exactSolver(const JobControl& control = {});

/// Plays the rules into a program, with a measure for each `joint` statistic, and one for those
/// measures that are wanted `together`. Any choices are played at their best.
Program record(const Rules& rules, const Solver& solver = exactSolver(),
               Recorder::Use use = Recorder::Use::Simulating, const Statistics& joint = {},
               const Strings& together = {});

/// An input error that shows only when the rules are played or run gives an answer with a
/// `refusal`. Where an input takes its best value, that is in the remarks, under `bestRemark`.
Answer answerTo(const Scenario& scenario, const AnswerOptions& options, Files& files,
                const JobControl& control = {});

/// The same, with every input as it stands.
Answer answerAsGiven(const Scenario& scenario, const AnswerOptions& options, Files& files,
                     const JobControl& control);

}  // namespace oddsmith
