#pragma once

#include <map>
#include "oddsmith/engines/exact/factors.hpp"
#include "oddsmith/program/distribution.hpp"

namespace oddsmith::exact {

/// Runs a program on every way that a trial can go, all at once. This is variable elimination, in
/// the order of the program: a roll adds a variable, and its last use sums it out.
class TableSolver {
 public:
  enum class Scope : bool {
    Trial,  ///< Weights are probabilities, so negligible states may be dropped.
    Pass,   ///< Weights are conditional on a loop's state, so no table may drop any.
  };

  TableSolver(const Program& program, Budget& budget, Scope scope)
      : program_(&program),
        budget_(&budget),
        scope_(scope),
        factors_(budget, scope == Scope::Trial) {}

  Factors& factors() { return factors_; }

  /// `expiring` is from `lastUses`.
  void run(const Block& block, const std::vector<Registers>& expiring);

  /// A register's value in each row of a table that has it, or does not need to.
  Column valuesOf(const StateTable& table, Register name) const;

  Distributions takeMeasures() { return std::move(measures_); }

  /// In a pass, a measure is only added to the mean of its name, by start.
  std::map<std::string, Eigen::ArrayXd> takeMeans() { return std::move(means_); }

 private:
  void step(const Compute& compute);
  void step(const Roll& roll);
  void step(const Uniform& uniform);
  void step(const Chance& chance);
  void step(const Lookup& lookup);
  void step(const KnownDistribution& known);
  void step(const Loop& loop);
  void step(const Limit& limit);
  void step(const Measure& measure);
  static void step(const Narrate& /*line*/) {}
  static void step(const Choose& choose) { choose.failAsUnsolved(); }

  /// Splits each row into the outcomes that its value of `key` leads to.
  void branch(Register key, const Registers& results,
              const std::function<Outcomes(int, const StateTable&)>& outcomesOf);

  /// Adds two independent numbers that nothing else needs, if that can be done by convolution.
  bool convolves(const Compute& compute);
  bool expires(Register name) const { return std::ranges::count(*expiring_, name) > 0; }

  /// Says where in a user's file the solution grew too large, and what it held then.
  std::string placeOf(const Instruction& instruction) const;

  const Program* program_;
  Budget* budget_;
  Scope scope_;
  Factors factors_;
  const Registers* expiring_ = nullptr;  ///< With the instruction that is running.
  Distributions measures_;
  std::map<std::string, Eigen::ArrayXd> means_;
};

/// Solves a loop as a Markov chain, in which a pass is a few sparse matrix products.
///
/// `entry` has the loop's `current` registers. The result has its `result`s instead, and its
/// `passes` if they are counted.
StateTable runLoop(const Program& program, const Loop& loop, const StateTable& entry,
                   Budget& budget, TableSolver::Scope scope, bool countsPasses);

}  // namespace oddsmith::exact
