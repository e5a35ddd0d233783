#pragma once

#include <memory>
#include <variant>

#include "oddsmith/support/text.hpp"

namespace oddsmith {

/// One number on a chart.
struct Datum {
  std::string label;
  double value = 0;
  std::string shown;  ///< The value in the report's own digits.
  bool isMarked = false;
  bool isDoubted = false;  ///< Something that is not modelled could change it.
};

/// Upright bars side by side, for the chances of a measure's values in order.
struct Columns {
  std::string across;  ///< What the labels are.
  std::vector<Datum> bars;
};

/// Bars under each other, for things with names.
struct Bars {
  std::vector<Datum> bars;
};

struct Lines {
  struct Series {
    std::string name;
    std::vector<std::pair<double, double>> points;
  };
  static constexpr std::size_t mostSeries = 8;  ///< As many as can be told apart.

  std::string across;
  std::vector<Series> series;
};

struct HeatMap {
  std::string down, across;
  Strings rows, columns;
  std::vector<Datum> cells;  ///< Row by row.

  /// If there are any, a cell's value is a position among them, or -1 for an empty cell.
  Strings categories;
  bool lessIsBetter = false;
};

/// What to draw, without a word about how.
struct Chart {
  std::string title;
  bool isPercent = false;  ///< The values are probabilities.
  std::variant<Columns, Bars, Lines, HeatMap> body;

  /// The same distribution as the chances of at least each value, for a reader to switch to.
  std::shared_ptr<const Chart> atLeast{};
};

}  // namespace oddsmith
