#include "oddsmith/games/d20/fight/fighters.hpp"

#include <span>

#include "oddsmith/dice/chance.hpp"

namespace oddsmith::d20 {
namespace {

void file(std::vector<OneOf::Alike>& groups, Fighter& fighter, Value when, FirstTurn turn,
          bool byLikeness) {
  if (when.isAlways(0)) return;
  const Creature* is = fighter.is;
  const auto group = std::ranges::find_if(groups, [&](const OneOf::Alike& each) {
    return each.turn == turn && each.is->side == is->side &&
           (byLikeness ? each.is->likeness == is->likeness : each.is == is);
  });
  (group != groups.end() ? *group : groups.emplace_back(OneOf::Alike{is, turn}))
      .members.add(fighter, when);
}

}  // namespace

void OneOf::add(Fighter& fighter, Value when) {
  if (when.isAlways(0)) return;
  const auto known = std::ranges::find(members_, &fighter, &Member::fighter);
  if (known == members_.end()) return members_.push_back({&fighter, when});
  known->when = known->when || when;
}

Value OneOf::any() const {
  Value found;
  for (const Member& each : members_) found = found || each.when;
  return found;
}

Value OneOf::valueOf(const std::function<Value(const Fighter&)>& property) const {
  Value value = property(*members_.at(0).fighter);
  for (const auto& [fighter, when] : std::span(members_).subspan(1))
    value = select(when, property(*fighter), value);
  return value;
}

OneOf OneOf::where(const std::function<Value(const Fighter&)>& test) const {
  OneOf passing;
  for (const auto& [fighter, when] : members_) passing.add(*fighter, when && test(*fighter));
  return passing;
}

void OneOf::set(Value Fighter::*member, Value value) const {
  for (const auto& [fighter, when] : members_)
    fighter->*member = select(when, value, fighter->*member);
}

void OneOf::setHp(Value hp) const {
  for (const auto& [fighter, when] : members_)
    fighter->hp = within(select(when, hp, fighter->hp), 0, fighter->is->hp);
}

void OneOf::increase(Value Fighter::*member, Value amount) const {
  for (const auto& [fighter, when] : members_) fighter->*member += select(when, amount, 0);
}

Value OneOf::hurt(Value damage) const {
  if (members_.empty() || damage.isAlways(0)) return 0;
  const Value before = valueOf(&Fighter::hp);
  damage = select(any(), damage, 0);
  const Value after = deduct(before, damage);
  // A lone member needs no second selection, since the damage is 0 where it is not meant.
  OneOf changed = *this;
  if (members_.size() == 1) changed.members_.front().when = true;
  changed.setHp(after);
  return min(before, damage);
}

std::vector<OneOf::Alike> OneOf::asActors() const {
  std::vector<Alike> groups;
  for (const auto& [fighter, when] : members_)
    file(groups, *fighter, when, fighter->hasActed.isAlways(1) ? FirstTurn::Over : FirstTurn::Under,
         false);
  return groups;
}

std::vector<OneOf::Alike> OneOf::asTargets(bool byLikeness) const {
  std::vector<Alike> groups;
  for (const auto& [fighter, when] : members_) {
    const Value isOver = fighter->is->changesAfter(FirstTurn::Ahead) ? fighter->hasActed : true;
    file(groups, *fighter, when && !isOver, FirstTurn::Ahead, byLikeness);
    file(groups, *fighter, when && isOver, FirstTurn::Over, byLikeness);
  }
  return groups;
}

OneOf OneOf::first() const {
  OneOf picked;
  Value found;
  for (const auto& [fighter, when] : members_) {
    picked.add(*fighter, when && !found);
    found = found || when;
  }
  return picked;
}

OneOf OneOf::weakest() const {
  // Each that is weaker than all before it leads, and the last to lead is the one.
  OneOf leaders;
  Value found;
  Value fewest;
  for (const auto& [fighter, when] : members_) {
    const Value leads = when && (!found || fighter->hp < fewest);
    fewest = leaders.empty() ? fighter->hp : select(leads, fighter->hp, fewest);
    leaders.add(*fighter, leads);
    found = found || when;
  }
  std::ranges::reverse(leaders.members_);
  OneOf picked = leaders.first();
  std::ranges::reverse(picked.members_);
  return picked;
}

OneOf OneOf::atRandom(Recorder& trial) const {
  Value count;
  for (const Member& each : members_) count += each.when;
  const Value wanted = dice::rollBelow(trial, max(count, 1));
  OneOf picked;
  Value before;
  for (const auto& [fighter, when] : members_) {
    picked.add(*fighter, when && before == wanted);
    before += when;
  }
  return picked;
}

}  // namespace oddsmith::d20
