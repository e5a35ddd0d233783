#pragma once

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// Adds registers and arithmetic to a finished program, for the passes that rewrite one.
class Builder {
 public:
  explicit Builder(Program& program) : program_(program) {}

  Range rangeOf(Register name) const { return program_.ranges[name]; }

  Register fresh(Range range) {
    program_.ranges.push_back(range);
    return static_cast<Register>(program_.ranges.size() - 1);
  }
  Register constant(std::int64_t value) { return fresh({value, value}); }
  Register zero() const { return zero_; }

  Register compute(Block& block, Operator op, Register a, Register b) {
    const Range range = resultRange(op, rangeOf(a), rangeOf(b), {});
    const Register result = fresh(range);
    if (!range.isSingle()) block.emplace_back(Compute{op, result, {a, b, zero_}});
    return result;
  }

 private:
  Program& program_;
  Register zero_ = constant(0);
};

}  // namespace oddsmith
