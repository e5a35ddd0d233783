#pragma once

#include <memory>
#include <optional>
#include <set>
#include <variant>

#include "oddsmith/language/syntax/source.hpp"
#include "oddsmith/support/text.hpp"

/// The typed syntax tree. `typedTree` builds it, and the passes in `check/` fill in the members
/// that are marked "resolved" (names.cpp) or "checked" (the `Checker`).
namespace oddsmith::language {

struct Declaration;
struct Expression;
struct Function;
struct ParseNode;
struct Statement;
using Block = std::vector<Statement>;

/// What a value depends on. The first two are *fixed*: they are known before any die is rolled.
enum class Constness : std::uint8_t { Literal, Input, Rolled };

struct Type {
  /// `Invalid` is the type of what has an error, so that its uses report no more.
  enum class Kind : std::uint8_t { Number, Word, Dice, Invalid };

  Kind kind = Kind::Invalid;
  Constness constness = Constness::Literal;
  std::set<const Declaration*> dice{};  ///< With listed sides, that a pool could have.

  bool operator==(const Type&) const = default;
  bool operator<(const Type& other) const {
    return std::tie(kind, constness, dice) < std::tie(other.kind, other.constness, other.dice);
  }
};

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
};

// --- Expressions ---

struct Integer {
  std::int64_t value;
};

/// `3d6`
struct PlainDice {
  std::int64_t count, sides;
};

struct Name : Identifier {
  enum class Meaning : std::uint8_t { Unknown, Variable, Declared, Word, It };

  Meaning meaning = Meaning::Unknown;        ///< Resolved, as are the next three.
  std::size_t slot = 0;                      ///< Of a variable, in its game or function.
  const Declaration* declaration = nullptr;  ///< Also of a variable that is a measure.
  std::optional<std::int64_t> word{};        ///< Its value as a word, whatever else it names.
};

/// `count of die`
struct Of {
  Box<Expression> count, die;
};

/// `pool.symbol`
struct SymbolCount {
  Box<Expression> pool;
  Identifier symbol;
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
  Equal,
  NotEqual,
  Less,
  AtMost,
  Greater,
  AtLeast,
};
inline const Strings infixSigns = split("where with without or and + - * / = != < <= > >=", " ");

/// Operands of one precedence, from left to right. It is flat, so a long sum needs no deep stack.
struct Chain {
  struct Link {
    Infix sign;
    Box<Expression> operand;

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
  Min,
  Max
};

struct Call {
  Identifier callee;
  std::vector<Expression> arguments;

  std::optional<BuiltIn> builtIn{};          ///< Resolved: this,
  const Declaration* declaration = nullptr;  ///< or a function or table.
  /// Checked: a copy of the function, with the types that these arguments give it.
  std::shared_ptr<const Function> instance{};
};

struct Expression {
  Place place;
  std::variant<Integer, PlainDice, Name, Of, SymbolCount, Prefix, Chain, Call> node;
  Type type{};  ///< Checked.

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

  /// Whether it stands for one die, which can follow `of`.
  bool namesDie() const;
};

// --- Statements ---

struct Assign {
  enum class Sign : std::uint8_t { Set, Add, Subtract };

  Name target;
  Sign sign;
  Place signPlace;
  Expression value;
  bool isFirst = false;  ///< Resolved: it introduces the variable.
  Type result{};         ///< Checked: the variable's type afterwards.
};

struct If {
  struct Arm {
    std::optional<Expression> condition;  ///< None after a plain `else`.
    Block body;
  };

  std::vector<Arm> arms;
};

struct For {
  Name counter;
  Expression first, last;
  int step;  ///< 1, or -1 for `down to`.
  Block body;
};

struct Repeat {
  Expression times;
  std::optional<Expression> condition;
  Block body;
};

struct Say {
  std::vector<std::variant<std::string, Expression>> parts;
};

/// `choose name: options`
struct Choice {
  enum class Kind : std::uint8_t { Flag, Number, Words, Dice };

  struct Option {
    Identifier word;
    std::optional<Expression> test;
  };

  Name target;
  bool isOpponents;
  Kind kind = Kind::Flag;
  std::optional<Expression> low{}, high{};  ///< Of a number, or of a number of dice.
  std::optional<Expression> from{};
  std::vector<Option> options{};
  std::optional<Expression> usual{};
  std::string help{};
  bool isFirst = false;  ///< Resolved: it introduces the variable.

  Strings words() const;
};

struct Statement {
  Place place;
  std::variant<Assign, If, For, Repeat, Say, Choice> node;
  /// Resolved: the variables from outside that its blocks assign to, in the order of their slots.
  std::vector<Name> changed{};
};

// --- Declarations ---

/// `low..high`, or one number.
struct Interval {
  Place place;
  std::int64_t low, high;
};

struct InputDeclaration {
  enum class Kind : std::uint8_t { Number, Flag, Choice, Notation };

  Kind kind;
  Place defaultValue;
  std::optional<Interval> range{};
};

/// A die or a deck whose sides are listed.
struct Sides {
  struct Side {
    Place place;
    std::optional<Expression> copies;
    std::int64_t number = 0;
    std::vector<std::pair<Identifier, std::int64_t>> symbols{};  ///< Each with its count.
  };

  bool isDeck;
  std::vector<Side> sides{};
};

/// `die score = highest(4d6, 3)`
struct DerivedDie {
  Expression odds;
};

struct Table {
  std::vector<std::pair<Interval, std::int64_t>> rows;
  std::int64_t otherwise;
};

struct MeasureDeclaration {
  std::size_t slot = 0;  ///< Resolved.
};

/// Its statistic is the text of its declaration's place.
struct Headline {};

/// As a headline, with a direction in front.
struct Goal {};

struct Function {
  std::vector<Name> parameters;
  Block body;
  Expression result;
  std::size_t slots = 0;  ///< Resolved: how many variables it has.
};

struct Declaration {
  Place place;
  Identifier name;
  std::variant<Headline, Goal, InputDeclaration, Sides, DerivedDie, Table, MeasureDeclaration,
               Function>
      node{};
  Strings words{};  ///< Of a choice or a measure.
  std::string help{};
  bool isUsed = false;  ///< Resolved. A measure is used if it is assigned to.

  template <typename Node>
  const Node* as() const {
    return std::get_if<Node>(&node);
  }

  bool hasName() const { return as<Headline>() == nullptr && as<Goal>() == nullptr; }
  bool isDeck() const { return as<Sides>() != nullptr && as<Sides>()->isDeck; }
  bool isInput(InputDeclaration::Kind kind) const {
    return as<InputDeclaration>() != nullptr && as<InputDeclaration>()->kind == kind;
  }
};

struct Tree {
  Identifier title;  ///< With its capitals.
  std::vector<std::variant<Statement, Declaration>> items;
  std::size_t slots = 0;  ///< Resolved: how many variables it has outside its functions.
  Strings words{};  ///< Resolved: of all choices and measures. A word's value is its position.

  std::vector<const Statement*> choices{};  ///< Resolved: each `choose`, in functions too.

  std::int64_t valueOf(const std::string& word) const {
    return std::ranges::find(words, word) - words.begin();
  }

  /// The declarations of one kind, in order.
  template <typename Node>
  std::vector<const Declaration*> declared() const {
    std::vector<const Declaration*> found;
    for (const auto& item : items) {
      const auto* declaration = std::get_if<Declaration>(&item);
      if (declaration != nullptr && declaration->as<Node>() != nullptr)
        found.push_back(declaration);
    }
    return found;
  }
};

Tree typedTree(const ParseNode& game);

}  // namespace oddsmith::language
