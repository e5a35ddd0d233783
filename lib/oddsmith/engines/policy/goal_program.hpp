#pragma once

#include "oddsmith/program/program.hpp"

/// Best play, for programs that have choices. It is a transformation and no engine: it solves the
/// game, and then puts look-ups in the place of each choice.
namespace oddsmith::policy {

/// The names of the measures that a goal program takes, for its first and its second goal. Each may
/// be taken many times, in loops too. Their sum is what the player wants to be high.
inline const Strings rewardNames{"first goal", "second goal"};

/// The part of a program that its goals and its choices depend on. A total that is only added to on
/// its way to a goal is gone, and what was added to it is a *reward*. Each choice keeps those of
/// its variables that say something about the state, and with `keepsAllPools` every pool too.
Program goalProgramOf(Program program, bool keepsAllPools);

/// Moves arithmetic up past each choice that it does not depend on, so that a state holds a result
/// and not all that led to it. No roll is moved, or the chooser would see the future.
void hoistAboveChoices(Block& block);

}  // namespace oddsmith::policy
