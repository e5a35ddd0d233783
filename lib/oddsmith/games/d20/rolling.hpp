#pragma once

#include "oddsmith/games/d20/notation.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith::d20 {

/// The total of an expression. In trials where `twice` holds, as on a crit, each dice term is
/// rolled twice and constants count once.
Value roll(Recorder& trial, const Expression& expression, Value twice = false);

}  // namespace oddsmith::d20
