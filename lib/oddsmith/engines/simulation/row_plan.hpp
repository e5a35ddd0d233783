#pragma once

#include <cstddef>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// Where a batch keeps its registers: each in a row of lanes, which is handed on as soon as its
/// value is no longer needed, so that the rows in use stay in the cache.
struct RowPlan {
  explicit RowPlan(const Program& program);

  std::vector<std::size_t> rowOf;  ///< By register.
  std::size_t rows = 0;
  Registers constants;  ///< Those that are read. Each keeps its row.
  Range span;           ///< Holds every value of every register in use.
};

}  // namespace oddsmith
