#include "oddsmith/engines/exact/stage.hpp"

#include <numeric>

#include "oddsmith/engines/exact/solver.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {

Stage::Stage(const Program& program, Register origin, Block block, StateSpace& from,
             Registers outputs, StateSpace& to, MemoryReservation& reservation)
    : program_(&program),
      origin_(origin),
      block_(std::move(block)),
      from_(&from),
      outputs_(std::move(outputs)),
      to_(&to),
      reservation_(&reservation),
      expiring_(lastUses(program, block_, outputs_)) {}

Eigen::VectorXd Stage::advance(const Eigen::VectorXd& mass) {
  constexpr std::size_t slice = 128;  // Few enough states that their successors stay in the cache.
  std::vector<int> fresh;
  expanded_.resize(static_cast<std::size_t>(mass.size()));
  for (int id = 0; id < mass.size(); ++id) {
    if (mass[id] == 0 || expanded_[static_cast<std::size_t>(id)]) continue;
    expanded_[static_cast<std::size_t>(id)] = true;
    fresh.push_back(id);
  }
  for (std::size_t start = 0; start < fresh.size(); start += slice) {
    expand(std::span(fresh).subspan(start, std::min(slice, fresh.size() - start)));
  }

  Eigen::VectorXd next = Eigen::VectorXd::Zero(to_->size());
  reservation_->budget().spend(2 * (mass.size() + next.size()));
  for (const auto& [states, matrix] : columns_) {
    const Eigen::VectorXd leaving = mass(states);
    if (leaving.isZero(0)) continue;
    reservation_->budget().spend(matrix.nonZeros() / 2);
    next.head(matrix.rows()).noalias() += matrix * leaving;
  }
  return next;
}

void Stage::expand(std::span<const int> states) {
  Budget& budget = reservation_->budget();
  StateTable start(budget, Eigen::ArrayXd::Ones(std::ssize(states)));
  start.add(origin_, Column::LinSpaced(start.rows(), 0, static_cast<int>(start.rows()) - 1));
  for (std::size_t i = 0; i < from_->registers().size(); ++i) {
    if (from_->registers()[i] != goesOn)
      start.add(from_->registers()[i], from_->valuesOf(i, states));
  }

  TableSolver solver(*program_, budget, TableSolver::Scope::Pass);
  solver.adopt(std::move(start));
  solver.run(block_, expiring_);
  Registers wanted = outputs_;
  wanted.push_back(origin_);
  StateTable& end = solver.tableOf(wanted);
  end.keepOnly(wanted);

  std::vector<Column> outputs;
  for (const Register output : outputs_) outputs.push_back(solver.valuesOf(end, output));
  const Column targets = to_->idsOf(outputs, end.rows());
  const Column& sources = end[origin_];

  constexpr std::int64_t cellsPerEntry = 3;
  constexpr std::int64_t sorting = 30;
  reservation_->add(end.rows() * cellsPerEntry);
  budget.spend(end.rows() * sorting);
  std::vector<int> order(static_cast<std::size_t>(end.rows()));
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int row) { return std::pair(sources[row], targets[row]); });

  Columns& added = columns_.emplace_back();
  added.states.assign(states.begin(), states.end());
  added.matrix.resize(to_->size(), std::ssize(states));
  added.matrix.reserve(end.rows());
  int column = -1;
  for (const int row : order) {
    while (column < sources[row]) added.matrix.startVec(++column);
    added.matrix.insertBack(targets[row], column) = end.weights()[row];
  }
  added.matrix.finalize();
}

}  // namespace oddsmith::exact
