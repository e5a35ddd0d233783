#include "oddsmith/games/legion/rules/steps_4_to_6.hpp"

#include "oddsmith/games/legion/rules/defense_roll.hpp"
#include "oddsmith/games/legion/rules/steps_7_to_9.hpp"

namespace oddsmith::legion {
namespace {

constexpr int heavyCover = 2;
constexpr int backupHits = 2;
constexpr int barrierHits = 2;

// --- Step 4: apply cover ---

Results applyCover(Recorder& trial, const Attack& attack, Results dice) {
  trial.say(true, "# Cover");
  trial.say(attack.defender.duckAndCover, "Duck and Cover takes a suppression token.");
  const Value level = coverLevel(attack);
  Value coverDice = select(level > 0, dice.hits, 0);
  trial.say(coverDice > 0, "The defender has {no|light|heavy} cover against {hit}.",
            {level, coverDice});
  const Value free = take(coverDice, attack.defender.lowProfile);
  trial.say(free, "Low Profile makes one die a block without rolling.");

  const Rolled rolled = trial.roll(defenseDie(attack.defender.dugIn ? Red : White), coverDice);
  const Value inHeavy = rolled.count({face::block, face::surge});
  const Value inLight = rolled.count({face::block});
  const Value cancelled = free + select(level == heavyCover, inHeavy, inLight);
  trial.say(cancelled > 0, "Cover cancels {hit}.", {cancelled});
  dice.hits = deduct(dice.hits, cancelled);
  return dice;
}

// --- Step 5: spend dodge tokens ---

Results dodge(Recorder& trial, const Attack& attack, Results dice, Value tokens) {
  trial.say(true, "# Dodge");
  const Value crits = attack.defender.outmaneuver ? take(dice.crits, tokens) : 0;
  const Value hits = take(dice.hits, deduct(tokens, crits));
  trial.say(tokens > 0, "Spend {dodge token} to cancel {crit,hit}.", {tokens, crits, hits});
  return dice;
}

// --- Step 6: modify attack dice ---

Results applyRam(Recorder& trial, const Attacker& attacker, Results dice) {
  const int ram = std::min(attacker.ram, attacker.pool.size());
  const Value blanks = take(dice.blanks, ram);
  const Value hits = take(dice.hits, deduct(ram, blanks));
  trial.say(blanks + hits > 0, "Ram turns {blank,hit} into {crit}.", {blanks, hits, blanks + hits});
  dice.crits += blanks + hits;
  return dice;
}

Results applyArmor(Recorder& trial, const Attack& attack, Results dice) {
  if (attack.defender.armor == 0) return dice;
  const Value impacts = take(dice.hits, attack.attacker.impact);
  trial.say(impacts > 0, "Impact turns {hit} into {crit}.", {impacts, impacts});
  dice.crits += impacts;
  if (attack.attacker.primitive) {
    trial.say(dice.crits > 0, "Primitive turns {crit} into {hit}.", {dice.crits, dice.crits});
    dice.hits += dice.crits;
    dice.crits = 0;
  }
  const Value cancelled = take(dice.hits, attack.defender.armor);
  trial.say(cancelled > 0, "Armor cancels {hit}.", {cancelled});
  return dice;
}

/// It cancels 1 crit or 2 hits: the hits, if it has no crit or the Guardian would leave both.
Results applyForceBarrier(Recorder& trial, Value isReady, Value guardable, Results dice) {
  const Value takesHits = dice.crits == 0 || dice.hits >= guardable + barrierHits;
  const Value hits = take(dice.hits, select(isReady && takesHits, barrierHits, 0));
  const Value crits = take(dice.crits, isReady && !takesHits);
  trial.say(crits + hits > 0, "Force Barrier cancels {crit,hit}.", {crits, hits});
  return dice;
}

/// Where the attack dice end up in step 6.
struct Aftermath {
  Results dice;
  Value shields;  ///< That are left.
  Value guarded;  ///< Hits that the Guardian takes.
  Value barrier;  ///< Whether it is still ready.

  Value results() const { return dice.hits + dice.crits; }
  Value isAsGoodAs(const Aftermath& other) const {
    return results() == other.results() && shields == other.shields && guarded == other.guarded &&
           barrier == other.barrier;
  }
};

Aftermath modifyDice(Recorder& trial, const Attack& attack, Results dice) {
  trial.say(true, "# Modify attack dice");
  Value shields = attack.tokens.shields;
  const Value putOut = take(shields, min(attack.attacker.ion, dice.hits + dice.crits));
  trial.say(putOut > 0, "Ion puts out {shield}.", {putOut});

  dice = applyRam(trial, attack.attacker, dice);
  dice = applyArmor(trial, attack, dice);

  const Value backedUp = take(dice.hits, attack.defender.backup ? backupHits : 0);
  trial.say(backedUp > 0, "Backup cancels {hit}.", {backedUp});

  const Value guardable = select(attack.tokens.canGuard, attack.defender.guardian.hits, 0);
  Value barrier = attack.tokens.barrier;
  if (attack.isRanged() && !barrier.isAlways(0)) {
    const Value isUsed = barrier && dice.hits + dice.crits > 0;
    dice = applyForceBarrier(trial, isUsed, guardable, dice);
    barrier = barrier && !isUsed;
  }

  if (attack.isRanged()) {
    const Value crits = take(dice.crits, shields);
    const Value hits = take(dice.hits, deduct(shields, crits));
    trial.say(crits + hits > 0, "Spend {shield} to cancel {crit,hit}.",
              {crits + hits, crits, hits});
    shields = deduct(shields, crits + hits);
  }

  const Value guarded = take(dice.hits, guardable);
  trial.say(guarded > 0, "The Guardian takes {hit}.", {guarded});
  trial.say(dice.hits + dice.crits > 0, "That leaves {crit,hit}.", {dice.crits, dice.hits});
  return {dice, shields, guarded, barrier};
}

/// Best play keeps the Pierce that the defender's own dice could use. Simple play keeps none.
Value pierceKeptFromGuardian(const Attack& attack, const Incoming& incoming) {
  if (attack.attacker.play == Play::Simple) return 0;
  const Value dice = defenseDiceCount(attack, incoming.results);
  const Value isFelt = dice > 0 && pierceFaced(attack, incoming.pierce) > 0;
  return select(isFelt, dice + attack.defender.impervious, 0);
}

/// Returns the Guardian's wounds, and takes the Pierce that is spent on it from `incoming`.
Value rollForGuardian(Recorder& trial, const Attack& attack, Value hits, Incoming& incoming) {
  trial.say(true, "# Guardian");
  const Guardian& guardian = attack.defender.guardian;
  const DefensePool pool{.red = guardian.die == Red ? hits : 0,
                         .white = guardian.die == White ? hits : 0,
                         .chart = guardian.chart};
  Value blocks = rollDefense(trial, pool).blocks;

  const Value spare =
      guardian.immunePierce ? 0 : deduct(incoming.pierce, pierceKeptFromGuardian(attack, incoming));
  trial.say(!guardian.immunePierce && blocks > spare && incoming.pierce > spare,
            "Keep Pierce {} for the defender.", {incoming.pierce - spare});
  const Value pierced = take(blocks, spare);
  trial.say(pierced > 0, "Pierce cancels {block}.", {pierced});
  incoming.pierce = deduct(incoming.pierce, pierced);

  const Value wounds = deduct(hits, blocks);
  trial.say(hits > 0, "The Guardian suffers {wound}.", {wounds});
  return wounds;
}

}  // namespace

/// Step 4 begins with these two.
Value suppressionHeld(const Attack& attack) {
  return attack.tokens.suppression + attack.defender.duckAndCover;
}

Value coverLevel(const Attack& attack) {
  const Defender& defender = attack.defender;
  if (attack.attacker.blast && !defender.immuneBlast) return 0;
  Value suppressed = defender.suppressed;
  if (defender.courage)
    suppressed = suppressed || suppressionHeld(attack) >= defender.courage.value();
  const int unsuppressed = std::min(heavyCover, defender.terrain + defender.cover);
  return deduct(min(heavyCover, unsuppressed + suppressed), attack.attacker.sharpshooter);
}

ModifiedAttack modifyAttack(Recorder& trial, const Attack& attack, const Strike& strike) {
  const int poolSize = attack.attacker.pool.size();
  const Value sniped = strike.sniperShot;
  trial.say(sniped, "The sniper shot ends the attack with 1 wound.");
  const Results rolled{.crits = select(sniped, 0, strike.results.crits),
                       .hits = select(sniped, 0, strike.results.hits),
                       .blanks = select(sniped, 0, strike.results.blanks)};
  const Results dice = applyCover(trial, attack, rolled);

  const auto afterSpending = [&](Value tokens) {
    return modifyDice(trial, attack, dodge(trial, attack, dice, tokens));
  };
  const auto imagineSpending = [&](Value tokens) {
    return trial.narratingIf(false, [&] { return afterSpending(tokens); });
  };
  const Value usable = select(canDodge(attack), min(attack.tokens.dodge, poolSize), 0);
  const Aftermath best = imagineSpending(usable);
  Incoming incoming{within(best.results(), 0, poolSize),
                    attack.attacker.pierce + strike.extraPierce};

  // Step 5's choice: try ever fewer tokens, and keep the last number that does as well as all of
  // them. If that is none, Block or a Duelist may still gain by spending one.
  Value spent = usable;
  for (std::int64_t fewer = usable.range().high - 1; fewer >= 0; --fewer) {
    const Value tokens = min(usable, fewer);
    spent = select(imagineSpending(tokens).isAsGoodAs(best), tokens, spent);
  }
  spent = max(spent, dodgeHelpsDefenseRoll(attack, incoming));
  afterSpending(spent);  // This ends as `best` does, and only tells how.

  const Value guardianWounds =
      rollForGuardian(trial, attack, within(best.guarded, 0, poolSize), incoming);
  return {.incoming = incoming,
          .blanks = best.dice.blanks,
          .guarded = best.guarded,
          .guardianWounds = guardianWounds,
          .dodgesLeft = deduct(attack.tokens.dodge, spent),
          .shieldsLeft = best.shields,
          .barrierLeft = best.barrier};
}

}  // namespace oddsmith::legion
