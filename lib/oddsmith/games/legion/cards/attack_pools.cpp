#include "oddsmith/games/legion/cards/attack_pools.hpp"

#include <algorithm>
#include <bit>

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/rules/steps_7_to_9.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

constexpr int missionCritical = 2;

struct Armed {
  const Card* card;
  Weapon weapon;
};

/// How many miniatures fire each weapon, and last how many fire at all.
using Firing = std::vector<int>;

/// One effect moves a die once, and takes black dice before white ones.
void upgrade(AttackPool& pool, int count) {
  const int black = std::min(count, pool.dice[Black]);
  const int white = std::min(count - black, pool.dice[White]);
  pool.dice[Red] += black;
  pool.dice[Black] += white - black;
  pool.dice[White] -= white;
}

void addDice(AttackPool& pool, const AttackPool& more, int times) {
  for (const Colour colour : colours) pool.dice[colour] += times * more.dice[colour];
}

class PoolFinder {
 public:
  PoolFinder(const Encounter& encounter, int targets, bool isFlipped, std::string arc)
      : encounter_(encounter),
        isFlipped_(isFlipped),
        arc_(std::move(arc)),
        targets_(std::min(targets, AttackPool::maxDice)),
        unit_(encounter.attacker.value()),
        distance_(static_cast<int>(readInteger(encounter.range).value_or(0))) {
    giveUnitsOwn();
    for (const Card* card : unit_.cards) addWeaponsOf(*card);
  }

  std::vector<ChosenWeapons> all() const {
    std::set<Firing> ways{Firing(armed_.size() + 1)};
    for (const Card* card : unit_.miniatures()) ways = withOneMore(ways, weaponsFor(*card));
    std::vector<ChosenWeapons> pools;
    int fewest = 1;
    for (const Firing& way : mayGainByHoldingFire() ? std::set<Firing>() : ways)
      fewest = std::max(fewest, way.back());
    for (const Firing& way : ways) {
      if (way.back() >= fewest) pools.push_back(poolOf(way));
    }
    return pools;
  }

  Strings outOfArc;

 private:
  bool targetHas(const std::string& keyword) const {
    return encounter_.defender && encounter_.defender->has(keyword);
  }

  /// Otherwise one more weapon in a pool is never worse.
  bool mayGainByHoldingFire() const {
    for (const Card* card : unit_.cards) {
      if (std::ranges::any_of(card->effects,
                              [](const CardEffect& each) { return contains(each.when, "alone"); }))
        return true;
    }
    return std::ranges::any_of(armed_, [](const Armed& each) {
      return std::ranges::any_of(
          std::array{"High Velocity", "Sniper Team", "Primitive", "Long Shot"},
          [&](const char* keyword) { return each.weapon.keywords.contains(keyword); });
    });
  }

  bool hasMoved() const { return encounter_.is(Role::Attacker, "moved"); }
  bool isAtVehicle() const { return encounter_.defender && encounter_.defender->isVehicle(); }

  void giveUnitsOwn() {
    const Inputs& inputs = encounter_.inputs;
    const auto& defender = encounter_.defender;
    own_.give("attack-surge", std::string(unit_.card().stats.get("attack-surge")), "");
    encounter_.giveTokens(own_, Role::Attacker);
    for (const Card* card : unit_.cards) {
      const Keywords& has = card->keywords;
      own_.give("precise", has.valueOf("Precise"), card->name);
      if (encounter_.isRanged()) own_.give("sharpshooter", has.valueOf("Sharpshooter"), card->name);
      if (has.contains("Complete the Mission") && encounter_.isNear(Role::Attacker, "mission"))
        own_.give("critical", missionCritical, card->name);
      if (has.textOf("Advanced Targeting").starts_with(isAtVehicle() ? "Vehicle" : "Trooper"))
        own_.give("aim", has.valueOf("Advanced Targeting"), card->name);
      if (has.contains("Marksman")) own_.give("marksman", "true", card->name);
      if (has.contains("Jedi Hunter") && defender && contains(defender->card().slots, "force"))
        own_.give("attack-surge", "crit", card->name);
      if (!encounter_.isMelee()) continue;
      if (has.contains("Duelist")) own_.give("duelist-attacker", "true", card->name);
      if (has.contains("Makashi Mastery")) own_.give("makashi", "true", card->name);
      if (has.contains("Hold the Line")) own_.give("attack-surge", "hit", card->name);
    }
    if (defender && inputs.changed("arc") &&
        lowerCase(defender->card().keywords.textOf("Weak Point")).find(inputs.text("arc")) !=
            std::string::npos)
      own_.give("impact", defender->valueOf("Weak Point"), "Weak Point");
  }

  bool needsLongShot(const Weapon& weapon) const { return distance_ > weapon.range.high; }

  bool reaches(const Weapon& weapon) const {
    const Keywords& has = weapon.keywords;
    if (has.contains("Overrun") != (encounter_.range == "overrun")) return false;
    if (has.contains("Overrun")) return true;
    if (encounter_.isMelee()) return weapon.range.low == 0 && !targetHas("Immune: Melee");
    if (weapon.range.high == 0 || (weapon.range.high == 1 && targetHas("Immune: Range 1 Weapons")))
      return false;
    const bool hasAim = !own_.inputs.get("aim").empty();
    return distance_ >= weapon.range.low &&
           distance_ <= weapon.range.high + (has.contains("Long Shot") && hasAim ? 1 : 0);
  }

  void addWeaponsOf(const Card& card) {
    if (card.isSpentByUse() && card.type != Card::Type::Unit &&
        encounter_.hasUsed(Role::Attacker, card))
      return;
    for (const Weapon& weapon : card.weapons) {
      if (card.face && (weapon.name == *card.face) == isFlipped_) continue;
      if (!reaches(weapon)) continue;
      const std::string arcs = lowerCase(weapon.keywords.textOf("Fixed"));
      if (!arcs.empty() && arcs.find(arc_) == std::string::npos &&
          !weapon.keywords.contains("Overrun")) {
        outOfArc.push_back(weapon.name);
      } else if (weapon.isHalfOfMelee) {
        addHalves(card, weapon);
      } else {
        armed_.push_back({&card, weapon});
      }
    }
  }

  /// Half of a melee weapon's dice, rounded up and the best first, with its keywords.
  void addHalves(const Card& card, Weapon thrown) {
    thrown.isForOne = true;
    for (const Card* other : unit_.cards) {
      for (const Weapon& melee : other->weapons) {
        if (melee.range.low != 0 || melee.isHalfOfMelee) continue;
        int left = (melee.dice.size() + 1) / 2;
        for (const Colour colour : colours)
          left -= thrown.dice.dice[colour] = std::min(left, melee.dice.dice[colour]);
        thrown.keywords = melee.keywords;
        armed_.push_back({&card, thrown});
      }
    }
  }

  /// For the miniatures that a card brings.
  std::vector<std::size_t> weaponsFor(const Card& owner) const {
    const bool isUpgrade = &owner != &unit_.card();
    const bool hasOnlyOwn =
        owner.type == Card::Type::Counterpart ||
        (isUpgrade &&
         owner.sidearm.find(encounter_.isMelee() ? "melee" : "ranged") != std::string::npos);
    std::vector<std::size_t> usable;
    for (std::size_t i = 0;
         i < armed_.size() && !(isUpgrade && owner.keywords.contains("Noncombatant")); ++i) {
      const Card* card = armed_[i].card;
      const bool isForAll = card == &unit_.card() || card->minis == 0;
      if (card == &owner || (isForAll && !hasOnlyOwn)) usable.push_back(i);
    }
    return usable;
  }

  /// A miniature fires no weapon, one, or with Arsenal X up to that many different ones.
  std::set<Firing> withOneMore(const std::set<Firing>& ways,
                               const std::vector<std::size_t>& usable) const {
    constexpr std::size_t mostWeapons = 12;
    constexpr std::size_t mostWays = 20'000;
    if (usable.size() > mostWeapons || ways.size() > mostWays)
      throw InputError("{} has too many ways to form a pool", unit_.name());
    const int arsenal =
        encounter_.moment.forgoesArsenal ? 1 : std::max(1, unit_.valueOf("Arsenal"));
    std::set<Firing> more = ways;
    for (unsigned chosen = 1; chosen < 1U << usable.size(); ++chosen) {
      if (std::popcount(chosen) > arsenal) continue;
      for (Firing way : ways) {
        std::set<std::string> names;
        bool isLegal = true;
        for (std::size_t i = 0; i < usable.size(); ++i) {
          if ((chosen >> i & 1U) == 0) continue;
          const Weapon& weapon = armed_[usable[i]].weapon;
          const bool isForOne = weapon.isForOne || weapon.keywords.contains("Overrun");
          isLegal =
              (++way[usable[i]] == 1 || !isForOne) && names.insert(weapon.name).second && isLegal;
        }
        ++way.back();
        if (isLegal) more.insert(std::move(way));
      }
    }
    return more;
  }

  /// One miniature's dice with a weapon.
  AttackPool diceOf(const Weapon& weapon, int assault, bool isSniping) const {
    const Keywords& has = weapon.keywords;
    AttackPool pool;
    addDice(pool, weapon.dice, has.contains("Spray") ? targets_ : 1);
    if (has.contains("Cumbersome") && hasMoved())
      pool.dice = {0, pool.dice[Red], pool.dice[Black] + pool.dice[White]};
    upgrade(pool, has.valueOf(isAtVehicle() ? "Anti-Materiel" : "Anti-Personnel"));
    if (distance_ == 1) upgrade(pool, has.valueOf("Assault") + assault);
    if (isSniping) upgrade(pool, pool.size());
    return pool;
  }

  ChosenWeapons poolOf(const Firing& way) const {
    std::vector<std::pair<const Weapon*, int>> fired;
    ChosenWeapons pool{.derived = own_, .arc = arc_};
    Conditions& holding = pool.holding;
    for (std::size_t i = 0; i < armed_.size(); ++i) {
      if (way[i] == 0) continue;
      fired.emplace_back(&armed_[i].weapon, way[i]);
      holding.insert("weapon " + armed_[i].weapon.name);
    }
    const auto having = [&](const std::string& keyword) {
      return std::ranges::count_if(
          fired, [&](const auto& each) { return each.first->keywords.contains(keyword); });
    };
    if (fired.size() == 1) holding.insert("alone");
    if (having("Fixed") > 0 && encounter_.isRanged()) holding.insert("fixed");
    if (isFlipped_) holding.insert("flipped");

    const bool isSniping = having("Sniper Team") == std::ssize(fired) && !hasMoved();
    if (isSniping) pool.derived.give("sniper-shot", "true", "Sniper Team");
    if (having("High Velocity") == std::ssize(fired))
      pool.derived.give("high-velocity", "true", fired.front().first->name);
    for (const auto& each : fired) {
      int assault = 0;
      encounter_.forEachEffect(
          Role::Attacker, holding, [&](const Card& /*card*/, const CardEffect& effect) {
            if (effect.weapon != each.first->name)
              assault += static_cast<int>(readInteger(effect.gives.get("assault")).value_or(0));
          });
      addWeapon(pool, *each.first, each.second, diceOf(*each.first, assault, isSniping));
    }
    if (std::ranges::any_of(fired, [&](const auto& each) { return needsLongShot(*each.first); }))
      pool.derived.give("aim", -1, "Long Shot");
    if (unit_.has("Vaapad Mastery") && unit_.woundTokens > 0)
      addExtraDice(pool, "Vaapad Mastery", {{0, 0, std::min(unit_.woundTokens, mostVaapadDice)}});
    encounter_.forEachEffect(Role::Attacker, holding,
                             [&](const Card& card, const CardEffect& effect) {
                               addEffect(pool, card, effect, way.back());
                             });
    return pool;
  }

  void addWeapon(ChosenWeapons& pool, const Weapon& weapon, int minis,
                 const AttackPool& each) const {
    AttackPool dice;
    addDice(dice, each, minis);
    addDice(pool.dice, dice, 1);
    pool.weapons.push_back({fmt::format("{} x {}", minis, weapon.name), poolInWords(dice)});
    for (const std::string keyword :
         {"Critical", "Impact", "Pierce", "Lethal", "Ion", "Ram", "Poison"}) {
      if (keyword != "Ram" || hasMoved())
        pool.derived.give(lowerCase(keyword), minis * weapon.keywords.valueOf(keyword),
                          weapon.name);
    }
    for (const auto& [keyword, key] : {std::pair("Blast", "blast"),
                                       {"Primitive", "primitive"},
                                       {"Immune: Deflect", "immune-deflect"},
                                       {"Suppressive", "suppressive"},
                                       {"Overwhelm", "overwhelm"}}) {
      if (weapon.keywords.contains(keyword)) pool.derived.give(key, "true", weapon.name);
    }
  }

  static void addExtraDice(ChosenWeapons& pool, const std::string& source, const AttackPool& more) {
    addDice(pool.dice, more, 1);
    pool.weapons.push_back({source, poolInWords(more)});
  }

  void addEffect(ChosenWeapons& pool, const Card& card, const CardEffect& effect,
                 int firing) const {
    for (const auto& [key, given] : effect.gives) {
      const std::string value = given == "minis" ? std::to_string(firing) : given;
      if (key == "dice") {
        addExtraDice(pool, card.name, parsePool(value));
      } else if (contains(tokenInputs, key) && encounter_.moment.followsOwnAttack) {
        continue;
      } else if (key == "upgrade") {
        upgrade(pool.dice, static_cast<int>(std::clamp<std::int64_t>(readInteger(value).value_or(0),
                                                                     0, AttackPool::maxDice)));
        pool.weapons.push_back({card.name, "upgrades up to " + value});
      } else if (findInput(attackerInputs(), key) != nullptr ||
                 findInput(lastingAttackerInputs(), key) != nullptr) {
        pool.derived.give(key, value, card.name);
      }
    }
  }

  const Encounter& encounter_;
  bool isFlipped_;
  std::string arc_;
  int targets_;
  const Unit& unit_;
  int distance_;  ///< 0 unless the attack is ranged.
  Derived own_;   ///< Whatever is fired.
  std::vector<Armed> armed_;
};

/// Die for die it is as strong, and it has as much of everything else.
bool isAsGood(const ChosenWeapons& one, const ChosenWeapons& other) {
  int lead = 0;
  for (const Colour colour : colours) {
    if ((lead += one.dice.dice[colour] - other.dice.dice[colour]) < 0) return false;
  }
  // These two can also do harm.
  for (const std::string key : {"primitive", "sniper-shot"}) {
    if (one.derived.inputs.get(key) != other.derived.inputs.get(key)) return false;
  }
  return std::ranges::all_of(other.derived.inputs, [&](const auto& input) {
    const std::string_view mine = one.derived.inputs.get(input.first);
    const auto number = readInteger(input.second);
    return number ? readInteger(mine).value_or(0) >= *number : mine == input.second;
  });
}

}  // namespace

Strings weaponsOutOfArc(const Encounter& encounter, const ChosenWeapons& pool) {
  if (encounter.attacker.value().onWeapons("Fixed") == 0) return {};
  return PoolFinder(encounter, 1, pool.holding.contains("flipped"), pool.arc).outOfArc;
}

std::vector<ChosenWeapons> poolsWorthTrying(const Encounter& encounter, int targets,
                                            std::string_view face) {
  const Unit& unit = encounter.attacker.value();
  const bool mayFlip = std::ranges::any_of(unit.cards, &Card::hasTwoFaces);
  const std::string arc(encounter.inputs.text("attacker-arc"));
  const Strings arcs = arc != "best"                 ? Strings{arc}
                       : unit.onWeapons("Fixed") > 0 ? Strings{"front", "side", "rear"}
                                                     : Strings{"front"};
  std::vector<ChosenWeapons> best;
  const auto consider = [&](ChosenWeapons pool) {
    if (std::ranges::any_of(best, [&](const ChosenWeapons& each) { return isAsGood(each, pool); }))
      return;
    std::erase_if(best, [&](const ChosenWeapons& each) { return isAsGood(pool, each); });
    best.push_back(std::move(pool));
  };
  for (const bool isFlipped : {false, true}) {
    if (face == "best" ? isFlipped && !mayFlip : isFlipped != (face == "true")) continue;
    for (const std::string& each : arcs) {
      for (ChosenWeapons& pool : PoolFinder(encounter, targets, isFlipped, each).all())
        consider(std::move(pool));
    }
  }
  return best;
}

}  // namespace oddsmith::legion
