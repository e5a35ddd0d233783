#include "oddsmith/games/legion/resolve.hpp"

#include "oddsmith/games/legion/defense_roll.hpp"

namespace oddsmith::legion {
namespace {

constexpr int heavyCover = 2;
constexpr int backupHits = 2;
constexpr int mostVaapadDice = 3;

Value canDodge(const Attack& attack) {
  return !attack.attacker.highVelocity && attack.tokens.dodge > 0;
}

bool deflects(const Attack& attack) {
  return attack.defender.deflect && !attack.attacker.highVelocity;
}

/// One attack, from the moment that the attacker's dice are final. Each method is a step.
class Resolution {
 public:
  Resolution(Recorder& trial, const Attack& attack, const Strike& strike)
      : trial_(trial),
        attack_(attack),
        attacker_(attack.attacker),
        defender_(attack.defender),
        sniped_(strike.sniperShot),
        crits_(select(sniped_, 0, strike.results.crits)),
        hits_(select(sniped_, 0, strike.results.hits)),
        blanks_(select(sniped_, 0, strike.results.blanks)),
        pierce_(attacker_.pierce + strike.extraPierce),
        damage_{.tokens = attack.tokens} {}

  /// Steps 4 to 6.
  Threat weaken() {
    trial_.say(sniped_, "The sniper shot ends the attack with 1 wound.");
    applyCover();
    dodge();
    modifyAttackDice();
    letGuardianDefend();
    return {within(hits_ + crits_, 0, attacker_.pool.size()), pierce_};
  }

  /// Steps 7 to 9.
  Damage defend(const Threat& threat) {
    rollDefenseDice(threat.results);
    compareResults(threat);
    return damage_;
  }

 private:
  void applyCover() {
    trial_.say(true, "# Cover");
    const Value level = coverLevel(attack_);
    Value dice = select(level > 0, hits_, 0);
    trial_.say(dice > 0, "The defender has {no|light|heavy} cover against {hit}.", {level, dice});
    const Value free = take(dice, defender_.lowProfile);
    trial_.say(free, "Low Profile makes one die a block without rolling.");

    const Rolled rolled = trial_.roll(defenseDie(defender_.dugIn ? Red : White), dice);
    const Value inHeavy = rolled.count({face::block, face::surge});
    const Value inLight = rolled.count({face::block});
    const Value cancelled = free + select(level == heavyCover, inHeavy, inLight);
    trial_.say(cancelled > 0, "Cover cancels {hit}.", {cancelled});
    hits_ = deduct(hits_, cancelled);
  }

  void dodge() {
    trial_.say(true, "# Dodge");
    Value tokens = select(canDodge(attack_) && !sniped_, attack_.tokens.dodge, 0);
    const Value unasked = min(tokens, defender_.block || defender_.duelist);
    const Value crits = defender_.outmaneuver ? take(crits_, tokens) : 0;
    const Value hits = take(hits_, deduct(tokens, crits));
    const Value spent = max(crits + hits, unasked);
    trial_.say(spent > 0, "Spend {dodge token} to cancel {crit,hit}.", {spent, crits, hits});
    damage_.tokens.dodge = deduct(attack_.tokens.dodge, spent);
  }

  void modifyAttackDice() {
    trial_.say(true, "# Modify attack dice");
    Value& shields = damage_.tokens.shields;
    const Value putOut = take(shields, min(attacker_.ion, hits_ + crits_));
    trial_.say(putOut > 0, "Ion puts out {shield}.", {putOut});

    const int ram = std::min(attacker_.ram, attacker_.pool.size());
    const Value rammedBlanks = take(blanks_, ram);
    const Value rammedHits = take(hits_, deduct(ram, rammedBlanks));
    trial_.say(rammedBlanks + rammedHits > 0, "Ram turns {blank,hit} into {crit}.",
               {rammedBlanks, rammedHits, rammedBlanks + rammedHits});
    crits_ += rammedBlanks + rammedHits;

    if (defender_.armor > 0) applyArmor();

    const Value backedUp = take(hits_, defender_.backup ? backupHits : 0);
    trial_.say(backedUp > 0, "Backup cancels {hit}.", {backedUp});

    if (!attack_.isRanged()) return;
    const Value crits = take(crits_, shields);
    const Value hits = take(hits_, deduct(shields, crits));
    trial_.say(crits + hits > 0, "Spend {shield} to cancel {crit,hit}.",
               {crits + hits, crits, hits});
    shields = deduct(shields, crits + hits);
  }

  void applyArmor() {
    const Value impacts = take(hits_, attacker_.impact);
    trial_.say(impacts > 0, "Impact turns {hit} into {crit}.", {impacts, impacts});
    crits_ += impacts;
    if (attacker_.primitive) {
      trial_.say(crits_ > 0, "Primitive turns {crit} into {hit}.", {crits_, crits_});
      hits_ += std::exchange(crits_, 0);
    }
    const Value cancelled = take(hits_, defender_.armor);
    trial_.say(cancelled > 0, "Armor cancels {hit}.", {cancelled});
  }

  void letGuardianDefend() {
    trial_.say(true, "# Guardian");
    const Guardian& guardian = defender_.guardian;
    const Value taken = within(take(hits_, guardian.hits), 0, attacker_.pool.size());
    trial_.say(taken > 0, "The Guardian takes {hit}.", {taken});
    DefensePool pool{.chart = guardian.chart};
    (guardian.die == Red ? pool.red : pool.white) = taken;

    Value blocks = rollDefense(trial_, pool).blocks;
    const Value pierced = take(blocks, pierce_);
    trial_.say(pierced > 0, "Pierce cancels {block}.", {pierced});
    pierce_ = deduct(pierce_, pierced);
    damage_.guardianWounds = deduct(taken, blocks);
    trial_.say(taken > 0, "The Guardian suffers {wound}.", {damage_.guardianWounds});
  }

  DefensePool gatherDefenseDice(Value incoming) {
    const Tokens& tokens = attack_.tokens;
    const Value rolling = defender_.die.has_value() && incoming > 0;
    const Value sensed = select(rolling, min(defender_.dangerSense, tokens.suppression), 0);
    const Value vaapad = select(rolling, min(mostVaapadDice, tokens.vaapad), 0);
    trial_.say(rolling, "Defend against {crit,hit}.", {crits_, hits_});
    trial_.say(sensed > 0, "Danger Sense adds {die/dice}.", {sensed});
    trial_.say(vaapad > 0, "Vaapad adds {white die/white dice}.", {vaapad});

    DefensePool pool{
        .white = vaapad, .uncannyLuck = defender_.uncannyLuck, .soresu = defender_.soresu};
    if (defender_.die) (*defender_.die == Red ? pool.red : pool.white) += incoming + sensed;
    return pool;
  }

  void rollDefenseDice(Value incoming) {
    trial_.say(true, "# Roll defense dice");
    DefensePool pool = gatherDefenseDice(incoming);
    damage_.defenseDice = pool.red + pool.white;

    // Where Block's chart hangs on a dodge that only some trials have, it acts as a token a die.
    const Value chart = surgesToBlock(attack_);
    const Value dieCount = damage_.defenseDice.range().high;
    pool.chart = chart.isAlways(1) ? DefenseSurge::Block : DefenseSurge::None;
    pool.surgeTokens = select(chart, dieCount, min(attack_.tokens.surge, dieCount));
    trial_.say(chart && defender_.chart == DefenseSurge::None && damage_.defenseDice > 0,
               "{Block|Deflect} gives the defender surge to block.", {Value(deflects(attack_))});

    const DefenseRoll roll = rollDefense(trial_, pool);
    damage_.blocks = roll.blocks;
    damage_.tokens.surge = deduct(attack_.tokens.surge, select(chart, 0, roll.converted));

    if (deflects(attack_) && !attacker_.immuneDeflect) {
      damage_.attackerWounds = defender_.shien ? roll.converted : roll.converted > 0;
    }
    if (defender_.djemSo) damage_.attackerWounds = blanks_ > 0;
    trial_.say(damage_.attackerWounds > 0, "{} deals the attacker {wound}.",
               {defender_.djemSo  ? "Djem So"
                : defender_.shien ? "Shien"
                                  : "Deflect",
                damage_.attackerWounds});
  }

  void compareResults(const Threat& threat) {
    const auto [incoming, pierce] = threat;
    trial_.say(true, "# Compare results");
    Value blocks = damage_.blocks;
    const Value faced = pierceFaced(attack_, pierce);
    trial_.say(faced < pierce && blocks > faced, "Of Pierce {}, the defender faces {}.",
               {pierce, faced});
    const Value pierced = take(blocks, faced);
    trial_.say(pierced > 0, "Pierce cancels {block}.", {pierced});
    damage_.wounds = select(sniped_, 1, deduct(incoming, blocks));
    trial_.say(incoming > 0, "{crit,hit} against {block}: {wound}.",
               {crits_, hits_, blocks, damage_.wounds});
    trial_.say(incoming == 0 && !sniped_, "No hit or crit is left: no wounds.");
  }

  Recorder& trial_;
  const Attack& attack_;
  const Attacker& attacker_;
  const Defender& defender_;
  Value sniped_;
  Value crits_;
  Value hits_;
  Value blanks_;
  Value pierce_;
  Damage damage_;
};

}  // namespace

Tokens tokensThatCount(const Attack& attack) {
  const Defender& defender = attack.defender;
  const Tokens& tokens = attack.tokens;
  const int dice = attack.attacker.pool.size();
  return {.dodge = min(tokens.dodge, dice),
          .surge = min(tokens.surge, dice + defender.dangerSense + mostVaapadDice),
          .shields = min(tokens.shields, dice + dice),  // Ion may put out one for each die.
          .suppression =
              min(tokens.suppression, std::max(defender.dangerSense, defender.courage.value_or(0))),
          .vaapad = min(tokens.vaapad, mostVaapadDice)};
}

Value coverLevel(const Attack& attack) {
  const Defender& defender = attack.defender;
  if (attack.attacker.blast && !defender.immuneBlast) return 0;
  Value suppressed = defender.suppressed;
  if (defender.courage) suppressed = suppressed || attack.tokens.suppression >= *defender.courage;
  const int unsuppressed = std::min(heavyCover, defender.terrain + defender.cover);
  return deduct(min(heavyCover, unsuppressed + suppressed), attack.attacker.sharpshooter);
}

Value surgesToBlock(const Attack& attack) {
  const Defender& defender = attack.defender;
  return (defender.chart == DefenseSurge::Block || deflects(attack)) ||
         (defender.block && canDodge(attack));
}

Value pierceFaced(const Attack& attack, Value pierce) {
  const Defender& defender = attack.defender;
  const Value immune = defender.immunePierce || (defender.duelist && canDodge(attack));
  const bool makashi = attack.attacker.makashi && attack.attacker.pierce > 0;
  return select(immune, makashi ? deduct(pierce, 1) : 0, deduct(pierce, defender.impervious));
}

Damage resolveStrike(Recorder& trial, const Attack& attack, const Strike& strike) {
  Resolution resolution(trial, attack, strike);
  return resolution.defend(resolution.weaken());
}

Threat threatOf(Recorder& trial, const Attack& attack, const Strike& strike) {
  return Resolution(trial, attack, strike).weaken();
}

Value woundsFrom(Recorder& trial, const Attack& attack, const Threat& threat) {
  return Resolution(trial, attack, {}).defend(threat).wounds;
}

}  // namespace oddsmith::legion
