#pragma once

#include <deque>

#include "oddsmith/engines/simulation/kernels/kernels.hpp"

namespace oddsmith::sliced {

/// What a pass of the main loop costs, and what all the rest of the circuit does. They are judged
/// by the dice alone, so that the choice of measures cannot change the trials.
struct LoopCosts {
  static LoopCosts of(const std::vector<Step>& steps);

  std::uint64_t pass;
  std::uint64_t rest;
};

/// Decides which lanes of a batch hold which trials of a chunk.
///
/// A batch that stayed in the main loop until its longest trial ended would be mostly idle. So the
/// loop is left early: the finished trials are counted, new ones start in their lanes, and the
/// others carry on where they were. Every trial that starts is run to its end, and each pass rolls
/// new dice, so neither long nor short trials are favoured.
class Restarts {
 public:
  /// A whole chunk is always scheduled, and only its first `wanted` trials are counted. A longer
  /// run therefore begins with the trials of a shorter one.
  Restarts(const Kernels& kernels, LoopCosts costs, std::uint64_t wanted)
      : kernels_(kernels), costs_(costs), wanted_(wanted) {}

  bool isDone() const { return counted_ == wanted_; }
  std::uint64_t counted() const { return counted_; }
  void wantNoMore() { wanted_ = std::min(wanted_, started_); }

  /// Marks the lanes in which new trials start.
  void start(Plane& starting);

  /// After each pass of the main loop. It takes the trials that reach the `cap` out of `going`.
  bool takesAnotherPass(Plane& going, int cap);

  /// Marks the wanted trials that are not `going`.
  void finish(const Plane& going, Plane& counted);

  /// For a circuit with no loop, in which every lane does both on every run.
  void startAndFinish(Plane& counted);

 private:
  /// Trials that started together. Some of their lanes may have gone to later ones since.
  struct Cohort {
    Plane lanes;
    std::uint64_t firstPass;
  };

  void endOldestCohort(Plane& going);

  const Kernels& kernels_;
  LoopCosts costs_;
  std::uint64_t wanted_;
  std::uint64_t started_ = 0;
  std::uint64_t counted_ = 0;
  Plane busy_;
  Plane holdsWanted_;
  std::deque<Cohort> cohorts_;
  std::uint64_t passes_ = 0;
  std::uint64_t live_ = 0;

  // Since the last start.
  std::uint64_t spent_ = 0;
  std::uint64_t passesOfTrials_ = 0;
};

}  // namespace oddsmith::sliced
