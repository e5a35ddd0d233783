#pragma once

#include "oddsmith/language/record/typed_value.hpp"

namespace oddsmith::language {

/// A variable that a `repeat` changes. It goes from pass to pass as a fixed row of whole numbers:
/// one for each field and item, a multiple of a unit for a decimal, and for a pool a count for each
/// face. Its *shape* says which. A pass may give it more faces, more items or a finer unit, so the
/// shape is learnt by rehearsing the loop.
class Carried {
 public:
  static constexpr std::int64_t maxPool = 255;

  Carried(std::size_t variable, const TypedValue& first);

  /// Widens the shape to hold this value, and returns whether that was needed.
  bool learn(const TypedValue& value);

  /// Sets the numbers. They stay where they are in memory until more is learnt.
  void take(const TypedValue& value);

  TypedValue value(dice::PoolContext& pools) const;

  std::size_t slot;
  Values numbers;

 private:
  TypedValue shape_;  ///< Of a pool: as the loop begins, for the order of its dice.
  dice::Pool::DieFaces faces_;
};

}  // namespace oddsmith::language
