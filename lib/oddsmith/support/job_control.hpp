#pragma once

#include <atomic>
#include <functional>

#include "oddsmith/support/errors.hpp"

namespace oddsmith {

/// Lets a caller stop a job and follow its progress. Both parts are optional.
struct JobControl {
  const std::atomic<bool>* stop = nullptr;
  std::function<void(double share)> onProgress;  ///< Called by one thread at a time.

  bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }

  void throwIfStopped() const {
    if (stopped()) throw Interrupted();
  }

  /// For a part of the job whose progress is not that of the whole.
  JobControl silent() const { return {stop}; }
};

}  // namespace oddsmith
