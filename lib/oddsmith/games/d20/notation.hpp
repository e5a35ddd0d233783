#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "oddsmith/model/input_table.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith::d20 {

/// Some dice of one kind, such as `4d6ro1kh3`.
struct DiceTerm {
  static constexpr int maxExplosions = 30;

  std::string text;
  std::size_t position = 0;  ///< In the expression.
  int count = 1;
  Range faces;
  std::optional<Range> rerolled;  ///< Within `faces`.
  bool rerollsUntilDone = false;
  bool explodes = false;
  std::optional<int> minimum;
  int kept = 1;
  bool keepsHighest = true;
};

/// Dice notation, read into postfix order.
struct Expression {
  static constexpr int maxDice = 1000;
  static constexpr int maxSides = 10'000;
  static constexpr int maxBrackets = 32;

  std::string text;  ///< In its one spelling: lower case, and no spaces outside labels.
  std::vector<std::variant<std::int64_t, DiceTerm, Operator>> steps;

  /// Throws an `InputError` that points at the place.
  static Expression parse(std::string_view text);
};

/// The kind of an input that takes dice notation.
InputType diceType();

/// The total of an expression. In trials where `twice` holds, as on a crit, each dice term is
/// rolled twice and constants count once.
Value roll(Recorder& trial, const Expression& expression, Value twice = false);

}  // namespace oddsmith::d20
