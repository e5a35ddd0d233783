#pragma once

#include "oddsmith/program/program.hpp"

namespace oddsmith::sliced {

/// A circuit rolls as many dice as a count could be, and a range often allows far more than any
/// trial has. This turns each such roll into a loop that rolls a few dice while any are left.
Program withLargeRollsInLoops(Program program);

}  // namespace oddsmith::sliced
