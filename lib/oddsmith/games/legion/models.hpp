#pragma once

#include "oddsmith/scenario/model.hpp"

/// Star Wars: Legion, by the core rulebook of 2026-05-29, with Impervious as reworded in June 2026.
/// The step numbers in this folder are those of docs/legion.md.
namespace oddsmith::legion {

Model attackModel();
Model defenseModel();
Model volleyModel();

}  // namespace oddsmith::legion
