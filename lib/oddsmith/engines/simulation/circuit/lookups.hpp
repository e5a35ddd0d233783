#pragma once

#include "oddsmith/engines/simulation/circuit/arithmetic.hpp"

namespace oddsmith::sliced {

/// The bits of each of a look-up's answers. A small table becomes gates, if there are `trials`
/// enough to repay the work; otherwise each trial loads its cell. The answers are the same.
std::vector<Bits> lookUp(Circuit& circuit, const Lookup& lookup, const std::vector<Number>& keys,
                         std::uint64_t trials);

}  // namespace oddsmith::sliced
