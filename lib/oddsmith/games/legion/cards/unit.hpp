#pragma once

#include "oddsmith/games/legion/cards/names.hpp"

namespace oddsmith::legion {

/// A unit's card and its upgrades. The cards must outlive it.
struct Unit {
  static constexpr std::size_t mostCards = 20;

  std::vector<const Card*> cards;  ///< Those that work, its own first.
  Settings state;                  ///< As typed, by the table of `unitStateInputs`.

  // What `suffer` has done to it.
  std::vector<const Card*> lostCards;
  std::vector<const Card*> fallen;  ///< The card of each miniature.
  int woundTokens = 0;

  /// Reads "Stormtroopers + DLT-19 Stormtrooper {aim=1}". No unknown or ambiguous name is passed
  /// over.
  static Unit named(const Cards& all, std::string_view text);

  /// As `named`, for a unit that is still being built and may have none yet.
  static Unit withAnyMiniatures(const Cards& all, std::string_view text);

  const Card& card() const { return *cards.front(); }
  std::string name() const;

  /// What `named` reads back: the name, with an id wherever that would be ambiguous.
  std::string text(const Cards& all) const;

  int points() const;
  int minis() const;

  /// The card of each miniature that stands, in the order in which they fall: those of the unit's
  /// own card, then those that bring no weapon, then the cheapest; a Leader's is the last.
  std::vector<const Card*> miniatures() const;
  int healthOf(const Card& miniature) const {
    return miniature.health != 0 ? miniature.health : card().health;
  }
  int woundsLeft() const;

  /// Takes off miniatures, and then deals it wounds. A card goes with its last miniature. The unit
  /// keeps one in any case, and this returns false if it should not have.
  bool suffer(int losses, int wounds);

  bool isLiving() const { return !isVehicle() && !card().kind.ends_with("droid trooper"); }
  bool sharesTokens() const { return card().kind == "clone trooper" && !has("We're Not Regs"); }
  bool isVehicle() const { return card().kind.ends_with("vehicle"); }
  bool canBeSuppressed() const { return !isVehicle() && card().courage != 0; }

  /// Adds those of the cards that it must have which it does not yet.
  void addCompulsoryCards(const Cards& all);

  int slotsFor(const std::string& kind) const;

  /// Whether it has the slot, be it filled, and meets the card's requirements.
  bool mayTake(const Card& upgrade) const;
  bool isMadeFor(const Card& upgrade) const {
    return upgrade.requirement.names({"cardName", card().name});
  }

  /// The last of its cards in the upgrade's slot, if that slot is full. Otherwise it is null.
  const Card* displacedBy(const Card& upgrade) const;

  /// Tells upgrades of one name apart.
  void preferFitting(Candidates& upgrades) const;

  /// The keyword's X, added up over its cards.
  int valueOf(const std::string& keyword) const;
  /// The highest X of a keyword on any of its weapons.
  int onWeapons(const std::string& keyword) const;
  bool has(const std::string& keyword) const { return valueOf(keyword) > 0; }
};

}  // namespace oddsmith::legion
