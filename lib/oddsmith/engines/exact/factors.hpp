#pragma once

#include <limits>
#include <list>
#include <optional>

#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// Not of the program: the column of a conditional table that says which class each row is for.
inline constexpr Register classRegister = std::numeric_limits<Register>::max() - 1;

/// The joint distribution of all the registers that are alive, as a product of independent tables.
/// Tables are joined only when an instruction needs both.
///
/// A loop's body is run from many starting states at once, and its tables are then conditional on
/// the start. Starts that agree on all that a table has read so far form one class, and share its
/// rows. So an attack that depends only on how many models are left is solved once for each number
/// of models, however many states there are.
class Factors {
 public:
  /// If it `mayDrop`, the weights are probabilities, and negligible rows may be forgotten.
  Factors(Budget& budget, bool mayDrop) : budget_(&budget), mayDrop_(mayDrop) {}

  /// A row for each starting state. What follows from those alone is kept beside them.
  void startFrom(StateTable starts) { starts_ = std::move(starts); }

  /// Adds a table that is independent of all others.
  StateTable& add(StateTable table) { return factors_.emplace_back(std::move(table)).table; }

  /// The one table that holds all of these registers, apart from the constants. It may be given
  /// more rows only if that is asked for by `isForBranching`.
  StateTable& tableOf(const Registers& names, bool isForBranching = false);

  /// The table that has this register and nothing else, if there is one.
  StateTable* tableOfOnly(Register name);

  /// A register's mean, by start. `constant` is its value if no table has it.
  Eigen::ArrayXd meanOf(Register name, std::int64_t constant);

  /// The class of each start, in a table from `tableOf` that has the `classRegister`.
  const Column& classesIn(const StateTable& table) const;

  /// Takes the starts' columns out of the tables that `tableOf` copied them into.
  void endStep();
  void forget(Register name);

  /// Makes a table as short as it can be, before it is made longer.
  void condense(StateTable& table) const;

  Registers held() const;

 private:
  struct Factor {
    explicit Factor(StateTable rows) : table(std::move(rows)) {}

    StateTable table;
    Column classOf;  ///< By start, numbered in order of appearance. Empty if it is unconditional.
    Eigen::Index classes = 0;
  };
  using Place = std::list<Factor>::iterator;

  /// The factor, among these or else a new one, whose classes are fine enough for all of them and
  /// for the starts' `given` registers.
  Place finestOf(const std::vector<Place>& involved, const Registers& given);

  Budget* budget_;
  bool mayDrop_;
  std::optional<StateTable> starts_;
  std::list<Factor> factors_;
  Registers copied_;
};

}  // namespace oddsmith::exact
