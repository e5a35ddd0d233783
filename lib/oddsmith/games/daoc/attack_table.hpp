#pragma once

#include <array>

#include "oddsmith/model/inputs.hpp"

namespace oddsmith::daoc {

/// In the order in which they are checked.
enum Outcome : std::size_t {
  Bodyguarded,
  PhaseShifted,
  Grappled,
  BrittleGuarded,
  Intercepted,
  Evaded,
  Parried,
  Blocked,
  Guarded,
  Fumbled,
  Missed,
  StrafeMissed,
  Crit,
  Hit,
};
inline const Strings outcomeNames{"bodyguarded", "phase_shifted",
                                  "grappled",    "brittle_guarded",
                                  "intercepted", "evaded",
                                  "parried",     "blocked",
                                  "guarded",     "fumbled",
                                  "missed",      "strafe_missed",
                                  "crit",        "hit"};

/// A check's chance, and how it came to be that.
struct Check {
  double percent = 0;
  Strings history;
};

/// The checks before `Hit`. Fumbling and missing share a roll, so the miss chance includes the
/// fumble chance.
using AttackTable = std::array<Check, Hit>;

AttackTable attackTable(const Inputs& inputs, bool engaged);

}  // namespace oddsmith::daoc
