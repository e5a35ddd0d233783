#pragma once

#include <atomic>
#include <cstdint>

#include "oddsmith/support/errors.hpp"

namespace oddsmith {

/// How far a job has come, for another thread to show.
struct Progress {
  std::atomic<std::uint64_t> done{0};
  std::atomic<std::uint64_t> total{0};
};

/// The outside world's hold on a running job. Both parts are optional.
struct Watch {
  const std::atomic<bool>* stop = nullptr;
  Progress* progress = nullptr;

  bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }

  void throwIfStopped() const {
    if (stopped()) throw Interrupted();
  }

  void begin(std::uint64_t total) const {
    if (progress == nullptr) return;
    progress->done = 0;
    progress->total = total;
  }

  void advance(std::uint64_t done) const {
    if (progress != nullptr) progress->done.fetch_add(done, std::memory_order_relaxed);
  }
};

}  // namespace oddsmith
