#pragma once

#include <optional>

#include "oddsmith/games/language/source.hpp"

namespace oddsmith::language {

/// What a node is, and what its children are.
enum class Syntax : std::uint8_t {
  Name,
  Word,  ///< A symbol, or one of a choice: it refers to nothing.
  Integer,
  Dice,  ///< `3d6`, `d20`
  Operator,
  Text,
  End,

  Chain,   ///< operand {Operator operand}, from left to right
  Prefix,  ///< {Operator} operand
  Of,      ///< count die
  Dot,     ///< operand Word
  Call,    ///< Word {argument}

  Block,   ///< {statement}
  Assign,  ///< Name Operator value
  If,      ///< {condition Block} [Block]
  For,     ///< Name first [Operator] last Block
  Repeat,  ///< times [condition] Block
  Say,     ///< {Text | value}

  Game,      ///< Text {declaration | statement}
  Input,     ///< Word (Interval | Flag | Choice | Notation) [Text]
  Interval,  ///< Integer Integer Integer
  Flag,
  Choice,  ///< {Word} Word
  Notation,
  Die,        ///< Word {Side}
  DieOfOdds,  ///< Word value
  Deck,       ///< Word {Side}
  Side,       ///< [count] (Integer | Symbols)
  Symbols,    ///< {[Integer] Word}
  Table,      ///< Word {Row} Integer
  Row,        ///< Integer [Integer] Integer
  Measure,    ///< Name {Word} [Text]
  Headline,
  Function,  ///< Word {Name} Block result
};

struct Node {
  /// What a `Name` or the `Word` of a call stands for.
  enum class Meaning : std::uint8_t { Variable, Declared, Word, It, BuiltIn };

  Syntax syntax;
  std::string_view place;   ///< Its part of the source.
  std::string text{};       ///< Of a node with no children. Only a `Text` keeps its capitals.
  std::int64_t number = 0;  ///< Of an `Integer`.
  std::vector<Node> children{};

  // These are filled in when names are resolved.
  Meaning meaning = Meaning::Word;
  /// Of a name: its slot among the variables, or its place in the `Game`. Of anything with blocks:
  /// how many slots there are before it, or for the `Game` and a `Function`, in all.
  std::size_t index = 0;
  std::optional<std::size_t> word{};  ///< If the name is a word, whatever else it is.
  bool isFirstAssignment = false;
  std::vector<std::size_t> changed{};  ///< The outer variables that a statement may assign to.

  const Node& operator[](std::size_t i) const { return children[i]; }
  const Node& last() const { return children.back(); }
};

/// The `Game` of a source, which must outlive it.
Node parse(const Source& source);

}  // namespace oddsmith::language
