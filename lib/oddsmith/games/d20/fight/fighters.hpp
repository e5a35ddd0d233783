#pragma once

#include "oddsmith/games/d20/fight/creature.hpp"

namespace oddsmith::d20 {

/// One creature as the fight goes on.
struct Fighter {
  const Creature* is;
  std::string name;
  Value hp = is->hp;
  Value reaction = true;
  Value heals{};
  Value areaUses{};
  Value dealt{};        ///< The hit points that it has taken from enemies.
  Value dealtInTurn{};  ///< Those of this round's turn, if they are not yet among them.
  Value hasActed{};     ///< Its first turn is over.

  /// Hit points that are known to be above 0, though their range does not show it.
  Value hpWhileStanding{};

  Value stands() const { return hp.isSameAs(hpWhileStanding) ? true : hp > 0; }
};

/// Some fighters, of which each trial means one at most: the one whose turn it is, or its target.
class OneOf {
 public:
  struct Member {
    Fighter* fighter;
    Value when;
  };

  /// Those that the rules treat alike.
  struct Alike;

  /// One that is never meant is left out.
  void add(Fighter& fighter, Value when);

  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }
  std::size_t size() const { return members_.size(); }
  bool empty() const { return members_.empty(); }

  /// Whether one is meant.
  Value any() const;

  /// Of the one that is meant. If none is, it is that of some member.
  Value valueOf(const std::function<Value(const Fighter&)>& property) const;

  /// The same fighters, each only where it passes the test.
  OneOf where(const std::function<Value(const Fighter&)>& test) const;
  OneOf where(Value holds) const {
    return where([&](const Fighter& /*fighter*/) { return holds; });
  }

  /// Changes that of the one that is meant.
  void set(Value Fighter::*member, Value value) const;
  void setHp(Value hp) const;
  void increase(Value Fighter::*member, Value amount) const;

  /// Takes hit points from the one that is meant, and returns how many it had to lose.
  Value hurt(Value damage) const;

  /// By their creatures, as those whose turn it is.
  std::vector<Alike> asActors() const;

  /// By `likeness`, or by their creatures, and by how far they are with their first turns.
  std::vector<Alike> asTargets(bool byLikeness) const;

  // Of fighters that are each a candidate where their `when` holds, these pick one.

  OneOf first() const;

  /// The first with the fewest hit points.
  OneOf weakest() const;
  OneOf atRandom(Recorder& trial) const;

 private:
  std::vector<Member> members_;
};

struct OneOf::Alike {
  const Creature* is;
  FirstTurn turn;
  OneOf members;
};

}  // namespace oddsmith::d20
