#pragma once

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// Checks all that the engines take for granted: a register is written once, before it is read and
/// in a block that is still open; operands lie in the ranges that their instructions need; and each
/// measure is taken once, outside all loops. Throws a `std::logic_error` that quotes the
/// instruction.
///
/// It is one walk over the program, so the recorder runs it on everything that it finishes.
void verify(const Program& program);

}  // namespace oddsmith
