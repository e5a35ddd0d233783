#pragma once

#include <functional>

#include "oddsmith/program/program.hpp"

namespace oddsmith::exact {

/// A part of a loop's body, and the registers that are alive after it.
struct Segment {
  Block block;
  Registers outputs;
};

/// Cuts a loop's body into parts that each make a small matrix. A pass begins with the registers of
/// `state` and ends with those of `next`.
std::vector<Segment> cutBody(const Program& program, const Block& body, const Registers& state,
                             const Registers& next, const std::function<Range(Register)>& rangeOf);

/// The same for any block, which keeps its order.
std::vector<Segment> cutBetweenRolls(const Program& program, const Block& block,
                                     const Registers& state, const Registers& next);

}  // namespace oddsmith::exact
