#pragma once

#include "oddsmith/model/measure.hpp"
#include "oddsmith/program/fraction.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith {

class Inputs;
class Scanner;
struct Model;
struct Statistic;

enum class Relation : std::uint8_t { Below, AtMost, Equal, AtLeast, Above };

/// Steps over `<`, `<=`, `=`, `>=` or `>`, if one comes next.
std::optional<Relation> readRelation(Scanner& scanner);
std::string_view symbolOf(Relation relation);
Value compared(Value left, Relation relation, Value right);

/// Exact arithmetic. Inside a statistic it is on the measures of one trial, and gives a number or a
/// truth: `damage - counter_damage`, `wounds>=2 and attacker_wounds=0`. Outside, it is on whole
/// statistics: `mean(wounds) / points`.
struct Formula {
  enum class Kind : std::uint8_t {
    Number,
    Measure,
    Input,
    Fixed,  ///< A number that a game's rules report with `Recorder::fix`.
    Statistic,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Min,
    Max,
    Abs,
    Floor,
    Ceil,
    Round,
    Compare,
    Not,
    And,
    Or
  };

  Kind kind = Kind::Number;
  std::string text;  ///< In its one spelling.
  Rational number;
  Relation relation = Relation::Equal;
  std::vector<Formula> parts;  ///< `Equal` may have several on its right, any of which will do.
  std::shared_ptr<const Statistic> statistic;

  static Formula readNumber(const Model& model, Scanner& scanner);
  static Formula readTruth(const Model& model, Scanner& scanner);
  static Formula readOnStatistics(const Model& model, Scanner& scanner);

  static Formula of(const Statistic& statistic);

  /// A call of `min`, `max`, `abs`, `clamp`, `floor`, `ceil` or `round`. Returns nothing for any
  /// other name, and throws an `InputError` for a wrong number of arguments.
  static std::optional<Formula> calling(const std::string& name, std::vector<Formula> arguments);

  /// Its leaves of one kind, but for those inside its statistics.
  std::vector<const Formula*> leaves(Kind wanted) const;
  Strings measures() const;

  bool usesInputs() const;

  /// With a scenario's numbers in the place of its inputs.
  Formula boundTo(const Inputs& inputs) const;

  /// A measure that the trial has not taken is 0. `dividesByZero` becomes true where it does.
  Fraction valueIn(const Recorder& trial, Value& dividesByZero) const;
};

/// Steps over a whole word, given in lower case, if it comes next.
bool acceptWord(Scanner& scanner, std::string_view word);

}  // namespace oddsmith
