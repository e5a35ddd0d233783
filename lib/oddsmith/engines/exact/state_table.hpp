#pragma once

#include <Eigen/Core>

#include "oddsmith/engines/exact/budget.hpp"
#include "oddsmith/program/program.hpp"

namespace oddsmith::exact {

using Column = Eigen::ArrayXi;
using Keys = Eigen::Array<std::uint64_t, Eigen::Dynamic, 1>;

/// Its least and its greatest value.
Range rangeOf(const Column& column);

/// Entry i of the result is entry `rows[i]` of the column.
Column gathered(const Column& column, const Column& rows);

/// Numbers the different rows of some columns, in order of first appearance.
Column rowIds(const std::vector<const Column*>& columns);

/// The rows of a column of small keys, by a counting sort.
struct RowsByKey {
  explicit RowsByKey(const Column& keys);

  int count(int key) const { return first[key + 1] - first[key]; }

  Column first;  ///< By key: where its rows begin.
  Column rows;
};

/// The joint distribution of some registers: a column for each, and a weighted row for each way
/// that the trial can have gone so far.
class StateTable {
 public:
  /// With no columns yet. One row of weight 1 is a certainty.
  explicit StateTable(Budget& budget, Eigen::ArrayXd weights = Eigen::ArrayXd::Ones(1));

  Eigen::Index rows() const { return weights_.size(); }
  const Eigen::ArrayXd& weights() const { return weights_; }
  const Registers& registers() const { return registers_; }
  bool has(Register name) const;
  const Column& operator[](Register name) const;

  void add(Register name, Column column);
  void remove(Register name);

  /// For a column that follows from the others, so that no rows come to be the same.
  void removeDerived(Register name);

  /// Makes one row of those that have come to be the same since columns were removed.
  void merge();

  /// Removes the other columns, and merges.
  void keepOnly(const Registers& names);

  /// The distribution of one column alone.
  StateTable marginal(Register name) const;

  /// Forgets the rows that the budget finds negligible.
  void dropNegligible();

  /// Row i of the result is row `source[i]` with a new weight.
  void select(const Column& source, Eigen::ArrayXd weights);

  /// Pairs each row with each row of an independent table.
  void join(StateTable other);

  /// Pairs each row with those rows of `other` that have its key in that table's column `key`.
  void joinOn(const Column& keys, const StateTable& other, Register key);

  /// Keeps the rows in which this column is 0, and scales them up to the same total.
  void conditionOnZero(Register name);

  /// Refuses to go on if a table of this many rows, with more columns, would not fit.
  void requireRoom(std::int64_t rows, std::size_t newColumns) const;

 private:
  Budget* budget_;
  Registers registers_;
  std::vector<Column> columns_;
  Eigen::ArrayXd weights_;
  bool mayHaveDuplicates_ = false;
};

}  // namespace oddsmith::exact
