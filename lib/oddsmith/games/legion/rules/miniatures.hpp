#pragma once

#include <vector>

#include "oddsmith/program/value.hpp"

namespace oddsmith::legion {

/// A unit's miniatures, in the order in which they fall: the wounded one, then the weakest.
class Miniatures {
 public:
  /// As many as any attack could want, each with this wound threshold.
  explicit Miniatures(int health = 1) : alike_{{unlimited, health}} {}

  /// `others` are the thresholds of those of the `count` that do not have `health`. Wounds `taken`
  /// lie on the weakest miniature that survives them, once any that they must defeat are gone.
  Miniatures(int count, int health, const std::vector<int>& others, int taken);

  int count() const { return static_cast<int>(casualties(totalWounds()).constant()); }

  /// The wounds that defeat the whole unit.
  int totalWounds() const;

  Value casualties(Value wounds) const;

  /// The wound tokens on the miniature that still stands, after so many more wounds. Healing can
  /// make that number negative.
  Value woundTokens(Value wounds) const;

 private:
  struct Alike {
    int count;
    int health;

    int wounds() const {
      return static_cast<int>(std::min<std::int64_t>(std::int64_t{count} * health, unlimited));
    }
  };

  std::vector<Alike> alike_;
  int onTheFirst_ = 0;  ///< Wound tokens, which its health here is already lowered by.
};

}  // namespace oddsmith::legion
