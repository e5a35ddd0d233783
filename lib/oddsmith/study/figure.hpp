#pragma once

#include "oddsmith/model/description.hpp"
#include "oddsmith/study/estimate.hpp"

namespace oddsmith {

/// A statistic's value.
struct Figure {
  std::string name;
  Estimate estimate;
  Statistic::Function function = Statistic::Function::Mean;
  std::string measure;
  std::optional<double> scale;   ///< What the statistic was multiplied by, if anything.
  std::string missingReason;     ///< If it has no value, what stands in its place: "never".
  bool needsMoreTrials = false;  ///< That is because too few trials met its condition.
  bool mayBeCutShort = false;    ///< Trials that stop before their end would distort it.

  static Figure of(const Statistic& statistic, const Distribution& distribution, double z = z95);

  // The reasons where it needs more trials. Baselines store these words.
  static constexpr std::string_view tooRare = "too rare";
  static constexpr std::string_view neverSeen = "the condition never held";

  bool hasValue() const { return missingReason.empty(); }
  bool isProbability() const { return function == Statistic::Function::Probability; }
};

/// A named figure is scaled as the description says, and is "unset" if that does not have it.
Figure figureOf(const Statistic& statistic, const Description& description,
                const Distributions& distributions, double z = z95);

/// A figure that is arithmetic on statistics. Its interval holds whatever theirs allow between
/// them, so it is right however they are correlated. `figureOfPart` gives a statistic's figure.
Figure arithmeticFigure(const Statistic& statistic,
                        const std::map<std::string, double>& fixedValues,
                        const std::function<Figure(const Statistic&)>& figureOfPart);

}  // namespace oddsmith
