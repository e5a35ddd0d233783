#pragma once

#include <optional>
#include <span>

#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::exact {

/// One value of a number that is added, and its chance.
struct Addend {
  Eigen::Index shift;
  double chance;
};

/// The odds, by value from 0, of a number with these odds plus an independent one.
Eigen::ArrayXd convolved(const Eigen::ArrayXd& odds, std::span<const Addend> addends,
                         Budget& budget);

/// The sum or the difference of two tables of one column each, without their product. Gives nothing
/// if they are too short or too sparse for that to be quicker.
std::optional<StateTable> sumOf(const Compute& step, const StateTable& left,
                                const StateTable& right, Budget& budget);

}  // namespace oddsmith::exact
