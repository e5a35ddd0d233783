// Solves a loop as an absorbing Markov chain. The mass of each state goes through the stages of the
// body once for each pass, and leaves when the loop ends. States are numbered as they are first
// reached, so only those that can occur take any room.

#include <map>

#include "oddsmith/engines/exact/absorption.hpp"
#include "oddsmith/engines/exact/cuts.hpp"
#include "oddsmith/engines/exact/solver.hpp"
#include "oddsmith/engines/exact/stage.hpp"

namespace oddsmith::exact {
namespace {

/// Not of the program: the part of a state between passes that tells whether the loop goes on.
constexpr Register goesOn = std::numeric_limits<Register>::max();

class MarkovChain {
 public:
  MarkovChain(const Program& program, const Loop& loop, const StateTable& entry, Budget& budget)
      : program_(&program), loop_(&loop), reservation_(budget), results_(entry.registers()) {
    // What the loop does not carry stays as it was.
    const Registers& state = entry.registers();
    Registers next = state;
    std::vector<Column> columns;
    for (std::size_t i = 0; i < state.size(); ++i) {
      const Column& values = columns.emplace_back(entry[state[i]]);
      const auto carried = std::ranges::find(loop.state, state[i], &Loop::Carried::current);
      if (carried == loop.state.end()) {
        otherRanges_[state[i]] = {values.minCoeff(), values.maxCoeff()};
      } else {
        next[i] = carried->next;
        results_[i] = carried->result;
      }
    }
    next.push_back(loop.again);
    columns.emplace_back(Column::Ones(entry.rows()));
    Registers betweenPasses = state;
    betweenPasses.push_back(goesOn);
    StateSpace& first = addSpace(betweenPasses);
    const Column ids = first.idsOf(columns, entry.rows());
    mass_.makeRoomFor(first);
    for (Eigen::Index row = 0; row < ids.size(); ++row) mass_.add(ids[row], entry.weights()[row]);

    std::vector<Segment> segments =
        cutBody(program, loop.body, state, next, [&](Register name) { return rangeOf(name); });
    for (Segment& each : segments) {
      const StateSpace& from = spaces_.back();
      StateSpace& to = &each == &segments.back() ? first : addSpace(each.outputs);
      stages_.push_back(
          Stage::of(program, std::move(each.block), from, each.outputs, to, reservation_));
    }
  }

  StateTable run(TableSolver::Scope scope, bool countsPasses) {
    bool mayFinishAtOnce = !countsPasses && scope == TableSolver::Scope::Trial;
    for (int pass = 1; pass <= loop_->cap && !mass_.isEmpty(); ++pass) {
      const Eigen::Index known = spaces_.front().size();
      for (const auto& stage : stages_) {
        stage->advance(mass_, spare_);
        std::swap(mass_, spare_);
      }
      retire(pass, scope, countsPasses);
      if (spaces_.front().size() == known && std::exchange(mayFinishAtOnce, false))
        finishAtOnce(pass);
    }

    StateTable exit(reservation_.budget(),
                    Eigen::ArrayXd::Map(exitMass_.data(), std::ssize(exitMass_)));
    for (std::size_t i = 0; i < results_.size(); ++i)
      exit.add(results_[i], spaces_.front().valuesOf(i, exitStates_));
    if (countsPasses) exit.add(loop_->passes, columnOf(exitPasses_));
    return exit;
  }

 private:
  struct Fate {
    bool goesOn;
    int exit = -1;  ///< Its row in the result, if all passes share one.
  };

  Range rangeOf(Register name) const {
    return otherRanges_.contains(name) ? otherRanges_.at(name) : program_->ranges[name];
  }

  StateSpace& addSpace(const Registers& names) {
    std::vector<Range> ranges;
    for (const Register name : names) ranges.push_back(rangeOf(name));
    return spaces_.emplace_back(names, ranges, reservation_);
  }

  /// Once a large chain has met all its states, it may not need to go pass by pass.
  void finishAtOnce(int pass) {
    constexpr std::size_t manyStates = 2000;
    const Transitions* whole = stages_.size() == 1 ? stages_.front()->whole() : nullptr;
    if (whole == nullptr || fates_.size() < manyStates || loop_->cap < 2 * pass) return;
    auto atRest = absorbed(*whole, mass_, fates_.size(), loop_->cap - pass, reservation_.budget());
    if (!atRest) return;
    // A state that was dropped on its only visit is not expanded, though the loop goes on from it.
    double unfinished = 0;
    for (std::size_t id = 0; id < fates_.size(); ++id)
      unfinished += fates_[id].goesOn ? (*atRest)[id] : 0;
    if (unfinished > Budget::maxDropped / 10) return;
    mass_ = {std::move(*atRest), 0, static_cast<int>(fates_.size())};
    retire(pass, TableSolver::Scope::Trial, false);
  }

  /// Takes out of the chain what has finished, has reached the cap, or is negligible.
  void retire(int pass, TableSolver::Scope scope, bool countsPasses) {
    constexpr std::int64_t cellsPerExit = 4;
    const StateSpace& space = spaces_.front();
    const std::vector<int> fresh = idsFrom(std::ssize(fates_), space.size());
    for (const int again : space.valuesOf(results_.size(), fresh)) fates_.push_back({again != 0});

    mass_.drain([&](int id, double mass) {
      Fate& fate = fates_[static_cast<std::size_t>(id)];
      if (fate.goesOn && pass < loop_->cap) {
        const bool isDropped = scope == TableSolver::Scope::Trial
                                   ? reservation_.budget().drops(mass)
                                   : mass < Budget::negligibleInAPass;
        if (!isDropped) mass_.add(id, mass);
      } else if (fate.exit >= 0) {
        exitMass_[static_cast<std::size_t>(fate.exit)] += mass;
      } else {
        if (!countsPasses) fate.exit = static_cast<int>(exitMass_.size());
        reservation_.add(cellsPerExit);
        exitStates_.push_back(id);
        exitPasses_.push_back(pass);
        exitMass_.push_back(mass);
      }
    });
  }

  const Program* program_;
  const Loop* loop_;
  MemoryReservation reservation_;
  Registers results_;
  std::map<Register, Range> otherRanges_{{goesOn, {0, 1}}};
  std::list<StateSpace> spaces_;  ///< Before each stage. The last stage leads back to the first.
  std::vector<std::unique_ptr<Stage>> stages_;
  Mass mass_;
  Mass spare_;
  std::vector<Fate> fates_;  ///< By state between passes.

  std::vector<int> exitStates_;
  std::vector<int> exitPasses_;
  std::vector<double> exitMass_;
};

}  // namespace

StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, TableSolver::Scope scope, bool countsPasses) {
  return MarkovChain(program, loop, entry, budget).run(scope, countsPasses);
}

}  // namespace oddsmith::exact
