#pragma once

#include <map>
#include <set>

#include "oddsmith/games/legion/rules/dice.hpp"
#include "oddsmith/model/settings.hpp"
#include "oddsmith/program/operators.hpp"
#include "oddsmith/support/files.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::legion {

/// By name, as printed. A value is a number, some text, or empty for a bare keyword.
struct Keywords : std::map<std::string, std::string> {
  /// Its X: 0 if it is absent, and 1 if it has none.
  int valueOf(const std::string& name) const;
  std::string textOf(const std::string& name) const { return contains(name) ? at(name) : ""; }
};

struct Weapon {
  static constexpr int farthest = 99;

  std::string name;
  Range range;  ///< 0 is melee.
  AttackPool dice;
  Keywords keywords;
  bool isHalfOfMelee = false;
  bool isForOne = false;  ///< Only one miniature may use it in an attack.
};

/// What a card's text gives, once in an attack, if every word of `when` holds.
struct CardEffect {
  Strings when;
  std::string weapon;  ///< That must be fired, if any.
  Settings gives;
};

/// What is not modelled or is disputed. It can change a figure only if every word of `when` holds.
struct Doubt {
  std::string reason;
  Strings when;
  std::string weapon;  ///< That must be fired, if any.
};

/// A word of a `when`, and whether it has "not" in front.
inline std::pair<std::string, bool> conditionIn(const std::string& typed) {
  constexpr std::string_view denial = "not ";
  const bool isDenied = typed.starts_with(denial);
  return {typed.substr(isDenied ? denial.size() : 0), isDenied};
}

/// What an upgrade asks of a unit, such as ("rank", "corps").
using Trait = std::pair<std::string, std::string>;

struct Requirement {
  enum class Join : std::uint8_t { All, Any, None };

  Join join = Join::All;
  std::vector<Requirement> parts;
  std::optional<Trait> trait;  ///< In place of any parts.

  bool isMetBy(const std::set<Trait>& traits) const;
  bool names(const Trait& wanted) const;
};

struct Card {
  enum class Type : std::uint8_t { Unit, Upgrade, Counterpart };
  enum class Use : std::uint8_t { Free, Exhaust, Expend };

  std::string id;
  std::string name;
  std::string title;
  std::string displayName;  ///< In Legion HQ's text exports.
  std::string ttsName;      ///< In its exports for Tabletop Simulator.
  Strings plainNames;       ///< All that it goes by, as `plainName` spells them.
  Type type = Type::Unit;
  std::string kind;  ///< A unit's type, or an upgrade's slot.
  Strings factions;  ///< Its own, then any that may hire it.
  int cost = 0;
  bool isUnreleased = false;
  bool isFromLegionHq = false;

  Strings slots;  ///< That it has or adds.
  std::set<Trait> traits;
  Requirement requirement;
  std::string newAffiliation;  ///< That it gives its unit, as a clan does.
  std::string counterpart;     ///< By id.
  Strings equipment;           ///< The cards that a unit must have, by id or by name.
  std::string rank;            ///< Of a unit, if its file says.

  int minis = 0;               ///< That it has or adds.
  int health = 0;              ///< Of each of those; 0 for the unit's.
  std::optional<int> courage;  ///< 0 stands for "-".
  Settings stats;              ///< A unit's die and surge charts, as inputs.

  Keywords keywords;
  std::vector<Weapon> weapons;
  std::optional<std::string> face;  ///< Of a double-sided card: the weapon that starts up.
  std::string sidearm;              ///< The kinds of attack in which it may use no other weapon.
  Use use = Use::Free;
  bool cycles = false;
  std::vector<CardEffect> effects;
  std::vector<Doubt> doubts;
  Strings faults;  ///< What its file should say of it, and does not. They are doubts too.

  bool isSpentByUse() const { return use != Use::Free; }
  bool hasTwoFaces() const;
  bool hasTokenNearLeader() const {
    return keywords.contains("Retinue") || keywords.contains("Mechanized Infantry");
  }

  std::string fullName() const { return title.empty() ? name : name + ", " + title; }
};

/// The cards of these files, by id. Later files win. Each file is JSON from Legion HQ or TOML.
using Cards = std::map<std::string, Card>;
std::shared_ptr<const Cards> loadCards(Files& files, const Strings& paths);

/// As `loadCards`, but a card that cannot be read is left out, and told to `onDamage`.
using DamageSink = std::function<void(const std::string& message)>;
Cards readCards(Files& files, const Strings& paths, const DamageSink& onDamage);

inline bool isOwnCardFile(const std::string& path) { return lowerCase(path).ends_with(".toml"); }

/// The file in ODDSMITH_CARDS, then these. Throws an `InputError` if there is none.
Strings cardPaths(const Files& files, const Strings& given);

}  // namespace oddsmith::legion
