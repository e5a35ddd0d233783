#pragma once

#include "oddsmith/report/document.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith {

/// A row for each value of each measure of each scenario.
Table distributionTable(const Study& study);

/// A row for each value of one measure.
Table measureTable(const Answer& answer, const Distribution& distribution);

/// A row for each combination of some measures, in each scenario.
Table jointTable(const Study& study);

/// A row for each scenario.
Table summaryTable(const Study& study);

Table withoutEmptyColumns(Table table);

/// An input's value as a cell: a number stays a number.
Cell inputCell(const Model& model, std::string_view key, std::string_view value);

}  // namespace oddsmith
