#pragma once

#include "oddsmith/games/legion/cards/card_attack.hpp"

namespace oddsmith::legion {

/// What is not modelled or is disputed, and could change the figures of this attack: each with its
/// card and its reason.
std::vector<Strings> doubtsOn(const CardAttack& attack);

/// Puts such rows last in a description, in one section for all the shots of a volley.
void addDoubts(Description& description, const std::vector<Strings>& rows);

}  // namespace oddsmith::legion
