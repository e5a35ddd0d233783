#pragma once

#include <vector>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// The registers that an instruction needs from before it. For a loop, that includes all that its
/// body reads from outside.
Registers readsOf(const Instruction& instruction);

/// The registers that an instruction leaves behind.
Registers writesOf(const Instruction& instruction);

/// The registers that a loop's body reads from outside the loop.
Registers capturesOf(const Loop& loop);

/// For each instruction of a block, the registers that nothing needs once it has run. Constants
/// and the `kept` registers never expire.
std::vector<Registers> expiries(const Program& program, const Block& block, const Registers& kept);

}  // namespace oddsmith
