#pragma once

#include <string>
#include <vector>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// The part of a program that the named measures depend on, and no more: no narration, no unread
/// result, and each die as small as the faces that are still counted allow.
Program pruned(const Program& program, const std::vector<std::string>& measures);

/// As `pruned`, but the dice are those that all the measures together need. A seed then names the
/// same trials, whichever measures are asked for.
Program prunedKeepingDice(const Program& program, const std::vector<std::string>& measures);

}  // namespace oddsmith
