#pragma once

#include <span>

#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// The states that some registers have been found in, numbered as they turn up.
///
/// A state is packed into a 64-bit key. A register's range may be far wider than its values, so it
/// gets only the bits for those seen so far, and all keys are packed again when it needs more.
/// Where 64 bits are too few, the registers are split into levels, and each level's key starts with
/// the number that the level before it gave.
class StateSpace {
 public:
  /// A value outside its register's range is a `RangeViolation`.
  StateSpace(Registers registers, const std::vector<Range>& ranges, MemoryReservation& reservation);

  const Registers& registers() const { return registers_; }
  Range rangeAt(std::size_t position) const { return fields_[position].promised; }
  Eigen::Index size() const { return levels_.empty() ? 0 : std::ssize(levels_.back().keys()); }

  /// The state of each row, given a column for each register.
  Column idsOf(const std::vector<Column>& columns, Eigen::Index rows);

  /// The value of the register at this position, in each of some states.
  Column valuesOf(std::size_t position, std::span<const int> ids) const;
  std::vector<Column> valuesOf(std::span<const int> ids) const;

 private:
  /// The bits of one register in a key.
  struct Field {
    Range promised;
    std::int64_t low = 0;
    unsigned width = 0;
    std::size_t level = 0;
    unsigned shift = 0;

    Range held() const { return {low, low + (std::int64_t{1} << width) - 1}; }
    void hold(Range values, bool growsDown);
  };

  void layOut();
  Column pack(const std::vector<Column>& columns, Eigen::Index rows);

  Registers registers_;
  std::vector<Field> fields_;
  std::vector<KeyIndex> levels_;  ///< None until there is a state.
  MemoryReservation* reservation_;
};

inline Column columnOf(const std::vector<int>& values) {
  return Column::Map(values.data(), std::ssize(values));
}

/// The numbers from `first` to just before `end`.
std::vector<int> idsFrom(Eigen::Index first, Eigen::Index end);

}  // namespace oddsmith::exact
