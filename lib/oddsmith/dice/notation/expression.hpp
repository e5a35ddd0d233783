#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "oddsmith/dice/keep.hpp"
#include "oddsmith/model/input_table.hpp"

namespace oddsmith::dice {

/// `{d8, d10, d6}kh2`, of as many values before it.
struct Selection {
  int values;
  std::vector<Keep> keeps;
};

struct DiceTerm;

/// An expression, in postfix order.
using Steps = std::vector<std::variant<std::int64_t, DiceTerm, Operator, Selection>>;

/// Some dice of one kind, such as `4d6ro1kh3`.
struct DiceTerm {
  std::string text;
  std::size_t position = 0;  ///< In the expression.
  int count = 1;             ///< At most, if it is rolled.
  std::shared_ptr<const Steps> rolledCount{};
  Range faces{};
  std::vector<std::int64_t> listed{};  ///< The faces, unless they are each number of that range.
  std::optional<Range> rerolled{};
  bool rerollsUntilDone = false;
  std::optional<std::int64_t> explodesFrom{};
  int explosions = 0;  ///< At most.
  bool compounds =
      false;  ///< The extra rolls are added to their die, and are no dice of their own.
  std::optional<int> minimum{};
  std::optional<int> maximum{};
  std::vector<Keep> keeps{};
  std::optional<Range> counted{};  ///< The term is the number of dice in this range.

  /// The share of its faces that lie in this range.
  double shareIn(Range range) const;

  /// Of one die, explosions included.
  Range rangeOfADie() const;
};

inline const Strings damageTypes{"acid",      "bludgeoning", "cold",     "fire",   "force",
                                 "lightning", "necrotic",    "piercing", "poison", "psychic",
                                 "radiant",   "slashing",    "thunder"};

/// Those that a resistance may tell apart by whether they are magical.
inline const Strings weaponDamageTypes{"bludgeoning", "piercing", "slashing"};

/// Dice notation, as a sum of parts.
struct Expression {
  static constexpr int maxDice = 1000;
  static constexpr int maxSides = 10'000;
  static constexpr int maxBrackets = 32;

  struct Part {
    Steps steps;
    bool isSubtracted = false;
    std::string type{};  ///< Of damage, if it has one: "fire", "magical slashing".
  };

  std::string
      text;  ///< In its one spelling: lower case, and no spaces but in labels and before words.
  std::vector<Part> parts;
  Strings labels;
  Strings unused;  ///< Its comment, and anything else that changes no roll.

  /// Throws an `InputError` that points at the place.
  static Expression parse(std::string_view text);

  std::vector<const DiceTerm*> diceTerms() const;

  /// What was understood: "the highest 3 of 4 six-sided dice, plus 5".
  std::string inWords() const;
};

/// The total of an expression. In trials where `twice` holds, as on a crit, each dice term is
/// rolled twice and constants count once.
Value roll(Recorder& trial, const Expression& expression, Value twice = false);
Value roll(Recorder& trial, const Expression::Part& part, Value twice = false);

}  // namespace oddsmith::dice
