#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith {

/// Every model of the games that are built in. A copy can open users' games too.
const Catalog& builtInModels();

/// Star Wars: Legion, by the core rulebook of 2026-05-29, with Impervious as reworded in June 2026.
namespace legion {
Model attackModel(), defenseModel(), volleyModel(), matchModel(), upgradesModel();
}

/// Attack rolls, saves and movement follow D&D 5e. Block, dodge and parry are Rune & Rust's.
namespace d20 {
Model diceModel(), roundModel(), saveModel(), moveModel(), duelModel(), encounterModel();
}

/// Dark Age of Camelot, by OpenDAoC's written rules. The server's source fills their gaps.
namespace daoc {
Model swingModel(), fightModel();
}

}  // namespace oddsmith
