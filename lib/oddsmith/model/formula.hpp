#pragma once

#include "oddsmith/model/measure.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith {

class Scanner;
struct Model;

enum class Relation : std::uint8_t { Below, AtMost, Equal, AtLeast, Above };

/// Steps over `<`, `<=`, `=`, `>=` or `>`, if one comes next.
std::optional<Relation> readRelation(Scanner& scanner);
std::string_view symbolOf(Relation relation);
Value compared(Value left, Relation relation, Value right);

/// A number or a truth that follows from the measures of one trial: `damage - counter_damage`,
/// `wounds>=2 and attacker_wounds=0`.
struct Formula {
  enum class Kind : std::uint8_t {
    Number,
    Measure,
    Add,
    Subtract,
    Multiply,
    Compare,
    Not,
    And,
    Or
  };

  Kind kind = Kind::Number;
  std::string text;  ///< In its one spelling.
  std::int64_t number = 0;
  Relation relation = Relation::Equal;
  std::vector<Formula> parts;  ///< `Equal` may have several on its right, any of which will do.

  static Formula readNumber(const Model& model, Scanner& scanner);
  static Formula readTruth(const Model& model, Scanner& scanner);

  Strings measures() const;

  /// A measure that the trial has not taken is 0.
  Value valueIn(const Recorder& trial) const;
};

/// Steps over a whole word, given in lower case, if it comes next.
bool acceptWord(Scanner& scanner, std::string_view word);

}  // namespace oddsmith
