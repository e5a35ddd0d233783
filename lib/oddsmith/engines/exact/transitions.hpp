#pragma once

#include "oddsmith/engines/exact/expansion.hpp"

namespace oddsmith::exact {

/// A stretch of a program, as a sparse matrix from the states before it to those after it. A
/// state's column is worked out when it is first asked for.
class Transitions {
 public:
  Transitions(const StateSpace& from, Expander expander, StateSpace& to,
              MemoryReservation& reservation)
      : from_(&from), expander_(std::move(expander)), to_(&to), reservation_(&reservation) {}

  bool isExpanded(int state) const { return state < std::ssize(columns_) && !from(state).empty(); }

  /// None of the states may be expanded already.
  void expand(std::span<const int> states);

  SparseColumn from(int state) const { return columns_[static_cast<std::size_t>(state)]; }

 private:
  const StateSpace* from_;
  Expander expander_;
  StateSpace* to_;
  MemoryReservation* reservation_;
  std::vector<SparseColumn> columns_;
  std::vector<std::vector<Transition>> entries_;
};

}  // namespace oddsmith::exact
