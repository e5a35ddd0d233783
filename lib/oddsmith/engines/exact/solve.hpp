#pragma once

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"
#include "oddsmith/support/progress.hpp"

namespace oddsmith {

/// The exact distribution of each of a program's measures, short of 1e-12 of probability at most.
/// Throws `OverBudget` if that takes more than `exact::Budget` allows.
Distributions solve(const Program& recorded, const Watch& watch = {});

}  // namespace oddsmith
