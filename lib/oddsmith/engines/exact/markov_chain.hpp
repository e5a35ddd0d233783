#pragma once

#include "oddsmith/engines/exact/solver.hpp"

namespace oddsmith::exact {

/// Solves a loop as a Markov chain. Its body runs once for each state that is ever reached, which
/// gives that state's column of a sparse transition matrix; each pass is then one product.
///
/// `entry` has the loop's `current` registers. The result has its `result`s and `passes` instead.
StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, Solver::Scope scope);

}  // namespace oddsmith::exact
