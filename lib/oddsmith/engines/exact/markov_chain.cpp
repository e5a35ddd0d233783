#include "oddsmith/engines/exact/solver.hpp"

#include <map>
#include <set>

#include "oddsmith/engines/exact/stage.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

class MarkovChain {
 public:
  MarkovChain(const Program& program, const Loop& loop, const StateTable& entry, Budget& budget)
      : program_(&program), loop_(&loop), reservation_(budget) {
    // What the loop does not carry rides along unchanged.
    Registers state = entry.registers();
    Registers next = state;
    results_ = state;
    for (const Loop::Carried& carried : loop.state) {
      std::ranges::replace(results_, carried.current, carried.result);
      next[static_cast<std::size_t>(std::ranges::find(state, carried.current) - state.begin())] =
          carried.next;
    }
    std::vector<Column> columns;
    for (const Register name : state) {
      columns.push_back(entry[name]);
      const Range seen{entry[name].minCoeff(), entry[name].maxCoeff()};
      if (!rangeOf(name).contains(seen)) otherRanges_[name] = seen;
    }
    state.push_back(goesOn);
    next.push_back(loop.again);
    columns.emplace_back(Column::Ones(entry.rows()));

    const Column ids = addSpace(state).idsOf(columns, entry.rows());
    mass_ = Eigen::VectorXd::Zero(spaces_.front().size());
    for (Eigen::Index row = 0; row < ids.size(); ++row) mass_[ids[row]] += entry.weights()[row];
    cutIntoStages(next);
  }

  StateTable run(TableSolver::Scope scope) {
    for (int pass = 1; pass <= loop_->cap && !mass_.isZero(0); ++pass) {
      for (Stage& stage : stages_) mass_ = stage.advance(mass_);
      retire(pass, scope);
    }
    StateTable exit(reservation_.budget(),
                    Eigen::ArrayXd::Map(exitMass_.data(), std::ssize(exitMass_)));
    for (std::size_t i = 0; i < results_.size(); ++i)
      exit.add(results_[i], spaces_.front().valuesOf(i, exitStates_));
    exit.add(loop_->passes, Column::Map(exitPasses_.data(), std::ssize(exitPasses_)));
    return exit;
  }

 private:
  Range rangeOf(Register name) const {
    return otherRanges_.contains(name) ? otherRanges_.at(name) : program_->ranges[name];
  }

  double combinations(const Registers& names) const {
    double product = 1;
    for (const Register name : names) product *= static_cast<double>(rangeOf(name).size());
    return product;
  }

  StateSpace& addSpace(const Registers& names) {
    std::vector<Range> ranges;
    for (const Register name : names) ranges.push_back(rangeOf(name));
    return spaces_.emplace_back(names, ranges, reservation_);
  }

  /// Two turns of 20 outcomes each make one matrix with 400 entries a state, or two with 20. So the
  /// body is cut before each roll at which little more than the state is alive.
  void cutIntoStages(const Registers& next) {
    constexpr double littleMore = 4;
    const Block& body = loop_->body;
    const std::vector<Registers> expiring = lastUses(*program_, body, next);
    const double stateCombinations = combinations(spaces_.front().registers());
    std::set<Register> alive(spaces_.front().registers().begin(),
                             spaces_.front().registers().end() - 1);
    std::set<Register> followsState = alive;
    const auto follows = [&](Register name) { return followsState.contains(name); };

    auto start = body.begin();
    for (auto step = body.begin(); step != body.end(); ++step) {
      if (isRandom(*step) && std::any_of(start, step, isRandom) &&
          std::ranges::all_of(alive, follows)) {
        const Registers cut(alive.begin(), alive.end());
        if (combinations(cut) <= littleMore * stateCombinations) {
          StateSpace& from = spaces_.back();
          stages_.emplace_back(*program_, loop_->passes, Block(start, step), from, cut,
                               addSpace(cut), reservation_);
          start = step;
        }
      }
      const Registers written = writesOf(*step);
      if (std::ranges::any_of(readsOf(*step), follows))
        followsState.insert(written.begin(), written.end());
      alive.insert(written.begin(), written.end());
      for (const Register name : expiring[static_cast<std::size_t>(step - body.begin())])
        alive.erase(name);
    }
    stages_.emplace_back(*program_, loop_->passes, Block(start, body.end()), spaces_.back(), next,
                         spaces_.front(), reservation_);
  }

  /// Takes out of the chain what has finished, has reached the cap, or is negligible.
  void retire(int pass, TableSolver::Scope scope) {
    constexpr std::int64_t cellsPerExit = 4;
    for (int id = 0; id < mass_.size(); ++id) {
      if (mass_[id] == 0) continue;
      const bool stays = pass < loop_->cap && spaces_.front().valueOf(results_.size(), id) != 0;
      if (!stays) {
        reservation_.add(cellsPerExit);
        exitStates_.push_back(id);
        exitPasses_.push_back(pass);
        exitMass_.push_back(mass_[id]);
      }
      const bool isDropped =
          stays && (scope == TableSolver::Scope::Trial ? reservation_.budget().drops(mass_[id])
                                                       : mass_[id] < Budget::negligibleInAPass);
      if (!stays || isDropped) mass_[id] = 0;
    }
  }

  const Program* program_;
  const Loop* loop_;
  MemoryReservation reservation_;
  Registers results_;
  std::map<Register, Range> otherRanges_{{goesOn, {0, 1}}};  ///< And outer stages' origins.
  std::list<StateSpace> spaces_;  ///< Before each stage. The last stage leads back to the first.
  std::list<Stage> stages_;
  Eigen::VectorXd mass_;

  std::vector<int> exitStates_;
  std::vector<int> exitPasses_;
  std::vector<double> exitMass_;
};

}  // namespace

StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, TableSolver::Scope scope) {
  return MarkovChain(program, loop, entry, budget).run(scope);
}

}  // namespace oddsmith::exact
