#pragma once

#include "oddsmith/report/document.hpp"
#include "oddsmith/study/matrix.hpp"
#include "oddsmith/study/study.hpp"

/// The headline of each scenario of a study that makes matrices.
namespace oddsmith {

/// For machines: one table, with the panels under each other.
Table matrixSheet(const Study& study, const std::vector<Matrix>& matrices);

/// For people.
Table matrixTable(const Study& study, const Matrix& matrix);

/// For a roster's matrix: each row's mean and each column's, with the rows' best and worst columns.
void addStandings(Document& document, const Study& study, const Matrix& matrix);

/// The value that an input took as its best, in brackets after a space; or nothing.
std::string bestValueMark(const Answer& answer);

/// "mean(wounds), range 2"
std::string matrixTitle(const Study& study, const Matrix& matrix, const std::string& figure);

/// What the marks mean, who the entrants of a lineup are, and what their figures leave out.
void addLegend(Document& document, const Study& study, const std::vector<Matrix>& matrices);

/// A lineup's headlines are there to be compared, so they all have the same.
std::optional<int> commonDecimals(const Study& study);

/// Whether a lineup's row has no better headline than the one in this column.
bool isBestOfRow(const Study& study, const Matrix& matrix, std::size_t row, std::size_t column);

Figure meanOfRow(const Study& study, const Matrix& matrix, std::size_t row);

}  // namespace oddsmith
