#pragma once

#include "oddsmith/games/legion/cards/names.hpp"

namespace oddsmith::legion {

/// How much of a fight a question covers.
enum class Span : std::uint8_t { OneAttack, Volley, Rounds };

/// A unit's card and its upgrades. The cards must outlive it.
struct Unit {
  static constexpr std::size_t mostCards = 20;

  std::vector<const Card*> cards;  ///< Its own first.

  /// Reads "Stormtroopers + DLT-19 Stormtrooper". No unknown or ambiguous name is passed over.
  static Unit named(const Cards& all, std::string_view text);

  /// As `named`, for a unit that is still being built and may have none yet.
  static Unit withAnyMiniatures(const Cards& all, std::string_view text);

  const Card& card() const { return *cards.front(); }
  std::string name() const;

  /// What `named` reads back: the name, with an id wherever that would be ambiguous.
  std::string text(const Cards& all) const;

  int points() const;
  int minis() const;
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
  bool sprays() const;
  bool has(const std::string& keyword) const { return valueOf(keyword) > 0; }

  /// Each card that could change the odds in a way that is not modelled or is disputed, and how.
  std::vector<Strings> unmodelled(Span span = Span::OneAttack) const;
};

}  // namespace oddsmith::legion
