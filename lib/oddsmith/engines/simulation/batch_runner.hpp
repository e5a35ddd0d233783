#pragma once

#include <memory>

#include "oddsmith/engines/simulation/kernels.hpp"
#include "oddsmith/engines/simulation/row_plan.hpp"
#include "oddsmith/engines/simulation/tally.hpp"

namespace oddsmith {

/// One thread's machine for running a program on batches of trials, an instruction at a time.
class BatchRunner {
 public:
  /// Picks the narrowest lanes that hold every value. The arguments must outlive the runner.
  static std::unique_ptr<BatchRunner> create(const Program& program, const RowPlan& plan,
                                             const Kernels& kernels);

  BatchRunner() = default;
  BatchRunner(const BatchRunner&) = delete;
  BatchRunner& operator=(const BatchRunner&) = delete;
  virtual ~BatchRunner() = default;

  /// Runs the first `trials` trials that this seed names, and adds them to the tallies.
  virtual void run(std::uint64_t seed, std::uint64_t trials) = 0;

  /// One for each of the program's measures.
  virtual const std::vector<Tally>& tallies() const = 0;
};

}  // namespace oddsmith
