#pragma once

#include <Eigen/SparseCore>
#include <limits>
#include <list>

#include "oddsmith/engines/exact/state_space.hpp"

namespace oddsmith::exact {

/// Not of the program: the part of a state between passes that tells whether the loop goes on.
inline constexpr Register goesOn = std::numeric_limits<Register>::max();

/// A stretch of a loop's body, as a sparse matrix from the states before it to those after it.
/// The stretch is run once for each state that is ever reached, which gives that state's column.
class Stage {
 public:
  /// `outputs` are the registers whose values make up a state of `to`, in its order. `origin` is
  /// one that the loop's body does not use, for noting which state each row came from.
  Stage(const Program& program, Register origin, Block block, StateSpace& from, Registers outputs,
        StateSpace& to, MemoryReservation& reservation);

  /// Where this mass, by state, goes.
  Eigen::VectorXd advance(const Eigen::VectorXd& mass);

 private:
  struct Columns {
    std::vector<int> states;
    Eigen::SparseMatrix<double> matrix;
  };

  void expand(std::span<const int> states);

  const Program* program_;
  Register origin_;
  Block block_;
  StateSpace* from_;
  Registers outputs_;
  StateSpace* to_;
  MemoryReservation* reservation_;
  std::vector<Registers> expiring_;
  std::vector<bool> expanded_;
  std::list<Columns> columns_;
};

}  // namespace oddsmith::exact
