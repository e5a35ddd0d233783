#pragma once

#include <span>

#include "oddsmith/engines/exact/key_index.hpp"
#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// The states that some registers have been found in, numbered as they turn up.
class StateSpace {
 public:
  StateSpace(Registers registers, const std::vector<Range>& ranges, Lease& lease);

  const Registers& registers() const { return registers_; }
  Eigen::Index size() const { return std::ssize(index_.keys()); }

  /// The state of each row, given a column for each register.
  Column idsOf(const std::vector<Column>& columns, Eigen::Index rows);

  /// The value of the register at this position, in one state or in each of several.
  int valueOf(std::size_t position, int id) const;
  Column valuesOf(std::size_t position, std::span<const int> ids) const;

 private:
  /// A register is one digit of a state's key.
  struct Digit {
    Range range;
    std::uint64_t stride;
  };

  Registers registers_;
  std::vector<Digit> digits_;
  KeyIndex index_{UINT64_MAX, 0};
  Lease* lease_;
};

}  // namespace oddsmith::exact
