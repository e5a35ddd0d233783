#pragma once

#include "oddsmith/games/d20/damage.hpp"
#include "oddsmith/games/d20/defenses.hpp"
#include "oddsmith/games/d20/sources.hpp"

namespace oddsmith::d20 {

enum Outcome : std::int64_t { Cancelled, Miss, Dodged, Parried, Hit, Crit };
inline const Strings outcomeNames{"cancelled", "miss", "dodged", "parried", "hit", "crit"};

/// One kind of attack.
struct Attacker {
  Modifiers modifiers;
  dice::Expression damage;
  int critMin = 20;
  std::optional<dice::Expression> critDamage{};
  std::optional<dice::Expression> missDamage{};
};

/// Damage that goes to the first attack of a turn that lands.
struct OnceATurn {
  const dice::Expression* damage = nullptr;
  Value isLeft = false;
};

struct Target {
  Value armorClass;  ///< In a fight of many, who the target is may depend on rolls.
  Resistances resistances;
  Defenses defenses;

  static Target of(const Inputs& creature, Defenses defenses = {}) {
    return {creature.number("ac"), Resistances::of(creature), std::move(defenses)};
  }
};

struct Blow {
  Value outcome = Cancelled;
  Value landed;  ///< It hit, and was not avoided.
  Value crit;
  Value avoided;
  Value damage;
  Value prevented;  ///< By a block.
  Value counters;   ///< The target gets a counter-attack.
};

/// The target of an attack as a player, for where it picks its best reaction.
struct Chooser {
  std::string name = "reaction";
  bool isOpponent = false;
  std::vector<Recorder::Situation::Variable> sees{};  ///< Besides the attack's roll.
};

/// One attack. `reaction` is whether the target still has its own, and is spent as needed.
Blow attack(Recorder& trial, const Attacker& attacker, const Target& target, Value& reaction,
            const OnceATurn& once = {}, const Chooser& chooser = {});

/// An attack that cannot be dodged, parried or blocked.
Blow attackUndefended(Recorder& trial, const Attacker& attacker, Target target,
                      const OnceATurn& once = {});

/// The damage of the counter-attack that a blow may have brought on.
Value counterAttack(Recorder& trial, const Blow& blow, const Attacker& attacker,
                    const Target& target);

struct SaveResult {
  Value saved;
  Value damage;
};

/// A saving throw that a hazard forces on a creature.
struct Save {
  /// `hazard` has `hazardInputs`, and `creature` has `saverInputs` and `resistanceInputs`.
  Save(const Inputs& hazard, const Inputs& creature, const std::string& trigger, int difficulty,
       FirstTurn turn = FirstTurn::Ahead);

  static std::string abilityOf(const Inputs& hazard, const std::string& trigger);

  /// Whether Evasion would count.
  bool isDexForHalf() const { return occasion.ability == "dex" && halves; }

  SaveResult roll(Recorder& trial) const;

  // The steps of that, for where several save against one roll of the damage.
  Value succeeds(Recorder& trial) const;
  Damage rollDamage(Recorder& trial) const;
  Value taken(Recorder& trial, const Damage& rolled, Value saved) const;

  Occasion occasion;
  Modifiers modifiers;
  int dc;
  dice::Expression damage;
  bool halves;  ///< Success leaves half the damage, not none.
  bool evasion;
  Resistances resistances;
};

}  // namespace oddsmith::d20
