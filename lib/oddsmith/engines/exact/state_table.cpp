#include "oddsmith/engines/exact/state_table.hpp"

#include <numeric>
#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"

namespace oddsmith::exact {
namespace {

Column idsOf(const Keys& keys, std::uint64_t keySpace) {
  KeyIndex index(keySpace, static_cast<std::size_t>(keys.size()));
  Column ids(keys.size());
  index.idsOf({keys.data(), static_cast<std::size_t>(keys.size())}, ids.data());
  return ids;
}

}  // namespace

Range rangeOf(const Column& column) {
  const auto [low, high] = sliced::availableKernels().front().extremesOf(
      {column.data(), static_cast<std::size_t>(column.size())});
  return {low, high};
}

Column gathered(const Column& column, const Column& rows) {
  Column result(rows.size());
  for (Eigen::Index i = 0; i < rows.size(); ++i) result[i] = column[rows[i]];
  return result;
}

Column rowIds(const std::vector<const Column*>& columns) {
  Keys keys = Keys::Zero(columns.front()->size());
  std::uint64_t keySpace = 1;
  for (const Column* column : columns) {
    const auto [low, high] = rangeOf(*column);
    const auto extent = static_cast<std::uint64_t>(high - low + 1);
    if (keySpace > UINT64_MAX / extent) {
      keys = idsOf(keys, keySpace).cast<std::uint64_t>();
      keySpace = static_cast<std::uint64_t>(keys.size());
    }
    keys += (column->cast<std::int64_t>() - low).cast<std::uint64_t>() * keySpace;
    keySpace *= extent;
  }
  return idsOf(keys, keySpace);
}

RowsByKey::RowsByKey(const Column& keys)
    : first(Column::Zero(keys.maxCoeff() + 2)), rows(keys.size()) {
  for (const int key : keys) ++first[key + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());
  Column next = first;
  for (int row = 0; row < keys.size(); ++row) rows[next[keys[row]]++] = row;
}

StateTable::StateTable(Budget& budget, Eigen::ArrayXd weights)
    : budget_(&budget), weights_(std::move(weights)) {}

bool StateTable::has(Register name) const {
  return std::ranges::find(registers_, name) != registers_.end();
}

const Column& StateTable::operator[](Register name) const {
  return columns_.at(
      static_cast<std::size_t>(std::ranges::find(registers_, name) - registers_.begin()));
}

void StateTable::requireRoom(std::int64_t rows, std::size_t newColumns) const {
  constexpr std::size_t forMerging = 12;  // Cells a row: its weight, its key and the index.
  budget_->requireRoom(std::min(rows, Budget::maxCells) *
                       static_cast<std::int64_t>(columns_.size() + newColumns + forMerging));
}

void StateTable::add(Register name, Column column) {
  constexpr std::int64_t overhead = 200;  // So that a long program of tiny tables has a bound too.
  requireRoom(rows(), 1);
  budget_->spend(rows() + overhead);
  registers_.push_back(name);
  columns_.push_back(std::move(column));
}

void StateTable::removeDerived(Register name) {
  const auto at = std::ranges::find(registers_, name) - registers_.begin();
  registers_.erase(registers_.begin() + at);
  columns_.erase(columns_.begin() + at);
}

void StateTable::remove(Register name) {
  removeDerived(name);
  mayHaveDuplicates_ = true;
}

void StateTable::merge() {
  if (!std::exchange(mayHaveDuplicates_, false)) return;

  budget_->spend(rows() * (std::ssize(columns_) + Budget::lookUp));
  std::vector<const Column*> all;
  for (const Column& column : columns_) all.push_back(&column);
  const Column ids = all.empty() ? Column::Zero(rows()).eval() : rowIds(all);
  const Eigen::Index distinct = ids.maxCoeff() + 1;
  if (distinct == rows()) return;
  Column source(distinct);
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(distinct);
  // Kahan's summation: a loop compounds the rounding of a long sum with every pass.
  Eigen::ArrayXd errors = Eigen::ArrayXd::Zero(distinct);
  for (int row = 0; row < rows(); ++row) {
    const int id = ids[row];
    const double addend = weights_[row] - errors[id];
    const double sum = sums[id] + addend;
    errors[id] = (sum - sums[id]) - addend;
    sums[id] = sum;
    source[id] = row;
  }
  select(source, std::move(sums));
}

void StateTable::keepOnly(const Registers& names) {
  for (const Register name : Registers(registers_)) {
    if (std::ranges::count(names, name) == 0) remove(name);
  }
  merge();
}

StateTable StateTable::marginal(Register name) const {
  StateTable alone(*budget_, weights_);
  alone.add(name, (*this)[name]);
  alone.mayHaveDuplicates_ = true;
  alone.merge();
  return alone;
}

void StateTable::dropNegligible() {
  constexpr Eigen::Index worthwhile =
      2000;  // A smaller table is kept whole, however thin its tails.
  if (rows() < worthwhile || weights_.minCoeff() >= Budget::negligible) return;
  Column source(rows());
  Eigen::Index kept = 0;
  for (int row = 0; row < rows(); ++row) {
    if (!budget_->drops(weights_[row])) source[kept++] = row;
  }
  source.conservativeResize(kept);
  select(source, weights_(source));
}

void StateTable::select(const Column& source, Eigen::ArrayXd weights) {
  budget_->spend(source.size() * (std::ssize(columns_) + 3));
  for (Column& column : columns_) column = gathered(column, source);
  weights_ = std::move(weights);
}

void StateTable::conditionOnZero(Register name) {
  const RowsByKey byValue((*this)[name]);
  if (byValue.count(0) == rows()) return;
  const Column source = byValue.rows.head(byValue.count(0));
  const Eigen::ArrayXd kept = weights_(source);
  select(source, kept * (weights_.sum() / kept.sum()));
}

void StateTable::joinOn(const Column& keys, const StateTable& other, Register key) {
  const RowsByKey theirs(other[key]);
  std::int64_t total = 0;
  for (const int each : keys) total += theirs.count(each);
  requireRoom(total, other.columns_.size());

  Column source(static_cast<Eigen::Index>(total));
  Column partner(source.size());
  Eigen::ArrayXd weights(source.size());
  for (int row = 0, next = 0; row < rows(); ++row) {
    for (int at = theirs.first[keys[row]]; at < theirs.first[keys[row] + 1]; ++at, ++next) {
      source[next] = row;
      partner[next] = theirs.rows[at];
      weights[next] = weights_[row] * other.weights_[partner[next]];
    }
  }
  select(source, std::move(weights));
  for (std::size_t i = 0; i < other.columns_.size(); ++i) {
    if (other.registers_[i] != key) add(other.registers_[i], gathered(other.columns_[i], partner));
  }
}

void StateTable::join(StateTable other) {
  const Eigen::Index mine = rows();
  const Eigen::Index theirs = other.rows();
  requireRoom(std::int64_t{mine} * theirs, other.columns_.size());
  Column source(mine * theirs);
  Eigen::ArrayXd weights(mine * theirs);
  for (int row = 0; row < mine; ++row) {
    source.segment(row * theirs, theirs) = row;
    weights.segment(row * theirs, theirs) = other.weights_ * weights_[row];
  }
  select(source, std::move(weights));
  for (std::size_t i = 0; i < other.columns_.size(); ++i) {
    Column column(rows());
    for (Eigen::Index row = 0; row < mine; ++row)
      column.segment(row * theirs, theirs) = other.columns_[i];
    add(other.registers_[i], std::move(column));
  }
}

}  // namespace oddsmith::exact
