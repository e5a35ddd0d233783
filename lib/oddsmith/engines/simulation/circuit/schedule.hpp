#pragma once

#include "oddsmith/engines/simulation/circuit/circuit.hpp"

namespace oddsmith::sliced {

/// A circuit that is ready to run: its nodes are rows of memory, each used again once it is free.
struct Schedule {
  std::vector<Step> steps;
  Node rows = fixedNodes;
};

/// Drops the gates that nothing reads and merges those that fit into one. Every other step stays.
Schedule scheduleOf(Circuit circuit);

}  // namespace oddsmith::sliced
