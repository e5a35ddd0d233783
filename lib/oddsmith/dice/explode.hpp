#pragma once

#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/program/recorder.hpp"

/// Exploding dice, for notation and for games alike. An explosion is either folded into the odds of
/// one larger die, which a pool can count by face, or rolled in a loop, which can be explained and
/// has no limit on faces.
namespace oddsmith::dice {

/// Explosions are capped at 30, or higher if needed to make reaching the cap rarer than one in a
/// billion, given the chance that a roll explodes.
/// Throws an `InputError` if that takes over 1,000.
int explosionsAt(double chance);

/// The die that adds a roll of `extra` whenever it, or that roll, shows `from` or more. Throws an
/// `InputError` if it would have too many faces.
DieType exploding(const DieType& die, const DieType& extra, std::int64_t from,
                  std::int64_t mostFaces);

/// On its own top face.
inline DieType exploding(const DieType& die) {
  return exploding(die, die, die.faces.back().number, DieType::maxFaces);
}

/// What the extra rolls of a die that has exploded score between them. Each comes from `rollFace`,
/// and another follows while it shows `from` or more, `most` times in all.
Value rollExplosions(Recorder& trial, int most, std::int64_t from, Range scores,
                     const std::function<Value()>& rollFace,
                     const std::function<Value(Value face)>& scoreOf);

}  // namespace oddsmith::dice
