#pragma once

#include "oddsmith/scenario/model.hpp"

/// d20 combat. Attack rolls, saves and movement follow D&D 5e; block, dodge and parry are the
/// defense actions of Rune & Rust. Every division rounds down.
namespace oddsmith::d20 {

Model diceModel();
Model roundModel();
Model saveModel();
Model moveModel();
Model duelModel();

}  // namespace oddsmith::d20
