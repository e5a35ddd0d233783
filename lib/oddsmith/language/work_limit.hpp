#pragma once

#include "oddsmith/language/syntax/source.hpp"
#include "oddsmith/support/job_control.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scoped_assign.hpp"

/// Bounds the time and the stack that checking or recording a game may take.
namespace oddsmith::language {

struct WorkLimit {
  static constexpr std::size_t maxSteps = 2'000'000;
  static constexpr int maxDepth = 300;

  JobControl control{};
  std::size_t steps = 0;
  int depth = 0;
};

/// Counts a step, and a level of nesting for as long as it lives. It refuses too many of either.
class DepthGuard {
 public:
  DepthGuard(WorkLimit& work, const Place& place) : depth_(work.depth, work.depth + 1) {
    work.control.throwIfStopped();
    if (++work.steps > WorkLimit::maxSteps)
      place.fail(
          "working out these rules takes over {} steps, which is the limit; shorten the loops or "
          "the calls that lead here",
          withThousands(WorkLimit::maxSteps));
    if (work.depth > WorkLimit::maxDepth)
      place.fail(
          "calls, blocks and brackets nest too deep here; call fewer functions from functions");
  }

 private:
  ScopedAssign<int> depth_;
};

}  // namespace oddsmith::language
