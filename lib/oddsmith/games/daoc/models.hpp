#pragma once

#include "oddsmith/scenario/model.hpp"

/// Dark Age of Camelot, by the OpenDAoC project's written attack resolution rules. The server's
/// source fills their gaps; docs/daoc.md lists where the two differ.
namespace oddsmith::daoc {

Model swingModel();
Model fightModel();

}  // namespace oddsmith::daoc
