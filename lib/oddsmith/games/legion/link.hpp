#pragma once

#include "oddsmith/scenario/model.hpp"

namespace oddsmith::legion {

/// The scenario in a Legion Roller link, or the two of a comparison. Nothing is fetched.
std::vector<std::pair<std::string, Settings>> readRollerLink(std::string_view url);

}  // namespace oddsmith::legion
