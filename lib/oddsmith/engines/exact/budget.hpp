#pragma once

#include <cstdint>

#include "oddsmith/support/job_control.hpp"

namespace oddsmith::exact {

/// What one solution may use. It is counted, not timed, so a scenario fits everywhere or nowhere.
/// The unit is the cell: one 32-bit number of one state.
class Budget {
 public:
  static constexpr std::int64_t maxWork = 2'200'000'000;  ///< Cells written: a few seconds.
  static constexpr std::int64_t maxCells = 160'000'000;   ///< Cells held at once: 640 MB.
  static constexpr std::int64_t lookUp = 16;  ///< The work of a probe that misses the cache.
  static constexpr double negligible = 1e-21;
  static constexpr double maxDropped = 1e-13;

  /// For an inner loop, whose weights are conditional. Dropping one for each unit of work, in each
  /// of 10,000 passes, would still lose less than `maxDropped`.
  static constexpr double negligibleInAPass = 1e-27;

  explicit Budget(const JobControl& control, double share = 1)
      : control_(control.silent()), mostWork_(static_cast<std::int64_t>(share * maxWork)) {}

  /// These throw `OverBudget`, and `spend` throws `Interrupted` too.
  void spend(std::int64_t cells);
  void requireRoom(std::int64_t cells) const;
  [[noreturn]] static void refuse();

  std::int64_t work() const { return work_; }
  bool isSpent() const { return work_ > mostWork_; }

  /// Whether a state this unlikely may be forgotten. If so, it counts as dropped.
  bool drops(double probability) {
    if (probability >= negligible || dropped_ + probability > maxDropped) return false;
    dropped_ += probability;
    return true;
  }

 private:
  friend class MemoryReservation;

  JobControl control_;
  std::int64_t mostWork_;
  std::int64_t work_ = 0;
  std::int64_t held_ = 0;
  double dropped_ = 0;
};

/// Room that is set aside in a budget for as long as this lives.
class MemoryReservation {
 public:
  explicit MemoryReservation(Budget& budget) : budget_(&budget) {}
  MemoryReservation(const MemoryReservation&) = delete;
  MemoryReservation& operator=(const MemoryReservation&) = delete;
  ~MemoryReservation() { budget_->held_ -= cells_; }

  Budget& budget() const { return *budget_; }
  void add(std::int64_t cells);

 private:
  Budget* budget_;
  std::int64_t cells_ = 0;
};

}  // namespace oddsmith::exact
