#pragma once

#include "oddsmith/games/legion/cards/card.hpp"

/// What oddsmith makes of each keyword.
namespace oddsmith::legion {

enum class Treatment : std::uint8_t {
  OnUnits,    ///< It is modelled, as a keyword of a unit.
  OnWeapons,  ///< It is modelled, as a keyword of a weapon.
  Doubt,      ///< It is named wherever it could change a figure.
  NoBearing,
  Unknown,
};

Treatment treatmentOf(const std::string& keyword);

/// The usual spelling of a keyword that is known, and any other as it is.
std::string asPrinted(const std::string& keyword);

const Strings& knownKeywords();

/// Those of a card and of its weapons that oddsmith does not know.
Strings unknownKeywords(const Card& card);

std::vector<Doubt> doubtsFromKeywords(const Card& card);

}  // namespace oddsmith::legion
