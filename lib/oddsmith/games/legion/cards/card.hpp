#pragma once

#include <map>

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
  std::string name;
  Range range;  ///< 0 is melee.
  Pool dice;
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

struct Card {
  enum class Type : std::uint8_t { Unit, Upgrade, Counterpart };

  std::string id;
  std::string name;
  std::string title;
  Strings otherNames;
  Type type = Type::Unit;
  std::string kind;  ///< A unit's type, or an upgrade's slot.
  std::string faction;
  std::string requirements;  ///< Only for telling cards of one name apart.
  int cost = 0;
  Strings slots;

  int minis = 0;   ///< That it has or adds.
  int health = 0;  ///< Of each of those; 0 for the unit's.
  int courage = 0;
  Settings stats;  ///< A unit's die and surge charts, as inputs.

  Keywords keywords;
  std::vector<Weapon> weapons;
  std::optional<std::string> face;  ///< Of a double-sided card: the weapon that starts up.
  std::string sidearm;              ///< The kinds of attack in which it may use no other weapon.
  bool isSpent = false;             ///< By exhausting or expending it.
  std::vector<CardEffect> effects;
  Strings doubts;  ///< What is not modelled, or is disputed.

  std::string fullName() const { return title.empty() ? name : name + ", " + title; }
};

/// The cards of these files, by id. Later files win. Each file is JSON from Legion HQ or TOML.
using Cards = std::map<std::string, Card>;
std::shared_ptr<const Cards> loadCards(Files& files, const Strings& paths);

}  // namespace oddsmith::legion
