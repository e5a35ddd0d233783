#include "oddsmith/games/legion/volley.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/play/payoffs.hpp"

namespace oddsmith::legion {

Volley::Volley(const std::vector<Inputs>& shots, Play play, std::optional<FightLength> rounds,
               Files& files)
    : play_(play), rounds_(std::move(rounds)) {
  for (const Inputs& given : shots) {
    const bool isFirst = shots_.empty();
    const Inputs& plain =
        shots_.emplace_back(given, rounds_ ? Span::Rounds : Span::Volley, isFirst, files)
            .in(FirstRound)
            .inputs();
    if (!plain.given("minis"))
      throw faultIn("minis", "is required: " + inputNamed(plain.table(), "minis").type.allowed);
    const Attack attack = readAttack(plain);
    if (isFirst) {
      defender_ = attack.defender;
      start_ = {attack.tokens};
    }
    start_.tokens.canCap = max(start_.tokens.canCap, attack.tokens.canCap);
    start_.tokens.barrier = max(start_.tokens.barrier, attack.tokens.barrier);
    if (attack.defender.guardian.hits > 0) defender_.guardian = attack.defender.guardian;
  }
}

void Volley::settle(const Solver& solver) {
  for (Shot& shot : shots_) shot.choosePools(solver);
  const auto cost = [&](Recorder& trial) {
    const Ending end = fight(trial, play_, solver);
    const Value left = defender_.totalWounds() - end.target.wounds;
    return rounds_ ? end.shots + left : left;
  };
  for (Shot& shot : shots_) shot.chooseTactic([&] { return meanOf(cost, solver); }, solver);
}

void Volley::play(Recorder& trial, const Solver& solver) const {
  const Ending end = fight(trial, play_, solver);
  const Value wounds = max(end.target.wounds, 0);
  if (rounds_) {
    requireEnd(trial, wounds < defender_.totalWounds(), solver);
    trial.measure("rounds", end.rounds);
  }
  trial.measure("wounds", wounds);
  trial.measure("casualties", defender_.minis.casualties(wounds));
  trial.measure("defeated", wounds == defender_.totalWounds());
  trial.measure("shots", end.shots);
  if (defender_.guardian.hits > 0 && (!rounds_ || defender_.guardian.health < unlimited))
    trial.measure("guardian_wounds", end.target.guardianWounds);
}

Value Volley::woundsWith(Recorder& trial, Play play, const Solver& solver) const {
  VolleyTarget target = start_;
  fire(trial, target, Value(FirstRound), play, solver);
  target.sufferPoison(trial, defender_);
  return target.wounds;
}

/// From one round to the next, the unit keeps its wounds, its spent shields and a used wound cap,
/// and its Guardian keeps its wounds.
Volley::Ending Volley::fight(Recorder& trial, Play play, const Solver& solver) const {
  Ending end{start_};
  VolleyTarget& target = end.target;
  if (!rounds_) {
    end.shots = fire(trial, target, Value(FirstRound), play, solver);
    target.sufferPoison(trial, defender_);
    return end;
  }
  const int total = defender_.totalWounds();
  const int healable = defender_.regenerate > 0 ? defender_.minis.woundTokens(0).constant() : 0;
  const int mostShields =
      defender_.generator > 0 ? defender_.shielded : target.tokens.shields.constant();
  Value firedLast;
  Value round;
  Value kind(FirstRound);
  std::vector<Recorder::Carried> state{{target.wounds, {-healable, total}},
                                       {target.tokens.shields, {0, mostShields}},
                                       {target.tokens.canCap, {0, target.tokens.canCap.constant()}},
                                       {firedLast, {0, std::ssize(shots_)}},
                                       {round, {0, rounds_->mostSteps()}},
                                       {kind, {FirstRound, OddRound}}};
  if (defender_.guardian.health < unlimited)
    state.push_back({target.guardianWounds, {0, defender_.guardian.health}});
  end.rounds = trial.repeat(rounds_->mostSteps(), state, [&] {
    trial.say(true, "# Round {}", {round += 1});
    trial.say(true, "The defender has its tokens as given.");
    firedLast = fire(trial, target, kind, play, solver);
    target.regenerate(trial, defender_);
    target.sufferPoison(trial, defender_);
    target.generateShields(trial, defender_);
    kind = select(kind == EvenRound, OddRound, EvenRound);
    return target.wounds < total;
  });
  end.shots = (end.rounds - 1) * std::ssize(shots_) + firedLast;
  return end;
}

/// Returns the shots that were fired.
Value Volley::fire(Recorder& trial, VolleyTarget& target, Value round, Play play,
                   const Solver& solver) const {
  if (shots_.front().dependsOnRound()) {  // Tokens from a Cache come once.
    VolleyTarget later = target;
    const Tokens regular = readAttack(shots_.front().in(EvenRound).inputs()).tokens;
    later.tokens.dodge = regular.dodge;
    later.tokens.surge = regular.surge;
    target.becomeIf(round != FirstRound, later);
  }
  Value fired;
  for (int number = 1; const Shot& shot : shots_) {
    const Value standing = target.wounds < defender_.totalWounds();
    fired += standing;
    const Tokens& tokens = target.tokens;
    trial.say(standing, "# Shot {}", {Value(number)});
    trial.say(
        standing, "The defender has {wound,dodge token,surge token,shield,suppression token}.",
        {max(target.wounds, 0), tokens.dodge, tokens.surge, tokens.shields, tokens.suppression});
    const Value onGuardian = target.guardianWounds;
    trial.narratingIf(standing, [&] { shot.fire(trial, target, round, play, solver); });
    target.guardianWounds = select(standing, target.guardianWounds, onGuardian);
    ++number;
  }
  return fired;
}

void Volley::requireEnd(Recorder& trial, Value stands, const Solver& solver) const {
  const FightLength& length = rounds_.value();
  const bool harmless = isHarmless(Play::Simple, solver) && isHarmless(play_, solver);
  const auto runsOut = [](const Shot& shot) {
    return shot.in(FirstRound).reaches() && !shot.in(EvenRound).reaches();
  };
  if (harmless && !length.isCapped() && std::ranges::any_of(shots_, runsOut))
    trial.cutOffIf(stands, "weapon spent",
                   "an attacker's only weapon in range is expended; set max-rounds to ask about "
                   "the attack that it has");
  length.requireEnd(trial, stands, harmless);
}

/// Whether no later round can wound, even once the shields are spent and the Guardian has fallen.
bool Volley::isHarmless(Play play, const Solver& solver) const try {
  Recorder round;
  VolleyTarget target = start_;
  target.tokens.shields = Value(0);
  target.generateShields(round, defender_);
  if (defender_.guardian.health < unlimited) target.guardianWounds = defender_.guardian.health;
  fire(round, target, round.uniform(EvenRound, OddRound), play, solver);
  round.measure("wounded", target.wounds > 0);
  return solver.oddsOf(round.finish()).front().values.back() == 0;
} catch (const OverBudget&) {
  return false;  // The fight is then reported as one that outlasts the limit.
}

double meanOf(const std::function<Value(Recorder&)>& record, const Solver& solver) {
  Recorder trial(Recorder::Use::Solving);
  trial.measure("value", record(trial));
  return Goal().scoreOf(solver.oddsOf(trial.finish()).front());
}

}  // namespace oddsmith::legion
