#pragma once

#include "oddsmith/engines/simulation/circuit/circuit.hpp"

namespace oddsmith::sliced {

/// The circuit of a pruned program, which must outlive it. More `trials` repay more work on the
/// gates; they never change what the circuit computes.
Circuit lower(const Program& program, std::uint64_t trials);

}  // namespace oddsmith::sliced
