#pragma once

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith {

/// The exact distribution of each of a program's measures, short of 1e-12 of probability at most.
/// Throws `OverBudget` if that takes more than this share of what `exact::Budget` allows.
Distributions solve(Program program, const JobControl& control = {}, double share = 1);

/// Detaches each `KnownDistribution` from the values that it passes on, so that pruning drops the
/// steps that lead to them.
void useKnownDistributions(Block& block);

}  // namespace oddsmith
