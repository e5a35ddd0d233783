#pragma once

#include <algorithm>
#include <functional>

#include "oddsmith/engines/simulation/kernels.hpp"

namespace oddsmith {

/// An instruction, bound to its rows and kernels, to be run on the first `n` lanes.
using Step = std::function<void(std::size_t n)>;

/// Runs a loop on a batch. Lanes that have finished keep their state; once most have, the others
/// are packed together, so that a few long trials do not cost a whole batch's work.
template <typename Lane>
struct LaneLoop {
  struct Carried {
    const Lane* initial;
    Lane* current;
    const Lane* next;
    Lane* result;
    Lane low;
    Lane high;
    /// Whether `next` can go straight into `current`. If it may be out of range, or the old value
    /// is still to be read, it waits in `result`.
    bool direct;
  };

  const LaneKernels<Lane>* kernels;
  std::vector<Step> body;
  std::vector<Carried> state;
  const Lane* again;
  Lane* passes;
  Lane* going;                ///< A row of its own: whether each lane is still in the loop.
  std::vector<Lane*> packed;  ///< Every row that a pass reads from before it, but the constants.
  int cap;

  void operator()(std::size_t n) const {
    for (const Carried& carried : state) std::copy_n(carried.initial, n, carried.current);
    std::fill_n(going, n, 1);
    std::fill_n(passes, n, 0);
    runFrom(0, n);
    for (const Carried& carried : state) std::copy_n(carried.current, n, carried.result);
  }

 private:
  void compute(Operator op, Lane* out, const Lane* a, const Lane* b, const Lane* c,
               std::size_t n) const {
    kernels->compute[static_cast<std::size_t>(op)](out, a, b, c, n);
  }

  void runFrom(int pass, std::size_t n) const {
    // When to pack is part of what a seed means, as packing changes which lane gets which dice.
    constexpr std::size_t sparse = 4;
    for (;;) {
      for (const Step& step : body) step(n);
      endPass(n);
      const std::size_t left = kernels->countTruths(going, n);
      if (left == 0 || ++pass == cap) return;
      if (left * sparse <= n && n > laneBlock) return runPacked(pass, left, n);
    }
  }

  void endPass(std::size_t n) const {
    compute(Operator::Add, passes, passes, going, going, n);
    for (const Carried& each : state)
      compute(Operator::Select, each.direct ? each.current : each.result, going, each.next,
              each.current, n);
    compute(Operator::Min, going, going, again, going, n);
    for (const Carried& each : state) {
      if (!each.direct)
        compute(Operator::Within, each.current, each.result, &each.low, &each.high, n);
    }
  }

  void runPacked(int pass, std::size_t left, std::size_t n) const {
    std::vector<std::uint16_t> homes(left);
    kernels->findTruths(homes.data(), going, n);
    std::vector<Lane> whole;
    whole.reserve(packed.size() * n);
    for (Lane* row : packed) {
      whole.insert(whole.end(), row, row + n);
      std::ranges::transform(homes, row, [row](std::uint16_t home) { return row[home]; });
    }
    const std::size_t narrower = (left + laneBlock - 1) / laneBlock * laneBlock;
    std::fill(std::fill_n(going, left, 1), going + narrower, 0);

    runFrom(pass, narrower);

    Lane* saved = whole.data();
    for (Lane* row : packed) {
      for (const Lane* value = row; const std::uint16_t home : homes) saved[home] = *value++;
      std::copy_n(saved, n, row);
      saved += n;
    }
  }
};

}  // namespace oddsmith
