#include "oddsmith/games/d20/attack.hpp"

namespace oddsmith::d20 {
namespace {

/// Whether the target makes use of an action for which the `occasion` has come.
Value uses(Recorder& trial, const Defenses& defenses, Action action, Value occasion,
           Value& reaction) {
  if (!defenses.rules.actions[action].usesReaction) return occasion;
  const std::string name(actionNames[action]);
  trial.say(occasion && !reaction, "No {}: the reaction is already spent.", {name});
  const Value used = take(reaction, occasion);
  trial.say(used, "The defender spends its reaction to {}.", {name});
  return used;
}

/// Whether a dodge or a parry avoids the attack.
Value avoid(Recorder& trial, const Defenses& defenses, Action action, Value hit, Value total,
            Value& reaction) {
  if (!defenses.reactsWith(action)) return false;
  const std::string name(actionNames[action]);
  const Value needed = total + (defenses.rules.actions[action].dcBonus - defenses.dex);
  const Value worthTrying = hit && needed <= defenses.reactionDie;
  trial.say(hit && !worthTrying, "No {} roll could reach {}, so none is tried.",
            {name, needed + defenses.dex});
  const Value die = trial.uniform(1, defenses.reactionDie);
  const Value succeeds = die >= needed;
  const Value tries = uses(trial, defenses, action, worthTrying, reaction);
  trial.say(tries, "The {} roll is {} with DEX {}: {} against {}. It {fails|succeeds}.",
            {name, die, Value(defenses.dex), die + defenses.dex, needed + defenses.dex, succeeds});
  return tries && succeeds;
}

/// Whether the target wants to dodge this hit, and whether to parry it. It has seen the attack's
/// total and whether that is a crit, but not the damage.
std::pair<Value, Value> wantedReactions(Recorder& trial, const Defenses& defenses,
                                        const Chooser& chooser, Value hit, Value total, Value crit,
                                        Value reaction) {
  if (!defenses.picksBest) return {hit, hit};
  const auto isOpen = [&](Action action) {
    return defenses.reactsWith(action) &&
           (reaction || !defenses.rules.actions[action].usesReaction);
  };
  Recorder::Situation situation{};
  if (trial.isAdvising()) {
    situation.variables = chooser.sees;
    situation.variables.push_back({{"total"}, {total}});
    situation.variables.push_back({{"crit", Display::Kind::Word, {"no", "yes"}}, {crit}});
  }
  const Value chosen = trial.narratingIf(hit && (isOpen(Dodge) || isOpen(Parry)), [&] {
    return trial
        .choose(
            {{chooser.name, Display::Kind::Word, {"none", "dodge", "parry"}}, chooser.isOpponent},
            {.bounds = {{0, 2}}, .allowed = {true, isOpen(Dodge), isOpen(Parry)}}, situation)
        .front();
  });
  return {chosen == 1, chosen == 2};
}

Value resisted(Recorder& trial, const Damage& damage, const Target& target) {
  Value total;
  for (const auto& [type, sum] : damage.byType(target.resistances))
    total += target.resistances.apply(trial, type, sum);
  return total;
}

Value rollDamage(Recorder& trial, const Attacker& attacker, const Target& target, Value crit,
                 const OnceATurn& once) {
  const std::string usual = firstTypeOf(attacker.damage);
  Damage damage;
  damage.add(trial, attacker.damage, usual, true, crit);
  if (attacker.critDamage) {
    trial.say(crit, "The crit adds {}.", {attacker.critDamage->text});
    damage.add(trial, *attacker.critDamage, usual, crit);
  }
  if (!once.isLeft.isAlways(0)) {
    trial.say(once.isLeft, "The first hit of the turn adds {}.", {once.damage->text});
    damage.add(trial, *once.damage, usual, once.isLeft, crit);
  }
  const Value hasMore = once.isLeft || (crit && attacker.critDamage.has_value());
  trial.say(true, "Damage {}{| and that}{|, with the dice twice}: {}.",
            {attacker.damage.text, hasMore, crit, damage.total()});
  return resisted(trial, damage, target);
}

Value rollMissDamage(Recorder& trial, const Attacker& attacker, const Target& target) {
  Damage damage;
  damage.add(trial, attacker.missDamage.value(), firstTypeOf(attacker.damage));
  trial.say(true, "Even a miss deals {}.", {damage.total()});
  return resisted(trial, damage, target);
}

void block(Recorder& trial, const Defenses& defenses, Blow& blow, Value& reaction) {
  if (!defenses.blocks) return;
  const Value blocked = uses(trial, defenses, Block, blow.landed, reaction);
  const Value left =
      deduct(scaled(blow.damage, 1 - defenses.rules.blockReduction), defenses.shield);
  const bool blocksEveryHit = !defenses.rules.actions[Block].usesReaction;
  const Value taken = blocksEveryHit ? left : select(blocked, left, blow.damage);
  blow.prevented = deduct(blow.damage, taken);
  trial.say(blocked, "A block with shield {} leaves {} and prevents {}.",
            {Value(defenses.shield), taken, blow.prevented});
  blow.damage = taken;
  blow.counters = blow.counters || (blocked && defenses.counters(Block));
}

}  // namespace

Blow attack(Recorder& trial, const Attacker& attacker, const Target& target, Value& reaction,
            const OnceATurn& once, const Chooser& chooser) {
  // 1. Cancellation.
  if (attacker.modifiers.has(Effect::Cancellation)) {
    trial.say(true, "Cancelled by {}.", {listed(attacker.modifiers.namesOf(Effect::Cancellation))});
    return {};
  }

  // 2. The attack roll. A natural 1 never hits, and a natural 20 always does.
  const Modifiers::Result rolled = attacker.modifiers.roll(trial);
  const Value leastHit = max(2, min(20, target.armorClass - rolled.bonus));
  const Value hit = rolled.natural >= leastHit;
  const bool isAlwaysCrit = attacker.modifiers.has(Effect::Crit);
  const Value critical = isAlwaysCrit ? hit : rolled.natural >= max(leastHit, attacker.critMin);
  trial.say(hit && isAlwaysCrit, "Any hit is a crit, from {}.",
            {listed(attacker.modifiers.namesOf(Effect::Crit))});
  trial.say(true, "Against AC {}, that is {a miss|a hit|a crit}.",
            {target.armorClass, hit + critical});

  // 3. Dodge or parry.
  const Defenses defenses =
      attacker.modifiers.has(Effect::NoDefense) ? Defenses() : target.defenses;
  const Value total = defenses.picksBest ? select(hit, rolled.total(), 0) : rolled.total();
  const auto [dodges, parries] =
      wantedReactions(trial, defenses, chooser, hit, total, critical, reaction);
  const Value dodged = avoid(trial, defenses, Dodge, dodges, total, reaction);
  const Value parried = avoid(trial, defenses, Parry, parries, total, reaction);
  Blow blow{.avoided = dodged || parried};
  blow.landed = deduct(hit, blow.avoided);
  blow.crit = blow.landed && critical;
  blow.counters = (dodged && defenses.counters(Dodge)) || (parried && defenses.counters(Parry));
  blow.outcome =
      select(blow.landed, Hit + blow.crit, select(dodged, Dodged, select(parried, Parried, Miss)));

  // 4. Damage.
  const Value damage = trial.narratingIf(
      blow.landed, [&] { return rollDamage(trial, attacker, target, critical, once); });
  blow.damage = select(blow.landed, damage, 0);

  // 5. Block.
  block(trial, defenses, blow, reaction);

  if (attacker.missDamage)
    blow.damage += select(
        hit, 0, trial.narratingIf(!hit, [&] { return rollMissDamage(trial, attacker, target); }));
  return blow;
}

Blow attackUndefended(Recorder& trial, const Attacker& attacker, Target target,
                      const OnceATurn& once) {
  target.defenses = {};
  Value reaction = false;
  return attack(trial, attacker, target, reaction, once);
}

Value counterAttack(Recorder& trial, const Blow& blow, const Attacker& attacker,
                    const Target& target) {
  if (blow.counters.isAlways(0)) return 0;
  trial.say(blow.counters, "The defender counter-attacks.");
  const Blow counter =
      trial.narratingIf(blow.counters, [&] { return attackUndefended(trial, attacker, target); });
  return select(blow.counters, counter.damage, 0);
}

}  // namespace oddsmith::d20
