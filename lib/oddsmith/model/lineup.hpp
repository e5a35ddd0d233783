#pragma once

#include "oddsmith/model/settings.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

/// Two sides, such as two armies. Each entrant of one meets each of the other, in a scenario.
struct Lineup {
  struct Entrant {
    std::string label;    ///< Short, and like no other on its side.
    std::string details;  ///< For the legend.
    Settings settings;
    double cost = 0;
  };

  struct Side {
    std::string axis;
    std::vector<Entrant> entrants;
  };

  Side down, across;
  Strings notes;
};

}  // namespace oddsmith
