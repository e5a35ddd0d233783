#pragma once

#include <span>
#include <vector>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// The registers that an instruction needs from before it. For a loop, that includes all that its
/// body reads from outside.
Registers readsOf(const Instruction& instruction);

/// The registers that an instruction leaves behind.
Registers writesOf(const Instruction& instruction);

/// Whether it may come out differently from the same registers.
bool isRandom(const Instruction& instruction);

/// In any of these instructions, or in their loops.
bool hasChoice(std::span<const Instruction> instructions);

/// The instructions in the order of their ranks, and otherwise as they were.
Block sortedBy(Block block, const std::vector<std::size_t>& ranks);

/// The registers that a loop's body reads from outside the loop.
Registers capturesOf(const Loop& loop);

/// For each instruction of a block, the registers that nothing needs once it has run. Constants
/// and the `kept` registers never expire.
std::vector<Registers> lastUses(const Program& program, const Block& block, const Registers& kept);

/// The part of a program that the named measures depend on, and no more: no narration, no unread
/// result, no shared handful, and each die as small as the faces that are still counted allow.
Program pruned(const Program& program, const std::vector<std::string>& measures);

/// As `pruned`, but with handfuls, and the dice that all the measures together need. A seed then
/// names the same trials, whichever measures are asked for.
Program prunedKeepingDice(const Program& program, const std::vector<std::string>& measures);

}  // namespace oddsmith
