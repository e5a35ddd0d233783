#pragma once

#include <memory>
#include <variant>

#include "oddsmith/language/syntax/source.hpp"
#include "oddsmith/language/syntax/type.hpp"
#include "oddsmith/support/rational.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
struct Model;
}

/// The expressions of the typed syntax tree: see `tree.hpp`.
namespace oddsmith::language {

struct Expression;
struct Function;
struct ParseNode;

/// A value on the heap, which is copied with its owner.
template <typename T>
class Box {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): it stands for the value.
  Box(T value) { one_.push_back(std::move(value)); }
  T& operator*() { return one_.front(); }
  const T& operator*() const { return one_.front(); }
  T* operator->() { return one_.data(); }
  const T* operator->() const { return one_.data(); }

 private:
  std::vector<T> one_;
};

/// A name as it is declared, or a symbol. Its text is in lower case.
struct Identifier {
  Place place;
  std::string text;

  /// The language makes some variables for itself, with names that nobody can type.
  bool isHidden() const { return text.find(' ') != std::string::npos; }
};

struct Integer {
  std::int64_t value;
};

/// `0.35`, `12.5%`
struct Decimal {
  Rational value;
};

/// In quotes.
struct Text {
  std::string text;
};

/// `4d6kh3`: any dice notation that is more than `PlainDice`.
struct Notation {
  std::string text;
};

/// `mean(wounds)` in a figure. It is read from the text of its place.
struct StatisticText {};

/// `3d6`
struct PlainDice {
  std::int64_t count, sides;
};

struct Name : Identifier {
  enum class Meaning : std::uint8_t { Unknown, Variable, Declared, Word, It, Symbol };

  Meaning meaning = Meaning::Unknown;        ///< Resolved, as are all below.
  std::size_t slot = 0;                      ///< Of a variable, in its game or function.
  const Declaration* declaration = nullptr;  ///< Also of a variable that is a measure.
  const Declaration* die = nullptr;          ///< What it is where a die is needed.
  std::optional<std::int64_t> word{};        ///< Its value as a word, whatever else it names.
};

/// `count of die`, or so many copies of a record.
struct Of {
  Box<Expression> count, die;
};

/// `pool.symbol`, `record.field`, or that field of each record in a list.
struct Dot {
  Box<Expression> base;
  Identifier member;
  std::size_t field = 0;  ///< Checked.
};

/// `list[position]`
struct Index {
  Box<Expression> list, position;
  bool countsAbsent = false;  ///< It is a `for`'s own position, among the items that may be there.
};

/// `[10, 12, 8]`
struct ListOf {
  std::vector<Expression> items;
};

/// `if test then a else b`
struct Conditional {
  Box<Expression> test, ifTrue, ifFalse;
};

/// `not x` or `-x`, with the sign written `times` times.
struct Prefix {
  enum class Sign : bool { Not, Minus };

  Sign sign;
  std::size_t times;
  Box<Expression> operand;
};

enum class Infix : std::uint8_t {
  Where,
  With,
  Without,
  Or,
  And,
  Plus,
  Minus,
  Times,
  Over,
  Mod,
  Equal,
  NotEqual,
  Less,
  AtMost,
  Greater,
  AtLeast,
};
inline const Strings infixSigns =
    split("where with without or and + - * / mod = != < <= > >=", " ");

/// Operands of one precedence, from left to right. It is flat, so a long sum needs no deep stack.
struct Chain {
  struct Link {
    Infix sign;
    Box<Expression> operand;
    bool isOfDecimals = false;  ///< Checked. A division is then exact.

    const std::string& signText() const { return infixSigns[static_cast<std::size_t>(sign)]; }
  };

  Box<Expression> first;
  std::vector<Link> links;
};

enum class BuiltIn : std::uint8_t {
  D,
  Explode,
  Count,
  Sum,
  Highest,
  Lowest,
  Reroll,
  Beats,
  Draw,
  First,
  Turn,
  Face,
  Roll,
  LargestSet,
  LongestRun,
  Distinct,
  Dice,
  Pick,
  Chance,
  Min,
  Max,
  Abs,
  Clamp,
  Floor,
  Ceil,
  Round
};

struct Call {
  Identifier callee;
  std::vector<Expression> arguments;

  std::optional<BuiltIn> builtIn{};          ///< Resolved: this,
  const Declaration* declaration = nullptr;  ///< or a function, a table, or the kind that it makes.
  const Model* model = nullptr;              ///< If that kind holds this model's measures.
  std::vector<Identifier> names{};           ///< Of the arguments of a kind or a model.
  /// Checked: a copy of the function, with the types that these arguments give it.
  std::shared_ptr<const Function> instance{};

  /// Reads each argument as `name = value`, or throws an `InputError`.
  void nameArguments();
};

struct Expression {
  Place place;
  std::variant<Integer, Decimal, Text, PlainDice, Notation, StatisticText, Name, Of, Dot, Index,
               ListOf, Conditional, Prefix, Chain, Call>
      node;
  bool hasStatistic = false;  ///< Resolved: it is a part of a figure, and is not fixed.
  Type type{};                ///< Checked,
  bool rolls = false;         ///< as is whether it holds unrolled dice, and rolls them here.

  template <typename Node>
  const Node* as() const {
    return std::get_if<Node>(&node);
  }

  /// False for anything but a name.
  bool means(Name::Meaning meaning) const {
    return as<Name>() != nullptr && as<Name>()->meaning == meaning;
  }

  bool calls(BuiltIn function) const {
    return as<Call>() != nullptr && as<Call>()->builtIn == function;
  }

  /// The sign and the right side, if it is a comparison.
  const Chain::Link* comparison() const;

  /// The declaration that it is the name of, unless that is a measure.
  const Declaration* declared() const {
    return means(Name::Meaning::Declared) ? as<Name>()->declaration : nullptr;
  }

  /// Whether it is a sum or a product.
  bool isArithmetic() const;

  /// Null unless it is `something where ...`.
  const Chain* filter() const;

  /// The die, or the input of dice, that it is the name of.
  const Declaration* namedDie() const;

  /// Whether it is one die by its spelling alone.
  bool namesDie() const;

  /// What is left without any `.field` and `[position]` at its end.
  const Expression& root() const;

  /// Those directly inside it, from left to right.
  std::vector<Expression*> operands();
  std::vector<const Expression*> operands() const;
};

Identifier identifierOf(const ParseNode& node);

Expression expressionOf(const ParseNode& node);

}  // namespace oddsmith::language
