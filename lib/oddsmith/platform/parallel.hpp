#pragma once

#include <cstdint>
#include <functional>

#include "oddsmith/support/job_control.hpp"

namespace oddsmith {

inline constexpr unsigned maxThreads = 1024;

unsigned coreCount();

/// Calls `task(index, worker)` for every index below `count`, on up to `threads` workers.
///
/// Indexes are handed out in order and a started task always finishes, so after a stop the
/// finished ones are exactly those below the returned number. If tasks throw, the exception of the
/// lowest index is the one that comes out, however many workers there are.
std::uint64_t runInParallel(std::uint64_t count, unsigned threads, const JobControl& control,
                            const std::function<void(std::uint64_t, unsigned)>& task);

}  // namespace oddsmith
