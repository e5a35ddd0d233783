#pragma once

#include "oddsmith/games/legion/cards/card_attack.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {

/// Which round it is, as far as cards that are used once, or every other time, can tell.
enum RoundKind : std::uint8_t { FirstRound, EvenRound, OddRound };

/// One attack of a volley. With named units, its dice can depend on the round and on how many
/// miniatures still stand.
class Shot {
 public:
  Shot(const Inputs& volley, Inputs own, bool isFirst, Files& files);

  void choosePools(const Solver& solver);

  const Inputs& typed() const { return typed_; }

  /// As it is made in a round of this kind, on the unit as it was before the volley.
  const CardAttack& in(RoundKind round) const;
  /// As `CardAttack::fromCards`. What differs from one round or loss to the next has no value.
  Settings fromCards() const;

  bool dependsOnRound() const { return forms_.back().round != FirstRound; }

  void fire(Recorder& trial, VolleyTarget& target, Value round, Play play,
            const Solver& solver) const;

 private:
  struct Form {
    RoundKind round;
    std::optional<int> standing;
    CardAttack attack;
  };

  Inputs typed_;
  std::vector<Form> forms_;
};

}  // namespace oddsmith::legion
