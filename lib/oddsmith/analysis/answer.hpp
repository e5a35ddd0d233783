#pragma once

#include <optional>
#include <string>
#include <vector>

#include "oddsmith/analysis/estimate.hpp"
#include "oddsmith/engines/simulation/simulate.hpp"
#include "oddsmith/scenario/scenario.hpp"

namespace oddsmith {

/// How to answer a scenario, and what to report of it.
struct Question {
  enum class Method : std::uint8_t { Simulate, Exact, ExactIfItFits };
  enum class Detail : std::uint8_t {
    Figures,   ///< The statistics alone, which is all that a summary table shows.
    Measures,  ///< And the distributions.
    Findings,  ///< And all that the game has to say.
  };

  Method method = Method::Simulate;
  Simulation simulation;
  std::optional<double> precision;  ///< Overrides the number of trials.
  Words measures;                   ///< All of them, if empty.
  Words statistics;                 ///< The first replaces the headline.
  Detail detail = Detail::Measures;
};

/// A statistic's value.
struct Figure {
  std::string name;
  Estimate estimate;
  Statistic::Kind kind = Statistic::Kind::Mean;
  std::string measure;
  std::optional<double> scale;  ///< What the statistic was multiplied by, if anything.
  std::string absence;          ///< If it has no value, what stands in its place: "never".

  static Figure of(const Statistic& statistic, const Distribution& distribution, double z = z95);

  bool hasValue() const { return absence.empty(); }
  bool isProbability() const { return kind == Statistic::Kind::Probability; }
};

struct Answer {
  Scenario scenario;
  Briefing briefing;
  std::vector<Figure> figures;     ///< The headline first.
  std::vector<Figure> highlights;  ///< Under the game's own labels.
  Distributions distributions;     ///< In the order of the model's measures.
  std::uint64_t trials = 0;        ///< 0 if exact.
  std::uint64_t seed = 0;
  bool interrupted = false;  ///< There are fewer trials than were asked for.

  std::string absence;  ///< If no figure has a value, what stands in their place.
  std::string refusal;  ///< If that is because a budget was passed, the error.

  bool isExact() const { return trials == 0; }
  std::string_view method() const {
    return !absence.empty() ? "none" : isExact() ? "exact" : "simulation";
  }

  /// The chance that has to stand beside this figure, if some trials stopped before their end.
  const Figure* unfinishedBeside(const Figure& figure) const;

  /// Null if it is not reported.
  const Distribution* find(std::string_view measure) const;
  const Figure* findFigure(std::string_view name) const;
};

/// Plays a scenario's rules into a program. `findings` may be null.
Program record(const Scenario& scenario, Recorder::Narration narration = Recorder::Narration::Off,
               std::vector<Section>* findings = nullptr, const Watch& watch = {});

/// A scenario that is over a budget gets an answer with a `refusal`.
Answer answer(const Scenario& scenario, const Question& question, const Watch& watch = {});

}  // namespace oddsmith
