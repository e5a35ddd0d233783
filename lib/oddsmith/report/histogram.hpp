#pragma once

#include <string>
#include <vector>

#include "oddsmith/analysis/answer.hpp"

namespace oddsmith {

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
