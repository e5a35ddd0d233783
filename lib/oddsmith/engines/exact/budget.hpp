#pragma once

#include <cstdint>

#include "oddsmith/support/progress.hpp"

namespace oddsmith::exact {

/// What one solution may use. It is counted, not timed, so a scenario fits everywhere or nowhere.
/// The unit is the cell: one 32-bit number of one state.
class Budget {
 public:
  static constexpr std::int64_t maxWork = 2'200'000'000;  ///< Cells written: a few seconds.
  static constexpr std::int64_t maxCells = 160'000'000;   ///< Cells held at once: 640 MB.
  static constexpr double negligible = 1e-21;
  static constexpr double maxDropped = 1e-13;

  explicit Budget(const Watch& watch) : watch_(watch) {}

  /// These throw `OverBudget`, and `spend` throws `Interrupted` too.
  void spend(std::int64_t cells);
  void requireRoom(std::int64_t cells) const;
  [[noreturn]] static void refuse();

  /// Sets aside room until it is given back with a negative number.
  void hold(std::int64_t cells);

  /// Whether a state this unlikely may be forgotten. If so, it counts as dropped.
  bool drops(double probability);

 private:
  Watch watch_;
  std::int64_t work_ = 0;
  std::int64_t held_ = 0;
  double dropped_ = 0;
};

}  // namespace oddsmith::exact
