#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oddsmith/analysis/study.hpp"

namespace oddsmith {

struct Cell {
  std::string text;              ///< For people to read: a number is rounded.
  std::optional<double> number;  ///< For machines, in full, if the cell is a number.
};

/// A table, in no particular format. Its rows are made as they are written, as they may be many.
struct Sheet {
  using Row = std::vector<Cell>;
  using RowSink = std::function<void(const Row&)>;

  Words header;
  std::function<void(const RowSink&)> rows;
};

// The study must outlive its sheets.

/// A row for each value of each measure of each scenario.
Sheet distributionSheet(const Study& study);

/// A row for each value of one measure.
Sheet measureSheet(const Answer& answer, const Distribution& distribution);

/// A row for each scenario.
Sheet summarySheet(const Study& study);

/// An input's value as a cell: a number stays a number.
Cell inputCell(const Model& model, std::string_view key, std::string_view value);

}  // namespace oddsmith
