#pragma once

#include "oddsmith/check/drift.hpp"
#include "oddsmith/report/document.hpp"

/// What the reports of a check and of a diff both say about a change.
namespace oddsmith {

/// A statistic as it was, if that is known, and as it is.
struct Movement {
  std::optional<Figure> before;
  Figure after;
  bool isKey = true;  ///< Any other is for people only if nothing else shows the change.

  /// Before, after and the change, in even digits. Those tell the figure from any `bounds` too.
  Table::Row cells(const std::vector<double>& bounds = {}) const;

  /// For putting them in order: a change in points, or as a share of the figure.
  double size() const;
  bool isReal() const { return size() > 1e-11; }
};

/// Each thing that was edited: "aim from 1 to 2".
Strings editsIn(const Drift& drift);

/// Each measure or headline that is new or gone.
Strings changesOfMeasuresIn(const Drift& drift);

/// Each edit once, with the scenarios that have it.
Table editsTable(const std::string& heading,
                 const std::vector<std::pair<std::string, Strings>>& editsByTitle);

}  // namespace oddsmith
