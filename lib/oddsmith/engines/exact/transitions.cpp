#include "oddsmith/engines/exact/transitions.hpp"

#include "oddsmith/engines/exact/solver.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {

Transitions::Transitions(const Program& program, Block block, const StateSpace& from,
                         Registers outputs, StateSpace& to, MemoryReservation& reservation)
    : program_(&program),
      block_(std::move(block)),
      from_(&from),
      outputs_(std::move(outputs)),
      to_(&to),
      reservation_(&reservation),
      expiring_(lastUses(program, block_, outputs_)) {}

void Transitions::expand(std::span<const int> states) {
  // More states at once share more work, and fewer stay in the cache.
  constexpr std::int64_t workOfASlice = 4'000'000;
  constexpr std::int64_t fewest = 128;
  const Budget& budget = reservation_->budget();
  columns_.resize(static_cast<std::size_t>(from_->size()));
  while (!states.empty()) {
    const auto some = states.first(std::min(states.size(), std::max<std::size_t>(slice_, fewest)));
    const std::int64_t before = budget.work();
    expandTogether(some);
    slice_ = static_cast<std::size_t>(workOfASlice * std::ssize(some) / (budget.work() - before));
    states = states.subspan(some.size());
  }
}

void Transitions::expandTogether(std::span<const int> states) {
  Budget& budget = reservation_->budget();
  StateTable starts(budget, Eigen::ArrayXd::Ones(std::ssize(states)));
  for (std::size_t i = 0; i < from_->registers().size(); ++i)
    starts.add(from_->registers()[i], from_->valuesOf(i, states));

  TableSolver solver(*program_, budget, TableSolver::Scope::Pass);
  solver.factors().startFrom(std::move(starts));
  solver.run(block_, expiring_);
  StateTable& end = solver.factors().tableOf(outputs_, /*isForBranching=*/true);
  Registers wanted = outputs_;
  wanted.push_back(classRegister);
  end.keepOnly(wanted);

  std::vector<Column> outputs;
  for (const Register output : outputs_) outputs.push_back(solver.valuesOf(end, output));
  const Column targets = to_->idsOf(outputs, end.rows());
  const bool isConditional = end.has(classRegister);
  const RowsByKey byClass(isConditional ? end[classRegister] : Column::Zero(end.rows()).eval());

  constexpr std::int64_t cellsEach = 4;  // Of an entry, and of a column.
  reservation_->add((end.rows() + std::ssize(states)) * cellsEach);
  budget.spend(end.rows() * cellsEach);
  std::vector<Transition>& entries = entries_.emplace_back();
  entries.reserve(static_cast<std::size_t>(end.rows()));
  for (const int row : byClass.rows) entries.push_back({end.weights()[row], targets[row]});

  const Column& classOf = solver.factors().classesIn(end);
  for (Eigen::Index i = 0; const int state : states) {
    const int own = isConditional ? classOf[i++] : 0;
    columns_[static_cast<std::size_t>(state)] = {entries.data() + byClass.first[own],
                                                 static_cast<std::size_t>(byClass.count(own))};
  }
}

}  // namespace oddsmith::exact
