#pragma once

#include <memory>

#include "oddsmith/engines/exact/transitions.hpp"

namespace oddsmith::exact {

/// The probability of each state of a space. It is 0 outside the window from `first` to before
/// `end`.
struct Mass {
  void makeRoomFor(const StateSpace& space) {
    byState.resize(std::max(byState.size(), static_cast<std::size_t>(space.size())));
  }
  double& operator[](int state) { return byState[static_cast<std::size_t>(state)]; }
  void add(int state, double more) {
    (*this)[state] += more;
    first = std::min(first, state);
    end = std::max(end, state + 1);
  }
  bool isEmpty() const { return first >= end; }

  /// Calls `visit` with each state that has any, and with its mass, which is taken out.
  void drain(auto visit) {
    const int last = std::exchange(end, 0);
    double* mass = byState.data();
    for (int state = std::exchange(first, INT32_MAX); state < last; ++state) {
      if (mass[state] != 0) visit(state, std::exchange(mass[state], 0));
    }
  }

  std::vector<double> byState;
  int first = INT32_MAX;
  int end = 0;
};

/// A stretch of a loop's body, which takes mass from the states before it to those after it.
class Stage {
 public:
  /// `outputs` are the registers whose values make up a state of `to`, in its order.
  static std::unique_ptr<Stage> of(const Program& program, Block block, const StateSpace& from,
                                   const Registers& outputs, StateSpace& to,
                                   MemoryReservation& reservation);
  virtual ~Stage() = default;

  /// Moves all of `before` into `after`, which is empty.
  virtual void advance(Mass& before, Mass& after) = 0;

  /// Its matrix, if that is between the whole states.
  virtual const Transitions* whole() const { return nullptr; }
};

}  // namespace oddsmith::exact
