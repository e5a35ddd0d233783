#pragma once

#include "oddsmith/games/legion/rules/units.hpp"
#include "oddsmith/program/recorder.hpp"

namespace oddsmith::legion {

/// The blocks that a defense roll comes to. With a surge-to-block chart every surge converts, and
/// the tokens change nothing; without one, each token converts one surge.
Value resolveDefenseRoll(Value blocks, Value surges, DefenseSurge chart, Value tokens);

/// Who rolls what, in step 7.
struct DefensePool {
  Value red;
  Value white;
  DefenseSurge chart = DefenseSurge::None;
  Value surgeTokens;
  int uncannyLuck = 0;
  bool soresu = false;
};

struct DefenseRoll {
  Value blocks;     ///< Converted surges included.
  Value converted;  ///< Surges that became blocks.
};

DefenseRoll rollDefense(Recorder& trial, const DefensePool& pool);

}  // namespace oddsmith::legion
