#pragma once

#include <map>

#include "oddsmith/language/syntax/expression.hpp"

/// The typed syntax tree. `typedTree` builds it, and the passes in `check/` fill in the members
/// that are marked "resolved" (the `Resolver`) or "checked" (the `Checker`).
namespace oddsmith::language {

struct Statement;
using Block = std::vector<Statement>;

// --- Statements ---

struct Assign {
  enum class Sign : std::uint8_t { Set, Add, Subtract };

  Expression target;  ///< A variable, or a part of one.
  Sign sign;
  Place signPlace;
  Expression value;
  bool isFirst = false;  ///< Resolved: it introduces the variable.
  Type held{};           ///< Checked: the target's type before,
  Type result{};         ///< and afterwards.

  const Name& variable() const { return std::get<Name>(target.root().node); }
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

/// `for item in list where test`
struct ForEach {
  Name item;
  Expression list;
  std::vector<Expression> tests;  ///< Each is made as the item's turn comes.
  Block body;

  /// Resolved: the list is a variable. The item's own variable then holds its position, and each
  /// mention becomes one of the list there, so it can change, and shows other changes at once.
  bool isAlias = false;
};

struct Repeat {
  Expression times;
  std::optional<Expression> condition;
  Block body;
  std::optional<Expression> isLeft{};  ///< By a `break` or a `return`.
};

/// `return result` or `break`, until `lowerExits` replaces it.
struct Exit {
  std::optional<Expression> result;
};

struct Say {
  std::vector<std::variant<std::string, Expression>> parts;
};

/// `choose name: options`
struct Choice {
  enum class Kind : std::uint8_t { Flag, Number, Words, Dice, Position };

  struct Option {
    Identifier word;
    std::optional<Expression> test;
  };

  Name target;
  bool isOpponents;
  Kind kind = Kind::Flag;
  std::optional<Expression> low{}, high{};  ///< Of a number, or of a number of dice.
  std::optional<Expression> from{};         ///< A pool, or a list.
  std::vector<Option> options{};
  std::optional<Expression> usual{};
  std::string help{};
  bool isFirst = false;  ///< Resolved: it introduces the variable.

  Strings words() const;
};

struct Statement {
  Place place;
  std::variant<Assign, If, For, ForEach, Repeat, Exit, Say, Choice> node;
  /// Variables that exist from here on, and have no value yet.
  std::vector<Name> introduced{};
  /// Resolved: the variables from outside that its blocks assign to, in the order of their slots.
  std::vector<Name> changed{};
  std::vector<Type> carried{};  ///< Checked, for a `repeat`: their types from pass to pass.
};

// --- Declarations ---

/// `low..high`, or one number.
struct Interval {
  Place place;
  std::int64_t low, high;
};

/// An input, or a field of a kind.
struct InputDeclaration {
  enum class Kind : std::uint8_t { Number, Decimal, Flag, Choice, Notation, Record };

  struct Bounds {
    Place place;
    Rational low, high;
    bool isPercentage;
  };

  struct Length {
    Place place;
    std::int64_t most;
    bool isExact;
  };

  Kind kind;
  Place defaultValue;
  std::optional<Bounds> range{};
  std::optional<Length> list{};  ///< If it is a list of what the rest describes.
  Identifier kindName{};         ///< Of a record,
  std::optional<Expression> defaultRecords{};
  const Declaration* record = nullptr;  ///< Resolved.
};

/// `kind unit` ... `end`. Each record has a name too, after its fields.
struct KindDeclaration {
  std::vector<Declaration> fields;
  bool isOfModel = false;  ///< Its fields are the measures of a built-in model.

  /// Null if there is none.
  const Declaration* field(const std::string& name) const;
  std::size_t indexOf(const std::string& name) const;
  Strings fieldNames() const;

  /// The error for a field that the kind of this name does not have.
  std::string lacking(const std::string& kind, const std::string& name) const;
};

/// `use "attack.odds"`, until the file's declarations take its place. Its name is the path.
struct Use {};

struct FigureDeclaration {
  Expression formula;
};

/// A die or a deck whose sides are listed.
struct Sides {
  struct Side {
    Place place;
    std::optional<Expression> copies;
    std::int64_t number = 0;
    std::vector<std::pair<Identifier, std::int64_t>> symbols{};  ///< Each with its count.
    std::optional<Expression> die{};  ///< Resolved: that a card is the name of, for `roll`.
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
  std::optional<Expression> result;  ///< After `lowerExits` there is one.
  bool hasEarlyReturn = false;
  std::size_t slots = 0;  ///< Resolved: how many variables it has.
};

struct Declaration {
  Place place;
  Identifier name;
  std::variant<Headline, Goal, InputDeclaration, Sides, DerivedDie, Table, MeasureDeclaration,
               Function, KindDeclaration, FigureDeclaration, Use>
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
  bool isDie() const;  ///< Or an input of dice.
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

  /// Resolved: for each model that is called, a kind whose fields are its measures.
  std::map<std::string, std::shared_ptr<Declaration>> modelKinds{};
  bool hasSay = false;  ///< Resolved.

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
