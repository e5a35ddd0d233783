#pragma once

#include "oddsmith/program/recorder.hpp"

namespace oddsmith::dice {

/// Draws `wanted` of `total` cards, and returns how many of them are among the `matching` ones.
/// Neither of those may be more than the total.
Value matchesDrawn(Recorder& trial, Value wanted, Value matching, Value total);

}  // namespace oddsmith::dice
