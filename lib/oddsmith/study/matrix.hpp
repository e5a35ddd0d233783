#pragma once

#include <optional>

#include "oddsmith/scenarios/scenario.hpp"

namespace oddsmith {

/// A sweep laid out with its first axis down and its second across.
struct Matrix {
  std::string down, across;  ///< The axes' names. There may be no second.
  Strings rows, columns;
  std::vector<std::size_t> cells;  ///< Row by row: the position of each scenario in the sweep.

  /// The values of a lineup's further axes that it is for.
  Strings panel;

  /// One, if the scenarios are just the combinations of one or two axes. A lineup has one for each
  /// combination of any further axes. Otherwise there is none.
  static std::vector<Matrix> of(const Scenarios& scenarios);

  std::size_t at(std::size_t row, std::size_t column) const {
    return cells[row * columns.size() + column];
  }
};

}  // namespace oddsmith
