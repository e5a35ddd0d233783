#include "oddsmith/games/d20/fight/actions.hpp"

#include <cmath>

namespace oddsmith::d20 {
namespace {

/// Has `act` record each group's action, and returns whether any was taken.
Value anyTaken(Recorder& trial, const OneOf& actors,
               const std::function<Value(const OneOf::Alike&)>& act) {
  const std::vector<OneOf::Alike> groups = actors.asActors();
  Value taken;
  trial.eitherOf(groups.size(), [&](std::size_t i) {
    if (groups[i].is->canAct(groups[i].turn)) taken = taken || act(groups[i]);
  });
  return taken;
}

/// Tells a line that starts with the names of two fighters.
void tellOfBoth(Recorder& trial, const OneOf& actors, const OneOf& others,
                std::string_view pattern) {
  const auto nameOf = [](const OneOf& some) {
    Recorder::List names;
    for (const auto& [fighter, when] : some) names.emplace_back(fighter->name, when);
    return names;
  };
  if (trial.isExplaining())
    trial.say(actors.any() && others.any(), pattern, {nameOf(actors), nameOf(others)});
}

}  // namespace

OneOf Actions::standing(Side side) const {
  OneOf all;
  for (Fighter& each : fighters_) {
    if (each.is->side == side) all.add(each, each.stands());
  }
  return all;
}

void Actions::recharge(const OneOf& actors) {
  const OneOf spent = actors.where([](const Fighter& each) {
    return each.is->area && each.is->area->recharge ? each.areaUses == 0 : false;
  });
  if (spent.empty()) return;
  const Value die = trial_.uniform(1, 6);
  for (const auto& [fighter, when] : spent) {
    const Value returns = when && die >= fighter->is->area.value().recharge.value();
    trial_.say(when, "A d6 shows {}, so its area attack {does not recharge|recharges}.",
               {die, returns});
    fighter->areaUses = max(fighter->areaUses, returns);
  }
}

Value Actions::heal(const OneOf& actors) {
  return anyTaken(trial_, actors.where([](const Fighter& each) { return each.heals > 0; }),
                  [&](const OneOf::Alike& healers) { return healOnce(healers); });
}

Value Actions::healOnce(const OneOf::Alike& healers) {
  const Creature::Healing& healing = healers.is->healing.value();
  const auto isUnder = [&](const Fighter& ally) {
    return ally.hp < std::llround(std::ceil(ally.is->hp * healing.below / 100));
  };
  const OneOf patient =
      standing(healers.is->side).where(isUnder).weakest().where(healers.members.any());
  if (patient.empty()) return false;
  const Value heals = patient.any();
  tellOfBoth(trial_, healers.members, patient, "{} heals {}.");
  const Value amount =
      trial_.narratingIf(heals, [&] { return max(dice::roll(trial_, healing.amount), 0); });
  const Value full = patient.valueOf([](const Fighter& ally) { return ally.is->hp; });
  patient.setHp(min(patient.valueOf(&Fighter::hp) + amount, full));
  for (const auto& [ally, when] : patient)
    trial_.say(when, "Healing {}: {}. {} has {} hp.",
               {healing.amount.text, amount, ally->name, ally->hp});
  for (const auto& [healer, when] : healers.members)
    healer->heals = deduct(healer->heals, when && heals);
  return heals;
}

Value Actions::useArea(const OneOf& actors) {
  return anyTaken(trial_, actors.where([](const Fighter& each) { return each.areaUses > 0; }),
                  [&](const OneOf::Alike& casters) { return blast(casters); });
}

Value Actions::blast(const OneOf::Alike& casters) {
  const Creature::Area& area = casters.is->area.value();
  const Value casts = casters.members.any();
  for (const auto& [caster, when] : casters.members) {
    trial_.say(when, "{} uses its area attack.", {caster->name});
    caster->areaUses = deduct(caster->areaUses, when);
  }
  std::optional<Damage> rolled;
  Value reached;
  Value dealt;
  for (const auto& [enemy, stands] : standing(otherThan(casters.is->side))) {
    OneOf victim;
    victim.add(*enemy, casts && stands && reached < area.targets);
    reached += stands;
    Value damage;
    for (const OneOf::Alike& saver : victim.asTargets(false)) {
      const Save& save = saveOf(area.hazard, saver);
      if (!rolled) rolled = trial_.narratingIf(casts, [&] { return save.rollDamage(trial_); });
      const Value when = saver.members.any();
      trial_.say(when, "{} makes a save.", {enemy->name});
      const Value taken = trial_.narratingIf(
          when, [&] { return save.taken(trial_, *rolled, save.succeeds(trial_)); });
      damage = select(when, taken, damage);
    }
    dealt += hurt(victim, damage, true);
  }
  credit(casters.members, dealt);
  return casts;
}

void Actions::attack(const OneOf& actors) {
  Value isOnceLeft = true;
  Value dealt;
  for (int number = 1;; ++number) {
    const OneOf attacking = actors.where(
        [&](const Fighter& each) { return number <= each.is->attacks ? each.stands() : false; });
    if (attacking.empty()) break;
    dealt += attackOnce(attacking, number, isOnceLeft);
  }
  credit(actors, dealt);
}

Value Actions::attackOnce(const OneOf& actors, int number, Value& isOnceLeft) {
  const OneOf targets = targetOf(actors);
  if (fighters_.size() > 2) tellOfBoth(trial_, actors, targets, "{} attacks {}.");
  const std::vector<OneOf::Alike> attackers = actors.asActors();
  const std::vector<OneOf::Alike> defenders = targets.asTargets(true);
  std::vector<Pairing> pairings;
  for (const OneOf::Alike& attacker : attackers) {
    for (const OneOf::Alike& defender : defenders) {
      if (attacker.is->side != defender.is->side)
        pairings.push_back({&attacker, &defender,
                            attackers.size() == 1
                                ? defender.members.any()
                                : attacker.members.any() && defender.members.any()});
    }
  }

  Value damage;
  Value landed;
  trial_.eitherOf(pairings.size(), [&](std::size_t i) {
    Pairing& each = pairings[i];
    each.blow = trial_.narratingIf(each.when, [&] { return blowOf(each, number, isOnceLeft); });
    damage = i == 0 ? each.blow.damage : select(each.when, each.blow.damage, damage);
    landed = i == 0 ? each.blow.landed : select(each.when, each.blow.landed, landed);
  });
  isOnceLeft = deduct(isOnceLeft, landed);
  const Value dealt = hurt(targets, damage, landed || damage > 0);
  counter(pairings, actors, targets);
  return dealt;
}

OneOf Actions::targetOf(const OneOf& actors) {
  OneOf targets;
  for (const Side side : {A, B}) {
    for (const Targeting rule : {Targeting::Weakest, Targeting::First, Targeting::Random}) {
      const OneOf aiming = actors.where(
          [&](const Fighter& each) { return each.is->side == side && each.is->targeting == rule; });
      if (aiming.empty()) continue;
      const OneOf enemies = standing(otherThan(side));
      const OneOf picked = rule == Targeting::Weakest ? enemies.weakest()
                           : rule == Targeting::First ? enemies.first()
                                                      : enemies.atRandom(trial_);
      for (const auto& [enemy, when] : picked.where(aiming.any())) targets.add(*enemy, when);
    }
  }
  return targets;
}

Blow Actions::blowOf(const Pairing& pairing, int number, Value isOnceLeft) {
  const Turn& turn = turnOf(*pairing.actors, *pairing.targets);
  const std::size_t strike = turn.strikeOf(number);
  const OnceATurn once = turn.once(isOnceLeft);
  const OneOf& members = pairing.targets->members;
  Target target = pairing.targets->is->target;
  target.armorClass =
      members.valueOf([](const Fighter& each) { return each.is->target.armorClass; });

  const Value hadReaction = members.valueOf(&Fighter::reaction);
  Value reaction = hadReaction;
  Blow blow =
      d20::attack(trial_, turn.strikes[strike].attacker, target, reaction, once,
                  chooserOf_ ? chooserOf_(*members.begin()->fighter, number, once) : Chooser());
  if (target.defenses.usesReaction()) members.where(pairing.when).set(&Fighter::reaction, reaction);

  if (const auto& rider = pairing.actors->is->riders.at(strike)) {
    trial_.say(blow.landed, "The hit forces a save.");
    const SaveResult save = trial_.narratingIf(
        blow.landed, [&] { return saveOf(*rider, *pairing.targets).roll(trial_); });
    blow.damage += select(blow.landed, save.damage, 0);
  }
  return blow;
}

void Actions::counter(const std::vector<Pairing>& pairings, const OneOf& actors,
                      const OneOf& targets) {
  const OneOf countering = targets.where([](const Fighter& each) {
    return each.is->target.defenses.mayCounter() ? each.stands() : false;
  });
  if (countering.empty()) return;
  const Value stands = countering.any();
  Value damage;
  trial_.eitherOf(pairings.size(), [&](std::size_t i) {
    const auto& [attackers, defenders, when, blow] = pairings[i];
    if (blow.counters.isAlways(0)) return;
    const Attacker& attacker = turnOf(*defenders, *attackers).strikes.front().attacker;
    const Target& target = attackers->is->target;
    const Blow& parried = blow;
    const Value countered = trial_.narratingIf(
        when && stands, [&] { return counterAttack(trial_, parried, attacker, target); });
    damage = pairings.size() == 1 ? countered : select(when, countered, damage);
  });
  countering.increase(&Fighter::dealt, hurt(actors.where(stands), damage, damage > 0));
}

Value Actions::hurt(const OneOf& victims, Value damage, Value isTold) {
  isHarmless_ = isHarmless_ && damage.isAlways(0);
  const Value taken = victims.hurt(damage);
  for (const auto& [victim, when] : trial_.isExplaining() ? victims : OneOf()) {
    const Value falls = fighters_.size() > 2 && !victim->stands();
    trial_.say(when && isTold && !falls, "{} has {} hp left.", {victim->name, victim->hp});
    trial_.say(when && falls, "{} falls.", {victim->name});
  }
  return taken;
}

/// Where any turn may be anyone's, one sum a round takes far fewer gates than one a turn.
void Actions::credit(const OneOf& actors, Value dealt) {
  if (actors.size() > 1 && trial_.isFor(Recorder::Use::Simulating)) {
    actors.set(&Fighter::dealtInTurn, dealt);
  } else {
    actors.increase(&Fighter::dealt, dealt);
  }
}

const Turn& Actions::turnOf(const OneOf::Alike& actors, const OneOf::Alike& targets) {
  const std::tuple key{actors.is, actors.turn, targets.is, targets.turn};
  if (!turns_.contains(key))
    turns_.emplace(key, actors.is->turnAgainst(*targets.is, actors.turn, targets.turn));
  return turns_.at(key);
}

const Save& Actions::saveOf(const Creature::Hazard& hazard, const OneOf::Alike& savers) {
  const std::tuple key{&hazard, savers.is, savers.turn};
  if (!saves_.contains(key)) saves_.emplace(key, savers.is->saveAgainst(hazard, savers.turn));
  return saves_.at(key);
}

}  // namespace oddsmith::d20
