#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace oddsmith::language {

struct Declaration;

/// What a value depends on. The first two are *fixed*: they are known before any die is rolled.
enum class Constness : std::uint8_t { Literal, Input, Rolled };

struct Type {
  enum class Kind : std::uint8_t {
    Number,
    Decimal,
    Word,      ///< Or a record's name, or any other text.
    Dice,      ///< A pool: they have been rolled.
    Unrolled,  ///< Dice that each mention rolls.
    Record,    ///< A value of a declared `kind`.
    List,
    Unset,   ///< Of a variable that has no value yet, and of the items of `[]`.
    Invalid  ///< Of what has an error, so that its uses report no more.
  };

  Kind kind = Kind::Invalid;
  Constness constness = Constness::Literal;  ///< Of a record or a list: that of all in it.
  std::set<const Declaration*> dice{};       ///< With listed sides, that a pool could have.
  const Declaration* record = nullptr;
  std::vector<Type> item{};  ///< Of a list: just one.

  static Type listOf(Type item);

  /// The type of a list's items, with the list's own constness.
  Type itemType() const;

  /// With at least this constness.
  Type dependingOn(Constness other) const;

  /// The type that covers the values of both, if there is one. A pool counts as its sum beside a
  /// number, and a whole number as a decimal beside one.
  std::optional<Type> joinedWith(const Type& other) const;

  bool isNumeric() const { return kind == Kind::Number || kind == Kind::Decimal; }

  /// "a number", "a list of fighter"
  std::string inWords() const;

  bool operator==(const Type&) const = default;
  bool operator<(const Type& other) const;
};

/// Of an input, or of a field.
Type typeOfInput(const Declaration& input);

}  // namespace oddsmith::language
