#pragma once

#include <vector>

#include "oddsmith/study/fair_costs.hpp"
#include "oddsmith/study/log_verdict.hpp"
#include "oddsmith/study/report_plan.hpp"
#include "oddsmith/study/request.hpp"
#include "oddsmith/study/search.hpp"

namespace oddsmith {

/// The answers that one request asked for, and how they relate.
struct Study {
  Purpose purpose = Purpose::Single;
  ReportPlan plan;
  std::vector<Answer> answers;
  bool interrupted = false;  ///< Trials or scenarios are missing.
  bool lowestFirst = false;  ///< In a ranking.

  std::vector<Finding> findings;
  std::shared_ptr<const Expectation> target;  ///< Of those.
  std::vector<FairCosts> fairCosts;
  std::vector<LogVerdict> logs;
  std::optional<Strings> notesBeforeSorting;

  /// Fills `answers`, as far as the plan needs them. They come in the scenarios' order, and each
  /// is what it would be alone. It throws if every one is refused.
  void answer(const Scenarios& scenarios, const Request& request, Files& files,
              const JobControl& control);

  Scenarios scenarios() const;
  bool hasDifferences() const {
    return purpose == Purpose::Comparison || purpose == Purpose::Ranking;
  }

  /// The names of all its figures, in order of first appearance.
  Strings figureNames() const;

  /// Whether each answer has a value for it.
  bool allHave(std::string_view figure) const;

  /// How an answer's figure differs from the first answer's, if both have a value for it.
  std::optional<Figure> changeIn(const Answer& answer, std::string_view name) const;

  Strings remarkNames() const;

  /// What any of its figures leaves out.
  Strings unmodelled() const;

  /// Throws an `InputError` that names each scenario that was refused.
  void throwIfAnyRefused() const;

  /// The axes of its sweeps, in order of first appearance.
  std::vector<Coordinate> axes() const;

  /// Each note once. One of the rules' that does not hold for all of a sweep is left out: it is
  /// normal for `precise` to be idle in the row with no aim.
  Strings notes() const;
};

/// Answers a request. Every front end comes through here.
///
/// All that is wrong with the request comes in one `InputError`, before any work is done.
Study run(const Request& request, Workspace& workspace, const JobControl& control = {});

/// The part of `run` that ranks small changes by their mean effect over many scenarios.
Study meanWorth(const Request& request, const Scenarios& scenarios, Files& files,
                const JobControl& control);

/// Tests the log that a scenario names. `groups` gets the answers for its sets of inputs.
LogVerdict testLog(const Scenario& scenario, const Request& request, Study& groups, Files& files,
                   const JobControl& control);

/// The part of `run` for a request that has a `find`. Its target may name any of the `others`.
Study runSearch(const Request& request, const Scenarios& scenarios, Scenarios others, Files& files,
                const JobControl& control);

}  // namespace oddsmith
