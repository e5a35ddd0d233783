#pragma once

#include <optional>
#include <span>

#include "oddsmith/language/syntax/source.hpp"

namespace oddsmith::language {

/// What a node is, and what its children are. Baselines store a hash of these numbers, so a new one
/// goes at the end.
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
  Dot,     ///< operand {Word | Subscript}
  Call,    ///< Word {argument}

  Body,    ///< {statement}
  Assign,  ///< (Name | Dot) Operator value
  If,      ///< {condition Body} [Body]
  For,     ///< Name (first [Operator] last | In) Body
  Repeat,  ///< times [condition] Body
  Say,     ///< {Text | value}

  Game,      ///< Text {declaration | statement}
  Input,     ///< Word (Interval | Flag | Choice | Notation | Record | Several) [Text]
  Interval,  ///< low high default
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
  Function,  ///< Word {Name} Body [result]

  Choose,   ///< [Operator] Name (Flag | Between | From | Words | Position) [Usually] [Text]
  Between,  ///< low high
  From,     ///< [low [high]] pool
  Words,    ///< {Option}
  Option,   ///< Word [test]
  Usually,  ///< value
  Goal,

  Decimal,
  Subscript,    ///< position
  List,         ///< {item}
  Conditional,  ///< test value value
  Statistic,
  In,        ///< list
  Position,  ///< list
  Return,    ///< value
  Break,
  Kind,     ///< Word {Input}
  Record,   ///< Word [default]
  Several,  ///< [Operator] Integer (Interval | Record)
  Figure,   ///< Word value [Text]
  Use,      ///< Text
};

/// What the grammar matched, before `typedTree` gives it types.
struct ParseNode {
  Syntax syntax;
  Place place;
  std::string text{};       ///< Of a node with no children. Only a `Text` keeps its capitals.
  std::int64_t number = 0;  ///< Of an `Integer`.
  std::vector<ParseNode> children{};

  const ParseNode& operator[](std::size_t i) const { return children[i]; }
  const ParseNode& last() const { return children.back(); }
  std::span<const ParseNode> childrenFrom(std::size_t first) const {
    return std::span(children).subspan(first);
  }
};

/// Throws one `InputError` with all the file's syntax errors. A file that a game uses needs no
/// title.
ParseNode parse(const Source& source, bool isUsed);

/// A hash that changes with a game's tokens, and not with its comments or layout.
std::uint64_t fingerprintOf(const ParseNode& node);

}  // namespace oddsmith::language
