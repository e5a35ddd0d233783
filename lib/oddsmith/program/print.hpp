#pragma once

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// A listing for maintainers, with an instruction a line and each result's range:
///
///     r2:1..6 = uniform
///     r4:0..1 = lessOrEqual 5, r2
///     measure hits, r4
std::string printed(const Program& program);

/// Of a loop, only its first line.
std::string printed(const Program& program, const Instruction& instruction);

}  // namespace oddsmith
