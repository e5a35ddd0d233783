#pragma once

#include <string_view>
#include <vector>

#include "oddsmith/scenario/model.hpp"

namespace oddsmith {

/// Every model of every game.
const std::vector<Model>& models();

/// Throws an `InputError` that offers the nearest name if there is no such model.
const Model& findModel(std::string_view name);

}  // namespace oddsmith
