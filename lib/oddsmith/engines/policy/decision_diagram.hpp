#pragma once

#include "oddsmith/engines/exact/state_table.hpp"
#include "oddsmith/program/builder.hpp"

namespace oddsmith::policy {

std::vector<const exact::Column*> pointersTo(const std::vector<exact::Column>& columns);

/// Whether rows that agree in all these columns also agree in `target`.
bool determine(const std::vector<const exact::Column*>& columns, const exact::Column& target);

/// Those of some columns, by position, that are enough to determine `target`. It leaves out the
/// later ones first.
std::vector<std::size_t> neededFor(const exact::Column& target,
                                   const std::vector<const exact::Column*>& columns);

/// Adds look-ups to a block that give the number in `target` wherever the registers are as in one
/// of the rows. They give some other row's number anywhere else.
Register addDiagram(Builder& builder, Block& block, const Registers& registers,
                    const std::vector<exact::Column>& columns, const exact::Column& target,
                    exact::Budget& budget);

/// Adds a look-up of one of some numbers, which are 0 or more.
Register addLookUp(Builder& builder, Block& block, const Registers& keys,
                   std::vector<std::uint32_t> extents, std::vector<std::uint32_t> cells);

}  // namespace oddsmith::policy
