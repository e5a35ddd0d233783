#pragma once

#include <optional>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/program.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith {

namespace sliced {
struct Kernels;
}

struct Simulation {
  /// Well within the 2^53 trials that a distribution counts exactly.
  static constexpr std::uint64_t maxTrials = 1'000'000'000'000;

  static constexpr std::uint64_t defaultTrials = 10'000'000;

  std::uint64_t trials = defaultTrials;
  std::uint64_t seed = 1;

  /// Costly trials are then fewer in proportion, so that the default number takes seconds at most.
  bool followsCost = false;

  // These never change the result.
  unsigned threads = 1;
  const sliced::Kernels* kernels = nullptr;    ///< The fastest, if null.
  std::optional<std::uint64_t> preparedFor{};  ///< Spend as long on preparing as this many repay.
};

/// Runs trials of a pruned program. When stopped, it returns the trials done so far. Unless they
/// are very costly, those are the result of a shorter run with the same seed. It throws
/// `Interrupted` if there are none, or if one batch of them would keep the caller waiting.
Distributions simulate(const Program& program, const Simulation& simulation,
                       const JobControl& control = {});

}  // namespace oddsmith
