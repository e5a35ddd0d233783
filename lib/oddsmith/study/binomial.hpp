#pragma once

#include "oddsmith/program/operators.hpp"

namespace oddsmith {

/// The counts that pass an exact binomial test, in which each tail has at most this `level`.
///
/// It also holds for trials whose chances differ and have this mean: their count has thinner tails
/// than the binomial's (Hoeffding, 1956).
Range plausibleCounts(std::int64_t trials, double chance, double level);

/// About how far the true chance must be from this one for its count to fall outside that range
/// nine times in ten.
double detectableError(std::int64_t trials, double chance, Range plausible);

}  // namespace oddsmith
