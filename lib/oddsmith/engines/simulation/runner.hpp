#pragma once

#include <chrono>

#include "oddsmith/engines/simulation/circuit/schedule.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/engines/simulation/restarts.hpp"
#include "oddsmith/engines/simulation/tally.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith::sliced {

/// A program made ready for some number of trials, once for all threads.
struct Prepared {
  Prepared(const Program& pruned, const Kernels& chosen, std::uint64_t trials);

  const Kernels& kernels;
  Program program;  ///< The schedule points into it.
  Schedule schedule;
  MachineCode code;
  bool hasLoop = false;
  LoopCosts costs;
  std::vector<std::uint64_t> work;  ///< Of each step, for one batch.
};

/// Runs batches of trials on one thread, and tallies them.
class Runner {
 public:
  Runner(const Prepared& prepared, const JobControl& control);

  /// Runs the first trials of a chunk, and returns how many it ran. After a stop it goes on for a
  /// moment, to finish them if they are quick. Then it finishes only those that have started, and a
  /// moment later it throws `Interrupted`.
  std::uint64_t run(std::uint64_t seed, std::uint64_t trials);

  /// So far, in gates. It is counted, not timed, so it is the same on every machine.
  std::uint64_t work() const { return work_; }

  /// By measure.
  const std::vector<Tally>& tallies() const { return tallies_; }

 private:
  bool isStoppedFor(std::chrono::milliseconds time);

  /// Runs the steps from `first` to the end of their loop, or of all, and returns where that is.
  std::size_t runFrom(std::size_t first, DiceSource& dice, Restarts& restarts);

  void gather(const Gather& gather, const Step& step);
  void count(const Count& count, const Step& step);

  const Prepared& prepared_;
  const Kernels& kernels_;
  std::vector<Plane> rows_;
  Numbers numbers_;
  std::vector<Tally> tallies_;
  std::vector<bool> isScattered_;  ///< By measure: its values are too many to count in groups.
  std::uint64_t work_ = 0;
  JobControl control_;
  std::optional<std::chrono::steady_clock::time_point> stoppedAt_;
};

}  // namespace oddsmith::sliced
