#pragma once

#include <optional>
#include <vector>

#include "oddsmith/report/sheet.hpp"

namespace oddsmith {

/// A sweep laid out with its first axis down and its second across.
struct Matrix {
  std::string down, across;  ///< The axes' names. There may be no second.
  Words rows, columns;
  std::vector<std::size_t> cells;  ///< Row by row: the position of each scenario in the sweep.

  /// Nothing, unless the scenarios are just the combinations of one or two axes.
  static std::optional<Matrix> of(const Scenarios& scenarios);
  static std::optional<Matrix> of(const Study& study);

  std::size_t at(std::size_t row, std::size_t column) const {
    return cells[row * columns.size() + column];
  }
};

/// Throws an `InputError` if `Matrix::of` would give nothing.
void requireMatrix(const Scenarios& scenarios);

enum class Readers : bool { People, Machines };

/// The headline of each scenario of a study that makes a matrix.
Sheet matrixSheet(const Study& study, const Matrix& matrix, Readers readers = Readers::People);

}  // namespace oddsmith
