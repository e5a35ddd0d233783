#pragma once

#include "oddsmith/program/recorder.hpp"

namespace oddsmith::dice {

/// Draws `wanted` of `total` cards, without putting any back. `counts` has the cards of each face,
/// and the result has those of the hand. `wanted` is `total` at most.
Values drawCards(Recorder& trial, Value wanted, const Values& counts, Value total);

}  // namespace oddsmith::dice
