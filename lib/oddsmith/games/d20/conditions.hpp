#pragma once

#include <string_view>
#include <vector>

#include "oddsmith/games/d20/sources.hpp"

namespace oddsmith::d20 {

/// One thing that a condition does. A condition that does two has two entries.
struct Condition {
  std::string_view name;  ///< Of its input.
  Effect effect;
  std::string_view reason;
  bool (*applies)(const Occasion&);
  std::string_view bonus = "0";  ///< In dice notation, if that is its effect.
};

inline const std::vector<Condition> conditions{
    {"dodging", Effect::Disadvantage, "disadvantage to attacks on it",
     [](const Occasion& roll) { return roll.attack.has_value(); }},
    {"dodging", Effect::Advantage, "advantage to its DEX saves",
     [](const Occasion& roll) { return roll.ability == Ability::Dex; }},
    {"disengaging", Effect::Cancellation, "cancels opportunity attacks on it",
     [](const Occasion& roll) {
       return roll.attack == AttackType::Opportunity && !roll.ignoresDisengage;
     }},
    {"magic-resistance", Effect::Advantage, "advantage to saves against spells",
     [](const Occasion& roll) { return roll.trigger == Trigger::Spell; }},
    {"war-caster", Effect::Advantage, "advantage to concentration saves",
     [](const Occasion& roll) { return roll.trigger == Trigger::Concentration; }},
};

}  // namespace oddsmith::d20
