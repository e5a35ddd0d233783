#pragma once

#include "oddsmith/games/legion/cards/card_attack.hpp"
#include "oddsmith/games/legion/rules/volley.hpp"

namespace oddsmith::legion {

/// Which round it is, as far as cards that are used once, or every other time, can tell.
enum RoundKind : std::uint8_t { FirstRound, EvenRound, OddRound };

/// One unit's part in a volley: an attack, or all those of an activation. With named units, its
/// dice can depend on the round and on how many miniatures still stand.
class Shot {
 public:
  /// What a unit does with the action that it does not attack with.
  enum class Tactic : std::uint8_t { KeepsStance, Recovers, AttacksTwice };

  /// Is told of each attack that may be made, and of the condition under which it is.
  using Observer = std::function<void(Value isMade, const Strike&, const Damage&)>;

  /// `given` has the table of `namedAttackInputs` or `encounterInputs`.
  Shot(const Inputs& given, Span span, bool isFirst, Files& files);

  void choosePools(const Solver& solver);

  /// Takes the tactic with the lowest cost. `cost` is called while each in turn is the shot's own.
  void chooseTactic(const std::function<double()>& cost, const Solver& solver);

  Tactic tactic() const { return plan().tactic; }
  int attackCount() const { return plan().attacks; }

  /// Its first attack, or any that follows it, in a round of this kind and on the unit as it was
  /// before the volley.
  const CardAttack& in(RoundKind round, bool isFollowUp = false) const;

  /// As `CardAttack::fromCards`. What differs from one round or loss to the next has no value.
  Settings fromCards() const;

  /// Adds what its cards give, and its tactic. `name` tells one shot of several apart.
  void describe(Description& description, const std::string& name) const;

  bool dependsOnRound() const { return plan().forms.back().round != FirstRound; }

  void fire(Recorder& trial, VolleyTarget& target, Value round, Play play, const Solver& solver,
            const Observer& observe = {}) const;

 private:
  struct Form {
    RoundKind round;
    bool isFollowUp;
    std::optional<int> standing;
    CardAttack attack;
  };

  struct Plan {
    Tactic tactic;
    int attacks;
    std::vector<Form> forms;
  };

  const Plan& plan() const { return plans_[chosen_]; }
  Moment momentOf(Tactic tactic, RoundKind round, bool isFollowUp) const;
  void addForms(Plan& plan, const Inputs& given, Files& files) const;
  double woundsInLaterRounds(const Solver& solver) const;

  /// The attacks that it may come to, each with the condition under which it does.
  std::vector<std::pair<const CardAttack*, Value>> attacksOn(const VolleyTarget& target,
                                                             Value round, bool isFollowUp) const;

  Span span_;
  bool isFirst_;
  std::vector<Plan> plans_;
  std::size_t chosen_ = 0;
};

}  // namespace oddsmith::legion
