#pragma once

#include <optional>

#include "oddsmith/engines/exact/stage.hpp"
#include "oddsmith/engines/exact/transitions.hpp"

namespace oddsmith::exact {

/// Where the `mass` of a chain comes to rest: in the states that are not expanded. Gives nothing
/// unless it can show that all but a negligible part gets there within `passes`.
std::optional<std::vector<double>> absorbed(const Transitions& pass, const Mass& mass,
                                            std::size_t states, int passes, Budget& budget);

}  // namespace oddsmith::exact
