#pragma once

#include "oddsmith/program/program.hpp"

namespace oddsmith::exact {

/// The same pruned program, in an order that holds less at once. A roll that is counted face by
/// face is dealt one face at a time, each roll waits until it is needed, and all else is worked out
/// as soon as it can be.
Program rearranged(Program program);

/// The same for one block, which holds no choice. It adds registers to the program.
void rearrange(Program& program, Block& block);

}  // namespace oddsmith::exact
