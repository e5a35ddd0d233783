#pragma once

#include <deque>

#include "oddsmith/program/program.hpp"

namespace oddsmith::policy {

/// The straight code from one cut to the next.
struct Route {
  Registers inputs{};  ///< What it calls the state's columns, and after those a choice's results.
  Block block{};
  Registers outputs{};  ///< The next state's columns.
  std::size_t to = 0;
};

/// A place in a program at which states are numbered.
struct Cut {
  Route onward{};
  std::size_t columns = 0;
  std::optional<Choose> choice{};  ///< That is made here.

  /// Between the passes of a loop, the last column says whether it goes on. This is taken if not.
  std::optional<Route> exit{};
};

/// A goal program as a graph. It is cut at each choice, between the passes of each loop that holds
/// one, and between rolls where few values are alive.
struct ControlFlow {
  static constexpr std::size_t end = 0;

  /// It adds registers to the program.
  explicit ControlFlow(Program& program);

  std::deque<Cut> cuts{1};
  std::size_t start = 0;
};

}  // namespace oddsmith::policy
