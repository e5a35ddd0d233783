#pragma once

#include "oddsmith/engines/exact/convolution.hpp"
#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// The ways that a roll's counters can come out.
class RollOdds {
 public:
  RollOdds(const Roll& roll, int mostDice, Budget& budget);

  /// Ask for fewer dice before more. `table` must have room for the outcomes.
  Outcomes of(int dice, const StateTable& table);

 private:
  /// Counts of different sides often make the same totals, so add one die at a time.
  Outcomes byAdding(int dice);

  /// Otherwise deal the dice out to the sides, with multinomial odds.
  void deal(std::size_t side, int dice, double probability, std::vector<int>& totals,
            Outcomes& outcomes) const;

  double waysToDeal(int dice) const;

  /// A counter is one digit of an index of `odds_`.
  struct Digit {
    std::vector<int> amounts;  ///< By side.
    std::int64_t least;
    std::int64_t extent;
  };

  Budget* budget_;
  std::vector<double> chances_;  ///< By side.
  std::vector<Digit> digits_;
  std::vector<Addend> addends_;  ///< What each side adds to an index. Empty when dealing.
  Eigen::ArrayXd odds_ = Eigen::ArrayXd::Ones(1);
  int added_ = 0;
};

}  // namespace oddsmith::exact
