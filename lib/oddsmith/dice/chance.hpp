#pragma once

#include "oddsmith/program/fraction.hpp"
#include "oddsmith/program/recorder.hpp"

/// Rolls whose odds depend on earlier rolls.
namespace oddsmith::dice {

/// True in `part` cases out of `whole`, which is 1 or more. The exact solver is slow to follow it,
/// and should be given the odds of what it leads to.
Value chanceOf(Recorder& trial, Value part, Value whole);

/// True with this probability. Below 0 it never is, and above 1 always.
Value rollChance(Recorder& trial, const Fraction& probability);

/// From 0 up to `count`, which is from 1 to 10,000, each equally likely.
Value rollBelow(Recorder& trial, Value count);

}  // namespace oddsmith::dice
