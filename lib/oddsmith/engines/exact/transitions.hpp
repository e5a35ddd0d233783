#pragma once

#include <list>
#include <span>

#include "oddsmith/engines/exact/sparse_column.hpp"
#include "oddsmith/engines/exact/state_space.hpp"

namespace oddsmith::exact {

/// A stretch of a program, as a sparse matrix from the states before it to those after it. A
/// state's column is worked out when it is first asked for, by running the stretch from that state.
class Transitions {
 public:
  /// `outputs` are the registers whose values make up a state of `to`, in its order.
  Transitions(const Program& program, Block block, const StateSpace& from, Registers outputs,
              StateSpace& to, MemoryReservation& reservation);

  bool isExpanded(int state) const { return state < std::ssize(columns_) && !from(state).empty(); }

  /// None of the states may be expanded already.
  void expand(std::span<const int> states);

  SparseColumn from(int state) const { return columns_[static_cast<std::size_t>(state)]; }

 private:
  void expandTogether(std::span<const int> states);

  const Program* program_;
  Block block_;
  const StateSpace* from_;
  Registers outputs_;
  StateSpace* to_;
  MemoryReservation* reservation_;
  std::vector<Registers> expiring_;
  std::size_t slice_ = 0;              ///< How many states to expand together.
  std::vector<SparseColumn> columns_;  ///< States that behave alike share one.
  std::list<std::vector<Transition>> entries_;
};

}  // namespace oddsmith::exact
