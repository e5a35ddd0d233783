#pragma once

#include <span>

#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// The states that some registers have been found in, numbered as they turn up.
///
/// A state is packed into a 64-bit key, as a mixed-radix number. Where the registers' ranges are
/// too wide for that, they are split into levels, and each level's key starts with the number that
/// the level before it gave. So a wide range costs a look-up, and only states that occur take room.
class StateSpace {
 public:
  StateSpace(Registers registers, const std::vector<Range>& ranges, MemoryReservation& reservation);

  const Registers& registers() const { return registers_; }
  Range rangeAt(std::size_t position) const { return digits_[position].range; }
  Eigen::Index size() const { return std::ssize(levels_.back().keys()); }

  /// The state of each row, given a column for each register.
  Column idsOf(const std::vector<Column>& columns, Eigen::Index rows);

  /// The value of the register at this position, in each of some states.
  Column valuesOf(std::size_t position, std::span<const int> ids) const;

 private:
  /// A register is one digit of a state's key.
  struct Digit {
    Range range;
    std::size_t level;
    std::uint64_t stride;
  };

  int valueOf(std::size_t position, int id) const;

  Registers registers_;
  std::vector<Digit> digits_;
  std::vector<KeyIndex> levels_;
  MemoryReservation* reservation_;
};

}  // namespace oddsmith::exact
