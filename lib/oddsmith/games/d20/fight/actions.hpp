#pragma once

#include <map>

#include "oddsmith/games/d20/fight/fighters.hpp"

namespace oddsmith::d20 {

/// What a creature can do with its turn. Each action takes the fighters whose turn it may be, and
/// rolls once for them all, so a turn costs little more for being anyone's.
class Actions {
 public:
  /// For a target that picks its best reaction, at the attack of this number in a turn.
  using ChooserOf = std::function<Chooser(const Fighter& target, int attack, const OnceATurn&)>;

  Actions(Recorder& trial, std::vector<Fighter>& fighters, ChooserOf chooserOf)
      : trial_(trial), fighters_(fighters), chooserOf_(std::move(chooserOf)) {}

  void recharge(const OneOf& actors);

  // These two return whether the actor spends its turn in that way.
  Value heal(const OneOf& actors);
  Value useArea(const OneOf& actors);

  void attack(const OneOf& actors);

  /// Each as a candidate while it stands.
  OneOf standing(Side side) const;

  /// Whether nothing so far can do any harm.
  bool isHarmless() const { return isHarmless_; }

 private:
  /// One way that an attack can be: who makes it on whom.
  struct Pairing {
    const OneOf::Alike* actors;
    const OneOf::Alike* targets;
    Value when;
    Blow blow{};
  };

  Value healOnce(const OneOf::Alike& healers);
  Value blast(const OneOf::Alike& casters);
  Value attackOnce(const OneOf& actors, int number, Value& isOnceLeft);
  OneOf targetOf(const OneOf& actors);
  Blow blowOf(const Pairing& pairing, int number, Value isOnceLeft);
  void counter(const std::vector<Pairing>& pairings, const OneOf& actors, const OneOf& targets);
  Value hurt(const OneOf& victims, Value damage, Value isTold);
  void credit(const OneOf& actors, Value dealt);
  const Turn& turnOf(const OneOf::Alike& actors, const OneOf::Alike& targets);
  const Save& saveOf(const Creature::Hazard& hazard, const OneOf::Alike& savers);

  Recorder& trial_;
  std::vector<Fighter>& fighters_;
  ChooserOf chooserOf_;
  bool isHarmless_ = true;

  // Reading these from the inputs takes longer than recording them.
  std::map<std::tuple<const Creature*, FirstTurn, const Creature*, FirstTurn>, Turn> turns_;
  std::map<std::tuple<const Creature::Hazard*, const Creature*, FirstTurn>, Save> saves_;
};

}  // namespace oddsmith::d20
