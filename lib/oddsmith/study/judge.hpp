#pragma once

#include "oddsmith/study/answer.hpp"

namespace oddsmith {

/// An expectation of one scenario, with the scenarios that it names looked up.
struct Claim {
  struct Subject {
    Scenario scenario;
    Statistic statistic;
  };

  Scenario scenario;
  const Expectation* expectation;
  std::vector<std::optional<Subject>> others;  ///< For each bound.
};

/// The scenarios that expectations may name. They must outlive it.
class ScenarioIndex {
 public:
  explicit ScenarioIndex(const Scenarios& scenarios);

  Claim claimOf(const Scenario& scenario, const Expectation& expectation) const;

 private:
  const Scenario& find(const std::string& name, const Scenario& self) const;

  std::map<std::string, std::vector<const Scenario*>> families_;
};

/// How a claim fared.
struct Judgement {
  enum class Verdict : std::uint8_t { Passed, Undecided, Failed };

  Scenario scenario;
  const Expectation* expectation;
  Verdict verdict = Verdict::Passed;
  Figure figure;  ///< With its five-sigma interval.
  std::vector<Figure>
      others;  ///< Of the scenarios that it is compared with, named by their titles.
  std::optional<double> lowest, highest;  ///< What its bounds came to.
  std::uint64_t trials = 0;               ///< The most that either side took; 0 if both are exact.
  std::vector<Figure> unfinished;  ///< Chances that show trials which stopped before their end.

  bool hasValues() const {
    return figure.hasValue() && std::ranges::all_of(others, &Figure::hasValue);
  }
};

/// Answers scenarios as often as it takes. A simulation that leaves a claim undecided is made four
/// times as long, up to `mostTrials`.
class Judge {
 public:
  Judge(Method method, Simulation first, std::uint64_t mostTrials, Files& files, JobControl control)
      : method_(method),
        first_(first),
        mostTrials_(mostTrials),
        files_(&files),
        control_(std::move(control)) {}

  /// Saves it the work of a first answer, which must outlive it.
  void know(const Answer& answer) { known_[answer.scenario.title()] = &answer; }

  Judgement judge(const Claim& claim);

 private:
  Judgement judgeAt(const Claim& claim, std::uint64_t trials);
  Figure figureAt(const Claim::Subject& subject, std::uint64_t trials, Judgement& judgement);
  const Answer& answerAt(const Claim::Subject& subject, std::uint64_t trials);

  Method method_;
  Simulation first_;
  std::uint64_t mostTrials_;
  Files* files_;
  JobControl control_;
  std::map<std::string, const Answer*> known_;  ///< By title.
  std::map<std::tuple<std::string, std::string, std::uint64_t>, Answer> made_;
};

}  // namespace oddsmith
