#pragma once

#include "oddsmith/engines/simulation/circuit/schedule.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/engines/simulation/tally.hpp"

namespace oddsmith::sliced {

/// A program made ready for some number of trials, once for all threads.
struct Prepared {
  Prepared(const Program& program, const Kernels& chosen, std::uint64_t trials);

  const Kernels& kernels;
  Schedule schedule;
  MachineCode code;
};

/// Runs batches of trials on one thread, and tallies them.
class Runner {
 public:
  explicit Runner(const Prepared& prepared);

  /// A short last batch is rolled in full, so that a longer run begins with the same trials.
  void run(std::uint64_t seed, std::uint64_t trials);

  /// By measure.
  const std::vector<Tally>& tallies() const { return tallies_; }

 private:
  void countFirst(std::size_t trials);

  /// Runs the steps from `first` to the end of their loop, or of all, and returns where that is.
  std::size_t runFrom(std::size_t first, DiceSource& dice);

  void gather(const Gather& gather, const Step& step);
  void count(const Count& count, const Step& step);

  const Prepared& prepared_;
  const Kernels& kernels_;
  std::vector<Plane> rows_;
  Numbers numbers_;
  std::vector<Tally> tallies_;
  std::size_t counted_ = 0;
};

}  // namespace oddsmith::sliced
