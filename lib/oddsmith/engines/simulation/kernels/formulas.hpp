#pragma once

#include "oddsmith/engines/simulation/circuit/gate.hpp"

namespace oddsmith::sliced {

/// How to work out a truth table where instructions take only two inputs.
struct Formula {
  enum class Operation : std::uint8_t { None, And, Or, Xor, AndNot };  // AndNot is ~left & right.

  Operation operation = Operation::None;  ///< None for an input itself, and for 0.
  TruthTable left = 0;
  TruthTable right = 0;
};

/// The shortest formula for each table that gives 0 for three zeros.
inline constexpr std::array<Formula, 256> formulas = [] {
  using enum Formula::Operation;
  std::array<Formula, 256> shortest{};
  std::array<int, 256> length{};
  std::array<bool, 256> isFound{};
  std::array<TruthTable, 128> found{};  // From short to long.
  std::size_t count = 0;
  const auto offer = [&](unsigned wide, Formula formula, int operations) {
    const auto table = static_cast<TruthTable>(wide);
    if (isFound[table]) return;
    isFound[table] = true;
    shortest[table] = formula;
    length[table] = operations;
    found[count++] = table;
  };
  for (const unsigned table : {0U, input::a, input::b, input::c}) offer(table, {}, 0);

  for (int wanted = 1; count < found.size(); ++wanted) {
    const std::size_t shorter = count;
    for (std::size_t i = 0; i < shorter; ++i) {
      const TruthTable left = found[i];
      for (std::size_t j = 0; j < shorter && length[left] + length[found[j]] < wanted; ++j) {
        const TruthTable right = found[j];
        offer(left & right, {And, left, right}, wanted);
        offer(left | right, {Or, left, right}, wanted);
        offer(left ^ right, {Xor, left, right}, wanted);
        offer(~unsigned{left} & right, {AndNot, left, right}, wanted);
      }
    }
  }
  return shortest;
}();

}  // namespace oddsmith::sliced
