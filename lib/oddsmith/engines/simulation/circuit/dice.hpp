#pragma once

#include <map>
#include <optional>

#include "oddsmith/engines/simulation/circuit/arithmetic.hpp"

namespace oddsmith::sliced {

/// Builds the steps and gates of a program's dice. What is drawn, and in which order, depends on
/// the dice alone and never on the gates around them, so `--measure` cannot change a trial.
class Dice {
 public:
  explicit Dice(Circuit& circuit) : circuit_(circuit), arithmetic_(circuit) {}

  Number uniform(Range range);
  Bit chance(double probability);

  /// Each of a roll's counters, when it has the dice from number `first` to just before `end`.
  std::vector<Sum> roll(const Roll& roll, const Number& first, const Number& end);

  /// Where a loop begins or ends: later dice are drawn no sooner, and only these trials need them.
  void drawFor(Node trials) {
    trials_ = trials;
    group_.reset();
  }

 private:
  /// Draws of one kind are quicker together, so some dozens of bits are drawn ahead of their use.
  struct Group {
    Node place;
    std::size_t bits = 0;
    std::vector<std::pair<Draw, std::size_t>> steps{};
  };

  Bits draw(const Draw& what);
  Bits digitBelow(std::int64_t odd);
  Bits byRejection(std::int64_t bound);

  /// A die of 2^t times m sides, m odd, as a digit below m and then t bits.
  Bits rollDie(std::int64_t sides);

  /// The number of a side.
  Bits rollUneven(const UnevenPlan& plan);

  Circuit& circuit_;
  Arithmetic arithmetic_;
  Node trials_ = onesNode;
  std::optional<Group> group_;
  std::map<std::pair<std::size_t, std::int64_t>, std::vector<Bits>>
      handfuls_;  ///< By number and sides.
};

}  // namespace oddsmith::sliced
