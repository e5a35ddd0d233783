#pragma once

#include "oddsmith/report/document.hpp"
#include "oddsmith/study/matrix.hpp"

namespace oddsmith {

/// A row for each value of each measure of each scenario.
Table distributionTable(const Study& study);

/// A row for each value of one measure.
Table measureTable(const Answer& answer, const Distribution& distribution);

/// A row for each scenario.
Table summaryTable(const Study& study);

/// The headline of each scenario of a study that makes a matrix.
Table matrixTable(const Study& study, const Matrix& matrix);

/// An input's value as a cell: a number stays a number.
Cell inputCell(const Model& model, std::string_view key, std::string_view value);

}  // namespace oddsmith
