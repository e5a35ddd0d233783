#pragma once

#include <array>
#include <filesystem>

#include "oddsmith/model/settings.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith::d20 {

enum Action : std::size_t { Block, Dodge, Parry };
inline constexpr std::array<std::string_view, 3> actionNames{"block", "dodge", "parry"};

/// The defense actions of Rune & Rust, as its `defense-actions.json` sets them.
struct DefenseRules {
  struct Rule {
    bool needsShield = false;
    bool needsMeleeWeapon = false;
    bool barredByHeavyArmor = false;
    bool usesReaction = false;
    bool counters = false;
    int dcBonus = 0;
  };

  std::array<Rule, 3> actions{{
      {.needsShield = true},
      {.barredByHeavyArmor = true, .usesReaction = true},
      {.needsMeleeWeapon = true, .usesReaction = true, .counters = true, .dcBonus = 2},
  }};
  double blockReduction = 0.5;  ///< The share of the damage that a block removes.

  Settings fromFile;  ///< What a file has set, by its own keys: "block.baseReduction".

  /// What the file leaves out stays as above. What cannot be modelled is refused by name.
  static DefenseRules load(Files& files, const std::filesystem::path& path);
};

}  // namespace oddsmith::d20
