#include "oddsmith/engines/exact/solver.hpp"

#include <numeric>

#include "oddsmith/engines/exact/convolution.hpp"
#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/engines/exact/roll_odds.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::exact {
namespace {

/// A column, or a constant that reads as one.
struct Operand {
  const int* column;
  int constant;
};

template <Operator Op>
void computeColumn(Column& out, Operand a, Operand b, Operand c) {
  const auto at = [](Operand operand, Eigen::Index row) {
    return operand.column != nullptr ? operand.column[row] : operand.constant;
  };
  int* values = out.data();
  for (Eigen::Index row = 0, rows = out.size(); row < rows; ++row)
    values[row] = evaluate(Op, at(a, row), at(b, row), at(c, row));
}

}  // namespace

void TableSolver::run(const Block& block, const std::vector<Registers>& expiring) {
  for (std::size_t i = 0; i < block.size(); ++i) {
    expiring_ = &expiring[i];
    try {
      std::visit([this](const auto& instruction) { this->step(instruction); }, block[i]);
    } catch (const OverBudget& error) {
      if (!program_->origins || scope_ == Scope::Pass) throw;
      Diagnostic located = error.diagnostics().front();
      located.message += fmt::format(" ({})", placeOf(block[i]));
      throw OverBudget(located);
    }
    factors_.endStep();
    for (const Register name : expiring[i]) factors_.forget(name);
  }
}

std::string TableSolver::placeOf(const Instruction& instruction) const {
  const Origins& origins = *program_->origins;
  Strings names;
  Registers involved = writesOf(instruction);
  std::ranges::copy(factors_.held(), std::back_inserter(involved));
  for (const Register held : involved) {
    if (const auto name = origins.names.find(held); name != origins.names.end())
      addOnce(names, name->second);
  }
  // The last entry marks where the rules end, and the solver's own registers begin.
  std::erase_if(involved, [&](Register name) { return name >= origins.lines.rbegin()->first; });
  const auto after = origins.lines.upper_bound(involved.empty() ? 0 : involved.front());
  const auto line = after == origins.lines.begin() ? Origins::Line() : std::prev(after)->second;
  return fmt::format("it grew too large at {}:{}{}", origins.files[line.file], line.number,
                     names.empty() ? "" : ", while holding " + listed(names));
}

Column TableSolver::valuesOf(const StateTable& table, Register name) const {
  if (table.has(name)) return table[name];
  return Column::Constant(table.rows(), static_cast<int>(program_->ranges[name].low));
}

bool TableSolver::convolves(const Compute& compute) {
  const auto [a, b, unused] = compute.operands;
  const bool isSum = compute.op == Operator::Add || compute.op == Operator::Subtract;
  if (!isSum || a == b || !expires(a) || !expires(b)) return false;
  StateTable* left = factors_.tableOfOnly(a);
  StateTable* right = factors_.tableOfOnly(b);
  if (left == nullptr || right == nullptr) return false;
  factors_.condense(*left);
  factors_.condense(*right);
  std::optional<StateTable> sum = sumOf(compute, *left, *right, *budget_);
  if (sum) factors_.add(std::move(*sum));
  return sum.has_value();
}

void TableSolver::step(const Compute& compute) {
  if (convolves(compute)) return;
  static constexpr auto kernels = forEachOperator([]<Operator Op>() { return &computeColumn<Op>; });
  StateTable& table = factors_.tableOf({compute.operands.begin(), compute.operands.end()});
  const auto operand = [&](std::size_t i) {
    const Register name = compute.operands[i];
    return Operand{table.has(name) ? table[name].data() : nullptr,
                   static_cast<int>(program_->ranges[name].low)};
  };
  Column result(table.rows());
  kernels[static_cast<std::size_t>(compute.op)](result, operand(0), operand(1), operand(2));
  table.add(compute.result, std::move(result));
}

void TableSolver::branch(Register key, const Registers& results,
                         const std::function<Outcomes(int, const StateTable&)>& outcomesOf) {
  StateTable& table = factors_.tableOf({key}, /*isForBranching=*/true);
  factors_.condense(table);
  const Column keys = valuesOf(table, key);
  KeyIndex index(static_cast<std::uint64_t>(keys.maxCoeff()) + 1,
                 static_cast<std::size_t>(keys.size()));
  std::vector<Eigen::Index> uses;
  std::vector<std::size_t> ids;
  ids.reserve(static_cast<std::size_t>(keys.size()));
  for (const int each : keys) {
    ids.push_back(static_cast<std::size_t>(index.idOf(static_cast<std::uint64_t>(each))));
    ++(ids.back() < uses.size() ? uses[ids.back()] : uses.emplace_back());
  }
  std::vector<std::size_t> rising(uses.size());
  std::iota(rising.begin(), rising.end(), 0);
  std::ranges::sort(rising, {}, [&](std::size_t id) { return index.keys()[id]; });

  std::vector<Outcomes> known(uses.size());
  Eigen::Index rows = 0;
  for (const std::size_t id : rising) {
    known[id] = outcomesOf(static_cast<int>(index.keys()[id]), table);
    const std::int64_t more = std::int64_t{uses[id]} * std::ssize(known[id].probabilities);
    table.requireRoom(rows + more, results.size());
    rows += static_cast<Eigen::Index>(more);
  }

  Column source(rows);
  Eigen::ArrayXd weights(rows);
  std::vector<Column> columns(results.size());
  for (Column& column : columns) column.resize(rows);
  for (Eigen::Index row = 0, next = 0; row < keys.size(); ++row) {
    const Outcomes& ways = known[ids[static_cast<std::size_t>(row)]];
    const Eigen::Index count = std::ssize(ways.probabilities);
    source.segment(next, count) = static_cast<int>(row);
    weights.segment(next, count) =
        table.weights()[row] * Eigen::ArrayXd::Map(ways.probabilities.data(), count);
    for (std::size_t i = 0; i < columns.size(); ++i)
      columns[i].segment(next, count) = Column::Map(ways.values[i].data(), count);
    next += count;
  }
  table.select(source, std::move(weights));
  for (std::size_t i = 0; i < columns.size(); ++i) table.add(results[i], std::move(columns[i]));
}

void TableSolver::step(const Roll& roll) {
  const int mostDice = program_->isConstant(roll.count)
                           ? static_cast<int>(program_->ranges[roll.count].low)
                           : factors_.tableOf({roll.count})[roll.count].maxCoeff();
  RollOdds odds(roll, mostDice, *budget_);
  branch(roll.count, writesOf(roll),
         [&](int dice, const StateTable& table) { return odds.of(dice, table); });
}

void TableSolver::step(const Uniform& uniform) {
  const Range range = program_->ranges[uniform.result];
  Column values(static_cast<Eigen::Index>(range.size()));
  std::iota(values.begin(), values.end(), range.low);
  const double chance = 1 / static_cast<double>(range.size());
  StateTable& table =
      factors_.add(StateTable(*budget_, Eigen::ArrayXd::Constant(values.size(), chance)));
  table.add(uniform.result, std::move(values));
}

void TableSolver::step(const Chance& chance) {
  factors_.add(StateTable(*budget_, Eigen::Array2d(1 - chance.probability, chance.probability)))
      .add(chance.result, Column::LinSpaced(2, 0, 1));
}

void TableSolver::step(const Lookup& lookup) {
  StateTable& table = factors_.tableOf(lookup.keys);
  table.merge();
  Column index = Column::Zero(table.rows());
  for (std::size_t i = 0; i < lookup.keys.size(); ++i) {
    index = index * static_cast<int>(lookup.table->extents[i]) + valuesOf(table, lookup.keys[i]);
  }
  const Eigen::ArrayX<std::uint32_t> cells =
      index.unaryExpr([&](int at) { return lookup.table->cells[static_cast<std::size_t>(at)]; });
  for (const Lookup::Answer& answer : lookup.answers) {
    table.add(answer.result, cells.unaryExpr([&](std::uint32_t cell) {
      return static_cast<int>(answer.field.of(cell));
    }));
  }
}

void TableSolver::step(const KnownDistribution& known) {
  branch(known.key, writesOf(known), [&](int key, const StateTable& /*table*/) {
    const Outcomes& all = known.odds(key);
    Outcomes kept{all.probabilities};
    for (const KnownDistribution::Part& part : known.parts)
      kept.values.push_back(all.values[part.position]);
    return kept;
  });
}

void TableSolver::step(const Limit& limit) {
  if (program_->isConstant(limit.reached)) limit.raise();
  StateTable& table = factors_.tableOf({limit.reached});
  const Column reached = valuesOf(table, limit.reached);
  if ((table.weights() * reached.cast<double>()).sum() > Limit::realChance) limit.raise();
  // The few trials that were cut short would show outcomes that no finished trial has.
  table.conditionOnZero(limit.reached);
}

void TableSolver::step(const Loop& loop) {
  StateTable& table = factors_.tableOf(readsOf(loop), /*isForBranching=*/true);
  for (const Loop::Carried& carried : loop.state)
    table.add(carried.current, valuesOf(table, carried.initial));
  // Starting values that rode along would multiply the states.
  const Registers captures = capturesOf(loop);
  for (const Register name : *expiring_) {
    if (table.has(name) && std::ranges::count(captures, name) == 0) table.remove(name);
  }
  factors_.condense(table);
  table = runLoop(*program_, loop, table, *budget_, scope_, !expires(loop.passes));
}

void TableSolver::step(const Measure& measure) {
  const Program::MeasureInfo& info = program_->measures[measure.index];
  if (scope_ == Scope::Pass) {
    const Eigen::ArrayXd mean = factors_.meanOf(measure.value, program_->ranges[measure.value].low);
    means_.try_emplace(info.name, Eigen::ArrayXd::Zero(mean.size())).first->second +=
        static_cast<double>(info.unit) * mean;
    return;
  }
  Distribution& distribution = measures_.emplace_back(Distribution{.measure = info.name});
  StateTable marginal(*budget_);
  if (program_->isConstant(measure.value)) {
    marginal.add(measure.value, valuesOf(marginal, measure.value));
  } else {
    StateTable& table = factors_.tableOf({measure.value});
    table.merge();
    marginal = table.marginal(measure.value);
  }
  requireFewValues(static_cast<std::size_t>(marginal.rows()));

  const Column& values = marginal[measure.value];
  std::vector<std::pair<int, double>> sorted;
  for (Eigen::Index row = 0; row < values.size(); ++row)
    sorted.emplace_back(values[row], marginal.weights()[row]);
  std::ranges::sort(sorted);
  for (const auto& [value, weight] : sorted) {
    if (weight == 0) continue;
    distribution.values.push_back(value * info.unit);
    distribution.weights.push_back(sorted.size() == 1 ? 1 : weight);
  }
}

}  // namespace oddsmith::exact
