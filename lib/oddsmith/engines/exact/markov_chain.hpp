#pragma once

#include "oddsmith/engines/exact/solver.hpp"

namespace oddsmith::exact {

/// Solves a loop as a Markov chain, in which a pass is a few sparse matrix products.
///
/// `entry` has the loop's `current` registers. The result has its `result`s and `passes` instead.
StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, Solver::Scope scope);

}  // namespace oddsmith::exact
