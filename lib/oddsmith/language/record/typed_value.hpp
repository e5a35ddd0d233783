#pragma once

#include "oddsmith/dice/pool.hpp"
#include "oddsmith/language/syntax/type.hpp"
#include "oddsmith/program/fraction.hpp"

namespace oddsmith::language {

/// What an expression comes to, or a variable holds. Records and lists exist only while a game is
/// recorded: the program sees just the numbers in them (scalar replacement of aggregates).
struct TypedValue {
  static constexpr std::int64_t maxItems = 100;
  static constexpr std::size_t maxNumbers = 10'000;

  /// The fields of a record, or the items that a list may have. Copies share them.
  struct Parts {
    std::vector<TypedValue> items;
    Values isThere;  ///< Of a list, by item. Its positions count only those that are.
    std::size_t numbers = 1;
  };

  Type::Kind kind = Type::Kind::Number;
  Value value{};  ///< Of a number, or the index of a word or of unrolled dice.
  dice::Pool pool{};
  Fraction decimal{};
  std::shared_ptr<const Parts> parts{};

  static TypedValue of(Value number) { return {Type::Kind::Number, number}; }
  static TypedValue of(dice::Pool dice) { return {Type::Kind::Dice, 0, std::move(dice)}; }
  static TypedValue of(const Fraction& number) {
    return {.kind = Type::Kind::Decimal, .decimal = number};
  }

  // These throw an `InputError` past the limits.
  static TypedValue record(std::vector<TypedValue> fields);
  static TypedValue list(std::vector<TypedValue> items, Values isThere);
  static TypedValue list(std::vector<TypedValue> items);

  /// A pool counts as its sum.
  Value number() const;
  Fraction fraction() const {
    return kind == Type::Kind::Decimal ? decimal : Fraction::of(number());
  }

  const std::vector<TypedValue>& items() const;
  const Values& isThere() const;

  /// The same record or list, with other fields or items.
  TypedValue holding(std::vector<TypedValue> others) const;

  TypedValue followedBy(const TypedValue& other) const;

  /// Of each item of a list, counted from 1.
  Values positions() const;
  Value count() const { return sum(isThere()); }
};

/// One value or the other. Both may have come from `before`.
TypedValue merged(Recorder& trial, Value condition, const TypedValue& ifTrue,
                  const TypedValue& ifFalse, const TypedValue& before = {});

}  // namespace oddsmith::language
