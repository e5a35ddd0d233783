#include "oddsmith/engines/exact/expansion.hpp"

#include "oddsmith/engines/exact/solver.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {

Expander::Expander(const Program& program, Block block, Registers outputs)
    : program_(&program),
      block_(std::move(block)),
      outputs_(std::move(outputs)),
      expiring_(lastUses(program, block_, outputs_)) {}

Expansion Expander::expand(const Registers& inputs, std::vector<Column> starts, Eigen::Index count,
                           StateSpace& to, MemoryReservation& reservation) {
  Budget& budget = reservation.budget();
  const std::int64_t workBefore = budget.work();
  StateTable table(budget, Eigen::ArrayXd::Ones(count));
  for (std::size_t i = 0; i < inputs.size(); ++i) table.add(inputs[i], std::move(starts[i]));

  TableSolver solver(*program_, budget, TableSolver::Scope::Pass);
  solver.factors().startFrom(std::move(table));
  solver.run(block_, expiring_);
  StateTable& end = solver.factors().tableOf(outputs_, /*isForBranching=*/true);
  Registers wanted = outputs_;
  wanted.push_back(classRegister);
  end.keepOnly(wanted);

  std::vector<Column> outputs;
  for (const Register output : outputs_) outputs.push_back(solver.valuesOf(end, output));
  const Column targets = to.idsOf(outputs, end.rows());
  RowsByKey byClass(end.has(classRegister) ? end[classRegister] : Column::Zero(end.rows()).eval());

  constexpr std::int64_t cellsOfAnEntry = 4;
  reservation.add(end.rows() * cellsOfAnEntry);
  budget.spend(end.rows() * cellsOfAnEntry);
  Expansion result{.classOf = solver.factors().classesIn(end),
                   .first = std::move(byClass.first),
                   .means = solver.takeMeans()};
  result.entries.reserve(static_cast<std::size_t>(end.rows()));
  for (const int row : byClass.rows) result.entries.push_back({end.weights()[row], targets[row]});

  constexpr std::int64_t workOfASlice = 4'000'000;
  slice_ = std::max(leastSlice,
                    static_cast<std::size_t>(workOfASlice * count / (budget.work() - workBefore)));
  return result;
}

}  // namespace oddsmith::exact
