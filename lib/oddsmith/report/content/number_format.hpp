#pragma once

#include "oddsmith/study/answer.hpp"

/// Numbers for people to read, with no more digits than their trials support.
namespace oddsmith {

/// "12.35%". What is possible is never shown as 0%, nor what is uncertain as 100%.
std::string percentage(double probability, int decimals);

/// The decimals that a percentage from this many trials deserves; 0 trials means exact.
int percentDecimals(std::uint64_t trials);

/// A figure's value, or another number on its scale such as an end of its interval.
std::string shown(const Figure& figure, double number);
inline std::string shown(const Figure& figure) { return shown(figure, figure.estimate.value); }

/// The decimals that a figure is shown with.
int decimalsOf(const Figure& figure);

/// For a figure in large type: the same for figures of a size, and no more than it is known to.
int evenDecimalsOf(const Figure& figure);

/// For figures that stand together, and read best with the same decimals.
std::string shownWith(const Figure& figure, int decimals);

/// The decimals for some figures of one kind, and enough to tell those apart that differ.
int decimalsToTellApart(const std::vector<Figure>& figures);

/// A plain number, such as a bound, as a figure of the same kind.
Figure exactlyLike(Figure figure, double value);

/// "2.855 to 2.857"; empty if exact.
std::string shownInterval(const Figure& figure);

/// "2.856 +- 0.001"
std::string shownWithMargin(const Figure& figure);

/// A difference between two figures, with its sign. Probabilities differ by points.
std::string shownChange(const Figure& change, double number);

/// The same in large type.
std::string shownEvenly(const Figure& change);

/// Its title, without the name of its model where its varied inputs say enough.
std::string shortTitleOf(const Scenario& scenario);

/// Its value, if it has one.
std::optional<double> numberOf(const Figure& figure);

/// For a figure that stands alone, with what would mislead to leave out: "12.00 (0.26% fell)".
std::string shownAlone(const Answer& answer, const Figure& figure,
                       std::optional<int> decimals = {});

/// "no change" or "within noise", if a change is that; otherwise empty.
std::string_view verdictOn(const Figure& change);

/// "10,000,000 trials, seed 1" or "exact".
std::string methodInWords(const Answer& answer);

struct Bin {
  std::string label;  ///< "3", "10..19", "12+", or the name of an outcome.
  double probability;
  double atLeast;
};

/// Whether values that never come up get a bar, as they must along an axis.
enum class Gaps : bool { Skipped, Shown };

/// A distribution in about `most` bars at most. Tails too thin to see join the bars at the ends,
/// and a wide range is cut into equal steps.
std::vector<Bin> histogram(const Distribution& distribution, const MeasureSpec& measure,
                           std::size_t most, Gaps gaps);

}  // namespace oddsmith
