#pragma once

#include <optional>

#include "oddsmith/games/legion/rules/dice.hpp"
#include "oddsmith/games/legion/rules/miniatures.hpp"

namespace oddsmith::legion {

enum class AttackType : std::uint8_t { Ranged, Melee, Overrun };
enum class AttackSurge : std::uint8_t { None, Hit, Crit };
enum class DefenseSurge : std::uint8_t { None, Block };
enum class Play : std::uint8_t { Best, Simple };

struct Attacker {
  AttackPool pool;
  std::optional<RolledPool> rolled;  ///< If step 1 is already over.
  Play play;
  AttackType type;
  AttackSurge chart;
  int aims, observations, surgeTokens, jarKai;
  int critical, precise, pierce, impact, sharpshooter, lethal, ram, ion;
  bool marksman, blast, highVelocity, primitive, makashi, duelist, immuneDeflect, sniperShot;
  int poison;
  bool suppressive, overwhelm;
};

struct Guardian {
  int hits;
  Colour die;
  DefenseSurge chart;
  bool immunePierce;
  int courage, health;  ///< `unlimited` where they are not known.
};

struct Defender {
  std::optional<Colour> die;
  DefenseSurge chart;
  int terrain;  ///< 0 for none, 1 for light, 2 for heavy.
  int armor, cover, dangerSense, uncannyLuck, upgrades;
  bool suppressed, lowProfile, dugIn, backup, outmaneuver, block, deflect, shien, soresu, djemSo;
  bool duelist, impervious, immunePierce, immuneBlast, duckAndCover, nimble, hasVaapad;
  int shielded, generator, regenerate;
  Guardian guardian;
  Miniatures minis;
  int woundCap;
  std::optional<int> courage;

  int totalWounds() const { return minis.totalWounds(); }
};

/// What the defender holds as an attack begins. In a volley, that depends on the earlier rolls.
struct Tokens {
  Value dodge, surge, shields, suppression;
  Value vaapad;    ///< The wound tokens that count for Vaapad.
  Value canCap;    ///< Whether it has a wound cap that is still unused.
  Value canGuard;  ///< Whether its Guardian may still act.
  Value barrier;   ///< Whether an ally's Force Barrier is ready.
};

inline constexpr std::array tokenKinds{&Tokens::dodge,       &Tokens::surge,  &Tokens::shields,
                                       &Tokens::suppression, &Tokens::vaapad, &Tokens::canCap,
                                       &Tokens::canGuard,    &Tokens::barrier};

struct Attack {
  Attacker attacker;
  Defender defender;
  Tokens tokens;

  bool isRanged() const { return attacker.type == AttackType::Ranged; }
};

}  // namespace oddsmith::legion
