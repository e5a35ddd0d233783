#include "oddsmith/engines/exact/markov_chain.hpp"

#include <Eigen/SparseCore>
#include <numeric>
#include <span>

#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

class MarkovChain {
 public:
  MarkovChain(const Program& program, const Loop& loop, const StateTable& entry, Budget& budget,
              Solver::Scope scope)
      : program_(&program),
        loop_(&loop),
        budget_(&budget),
        scope_(scope),
        origin_(static_cast<Register>(program.ranges.size())) {
    Registers kept{loop.again};
    std::uint64_t stride = 2;  // The lowest bit of a key tells whether the loop goes on.
    for (const Register name : entry.registers()) {
      Part part{name, name, name, program.ranges[name], stride};
      const auto carried = std::ranges::find(loop.state, name, &Loop::Carried::current);
      if (carried != loop.state.end())
        part = {name, carried->next, carried->result, part.range, stride};
      if (stride > UINT64_MAX / static_cast<std::uint64_t>(part.range.size())) Budget::refuse();
      stride *= static_cast<std::uint64_t>(part.range.size());
      parts_.push_back(part);
      kept.push_back(part.next);
    }
    expiring_ = expiries(program, loop.body, kept);
    kept.push_back(origin_);
    outputs_ = std::move(kept);

    Keys keys = Keys::Ones(entry.rows());
    for (const Part& part : parts_) keys += part.encode(entry[part.current]);
    const Column ids = idsOf(keys);
    mass_ = Eigen::VectorXd::Zero(stateCount());
    for (Eigen::Index row = 0; row < ids.size(); ++row) mass_[ids[row]] += entry.weights()[row];
  }

  StateTable run() {
    for (int pass = 1; pass <= loop_->cap && !mass_.isZero(0); ++pass) {
      expandNewStates();
      advance();
      retire(pass);
    }
    budget_->hold(-held_);

    StateTable exit(*budget_, Eigen::ArrayXd::Map(exitMass_.data(), std::ssize(exitMass_)));
    for (const Part& part : parts_) exit.add(part.result, part.decode(keysOf(exitStates_)));
    exit.add(loop_->passes, Column::Map(exitPasses_.data(), std::ssize(exitPasses_)));
    return exit;
  }

 private:
  /// One register of the state, as a digit of the state's key. Those that the loop does not carry
  /// ride along unchanged.
  struct Part {
    Register current, next, result;
    Range range;
    std::uint64_t stride;

    Keys encode(const Column& values) const {
      if (!range.contains({values.minCoeff(), values.maxCoeff()})) throw BrokenPromise();
      return (values.cast<std::int64_t>() - range.low).cast<std::uint64_t>() * stride;
    }

    Column decode(const Keys& keys) const {
      const auto size = static_cast<std::uint64_t>(range.size());
      return keys.unaryExpr([&](std::uint64_t key) {
        return static_cast<int>(static_cast<std::int64_t>(key / stride % size) + range.low);
      });
    }
  };

  /// Where one pass leads from some states: a column for each.
  struct Transitions {
    std::vector<int> from;
    Eigen::SparseMatrix<double> matrix;
  };

  Eigen::Index stateCount() const { return std::ssize(states_.keys()); }

  Column idsOf(const Keys& keys) {
    constexpr std::int64_t lookUp = 16;
    constexpr std::int64_t cellsPerState = 16;
    const Eigen::Index known = stateCount();
    budget_->spend(keys.size() * lookUp);
    Column ids(keys.size());
    for (Eigen::Index row = 0; row < keys.size(); ++row) ids[row] = states_.idOf(keys[row]);
    hold((stateCount() - known) * cellsPerState);
    return ids;
  }

  Keys keysOf(std::span<const int> ids) const {
    Keys keys(std::ssize(ids));
    std::ranges::transform(ids, keys.begin(),
                           [&](int id) { return states_.keys()[static_cast<std::size_t>(id)]; });
    return keys;
  }

  void hold(std::int64_t cells) {
    budget_->hold(cells);
    held_ += cells;
  }

  void expandNewStates() {
    constexpr std::size_t slice = 128;  // Few enough that their successors stay in the cache.
    std::vector<int> fresh;
    expanded_.resize(states_.keys().size());
    for (int id = 0; id < mass_.size(); ++id) {
      if (mass_[id] == 0 || expanded_[static_cast<std::size_t>(id)]) continue;
      expanded_[static_cast<std::size_t>(id)] = true;
      fresh.push_back(id);
    }
    for (std::size_t start = 0; start < fresh.size(); start += slice) {
      expand(std::span(fresh).subspan(start, std::min(slice, fresh.size() - start)));
    }
  }

  void expand(std::span<const int> ids) {
    StateTable start(*budget_, Eigen::ArrayXd::Ones(std::ssize(ids)));
    Column origins(start.rows());
    std::iota(origins.begin(), origins.end(), 0);
    start.add(origin_, std::move(origins));
    for (const Part& part : parts_) start.add(part.current, part.decode(keysOf(ids)));

    Solver body(*program_, *budget_, Solver::Scope::Pass);
    body.adopt(std::move(start));
    body.run(loop_->body, expiring_);
    StateTable& end = body.tableOf(outputs_);
    for (const Part& part : parts_) {
      // A state that the body never read has not expired, and would keep equal successors apart.
      if (end.has(part.current) && std::ranges::count(outputs_, part.current) == 0)
        end.remove(part.current);
    }
    end.merge();

    Keys keys = body.valuesOf(end, loop_->again).cast<std::uint64_t>();
    for (const Part& part : parts_) keys += part.encode(body.valuesOf(end, part.next));
    const Column targets = idsOf(keys);

    const Column& from = end[origin_];
    std::vector<int> order(static_cast<std::size_t>(end.rows()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int row) { return std::pair(from[row], targets[row]); });
    Eigen::SparseMatrix<double> matrix(stateCount(), std::ssize(ids));
    matrix.reserve(end.rows());
    int column = -1;
    for (const int row : order) {
      while (column < from[row]) matrix.startVec(++column);
      matrix.insertBack(targets[row], column) = end.weights()[row];
    }
    matrix.finalize();
    constexpr std::int64_t cellsPerEntry = 3;
    constexpr std::int64_t sorting = 40;
    hold(end.rows() * cellsPerEntry);
    budget_->spend(end.rows() * sorting);
    transitions_.emplace_back().from.assign(ids.begin(), ids.end());
    transitions_.back().matrix.swap(matrix);
  }

  void advance() {
    Eigen::VectorXd next = Eigen::VectorXd::Zero(stateCount());
    budget_->spend(4 * stateCount());
    for (const auto& [from, matrix] : transitions_) {
      const Eigen::VectorXd leaving = mass_(from);
      if (leaving.isZero(0)) continue;
      budget_->spend(matrix.nonZeros());
      next.head(matrix.rows()).noalias() += matrix * leaving;
    }
    mass_ = std::move(next);
  }

  /// Takes out of the chain what has finished, has reached the cap, or is negligible.
  void retire(int pass) {
    for (int id = 0; id < mass_.size(); ++id) {
      if (mass_[id] == 0) continue;
      const bool goesOn =
          (states_.keys()[static_cast<std::size_t>(id)] & 1U) != 0 && pass < loop_->cap;
      if (!goesOn) {
        hold(4);
        exitStates_.push_back(id);
        exitPasses_.push_back(pass);
        exitMass_.push_back(mass_[id]);
      }
      if (!goesOn || (scope_ == Solver::Scope::Trial && budget_->drops(mass_[id]))) mass_[id] = 0;
    }
  }

  const Program* program_;
  const Loop* loop_;
  Budget* budget_;
  Solver::Scope scope_;
  Register origin_;  ///< Not of the program: the state that a row of the body's table came from.
  std::vector<Part> parts_;
  Registers outputs_;
  std::vector<Registers> expiring_;

  KeyIndex states_{UINT64_MAX, 0};
  std::vector<bool> expanded_;
  std::list<Transitions> transitions_;
  Eigen::VectorXd mass_;
  std::int64_t held_ = 0;

  std::vector<int> exitStates_;
  std::vector<int> exitPasses_;
  std::vector<double> exitMass_;
};

}  // namespace

StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, Solver::Scope scope) {
  return MarkovChain(program, loop, entry, budget, scope).run();
}

}  // namespace oddsmith::exact
