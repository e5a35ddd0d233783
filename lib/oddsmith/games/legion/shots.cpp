#include "oddsmith/games/legion/shots.hpp"

#include "oddsmith/games/legion/cards/card_report.hpp"
#include "oddsmith/games/legion/cards/doubts.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"

namespace oddsmith::legion {
namespace {

bool usesUpCards(const std::optional<Unit>& unit) {
  return unit && std::ranges::any_of(unit->cards, [](const Card* card) {
           return card->isSpentByUse() || card->keywords.contains("Cache");
         });
}

bool hasCardToReady(const Unit& unit) {
  return std::ranges::count(unit.cards, Card::Use::Exhaust, &Card::use) > 0;
}

/// The action that a unit does without, in words, if `attack` lacks one that `usual` has.
std::string actionGivenUp(const Encounter& usual, const Encounter& attack) {
  for (const auto& [word, action] :
       {std::pair("aimed", "aim"), {"dodged", "dodge"}, {"moved", "move"}}) {
    if (usual.is(Role::Attacker, word) && !attack.is(Role::Attacker, word))
      return fmt::format(", in place of its {}", action);
  }
  return "";
}

}  // namespace

Shot::Shot(const Inputs& given, Span span, bool isFirst, Files& files)
    : span_(span), isFirst_(isFirst) {
  const Moment start{.defender = isFirst ? Readiness::AsGiven : Readiness::Spent,
                     .span = span,
                     .followsAnAttack = !isFirst};
  plans_.push_back({Tactic::KeepsStance, 1, {{FirstRound, false, {}, {given, files, start}}}});
  if (const std::optional<Unit> unit = in(FirstRound).encounter().attacker) {
    const bool isWhole = given.flag("activation");
    const bool overruns = in(FirstRound).encounter().range == "overrun";
    const bool startsExhausted =
        in(FirstRound).encounter().stateOf(Role::Attacker, "exhausted") == "true";
    if (isWhole && overruns) plans_.front().attacks = std::max(1, unit->onWeapons("Overrun"));
    if (isWhole && !overruns && (unit->has("Barrage") || unit->has("Ataru Mastery")))
      plans_.push_back({Tactic::AttacksTwice, 2});
    if ((span == Span::Rounds || (isWhole && startsExhausted)) && hasCardToReady(*unit))
      plans_.push_back({Tactic::Recovers, 1});
  }
  for (Plan& each : plans_) addForms(each, given, files);
}

Moment Shot::momentOf(Tactic tactic, RoundKind round, bool isFollowUp) const {
  const Encounter& first = plans_.front().forms.front().attack.encounter();
  const bool startsExhausted = first.stateOf(Role::Attacker, "exhausted") == "true";
  const bool recovers = tactic == Tactic::Recovers && (round != FirstRound || startsExhausted);
  const bool hasCycled = (round == OddRound) != startsExhausted;
  const bool isTwice = tactic == Tactic::AttacksTwice;
  return {.attacker = recovers              ? Readiness::Recovered
                      : isFollowUp          ? Readiness::Spent
                      : round == FirstRound ? Readiness::AsGiven
                      : hasCycled           ? Readiness::Cycled
                                            : Readiness::Spent,
          .defender = round == FirstRound && isFirst_ && !isFollowUp ? Readiness::AsGiven
                                                                     : Readiness::Spent,
          .span = span_,
          .followsAnAttack = !isFirst_ || isFollowUp,
          .followsOwnAttack = isFollowUp,
          .losesAnAction = recovers || isTwice,
          .forgoesArsenal = isTwice && !first.attacker.value().has("Ataru Mastery")};
}

void Shot::addForms(Plan& plan, const Inputs& given, Files& files) const {
  const CardAttack& first = plans_.front().forms.front().attack;
  const Encounter& encounter = first.encounter();
  const bool changes =
      span_ == Span::Rounds && (usesUpCards(encounter.attacker) || usesUpCards(encounter.defender));
  const bool countsTargets = encounter.attacker && encounter.attacker->onWeapons("Spray") > 0 &&
                             first.inputs().given("minis") &&
                             (span_ == Span::Rounds || !isFirst_ || plan.attacks > 1);
  const int mostFallen =
      countsTargets
          ? std::min(readAttack(first.inputs()).defender.minis.count(), AttackPool::maxDice) - 1
          : 0;
  for (const RoundKind round : {FirstRound, EvenRound, OddRound}) {
    for (const bool isFollowUp : {false, true}) {
      if ((round != FirstRound && !changes) || (isFollowUp && plan.attacks == 1)) continue;
      Moment moment = momentOf(plan.tactic, round, isFollowUp);
      if (plan.forms.empty() || round != FirstRound || isFollowUp)
        plan.forms.push_back({round, isFollowUp, {}, {given, files, moment}});
      for (int standing = 1; standing <= mostFallen; ++standing) {
        moment.standing = standing;
        plan.forms.push_back({round, isFollowUp, standing, {given, files, moment}});
      }
    }
  }
}

void Shot::choosePools(const Solver& solver) {
  for (Plan& each : plans_) {
    for (Form& form : each.forms) form.attack.choosePool(solver);
    each.forms.front().attack.compareFaces(solver);
  }
}

void Shot::chooseTactic(const std::function<double()>& cost, const Solver& solver) {
  if (plans_.size() == 1) return;
  const auto takeLowest = [&](const std::function<double()>& measure) {
    constexpr double rounding = 1e-9;  // Of two that are as good, every machine takes the first.
    std::size_t best = 0;
    double lowest = std::numeric_limits<double>::infinity();
    for (chosen_ = 0; chosen_ < plans_.size(); ++chosen_) {
      const double own = measure();
      if (own >= lowest - rounding) continue;
      lowest = own;
      best = chosen_;
    }
    chosen_ = best;
  };
  try {
    takeLowest(cost);
  } catch (const OverBudget&) {  // The whole fight can only be simulated.
    takeLowest([&] { return -woundsInLaterRounds(solver); });
  }
}

double Shot::woundsInLaterRounds(const Solver& solver) const {
  double wounds = 0;
  for (const RoundKind round : {EvenRound, OddRound}) {
    for (int number = 0; number < attackCount(); ++number) {
      const CardAttack& attack = in(round, number > 0);
      if (attack.reaches()) wounds += AttackPolicy(readAttack(attack.inputs())).score(solver);
    }
  }
  return wounds;
}

const CardAttack& Shot::in(RoundKind round, bool isFollowUp) const {
  const std::pair wanted(dependsOnRound() ? round : FirstRound, isFollowUp);
  return std::ranges::find(plan().forms, wanted,
                           [](const Form& each) { return std::pair(each.round, each.isFollowUp); })
      ->attack;
}

Settings Shot::fromCards() const {
  Settings common = in(FirstRound).fromCards();
  for (const Form& form : plan().forms) {
    const Settings own = form.attack.fromCards();
    for (const Settings& side : {own, Settings(common)}) {
      for (const auto& [key, value] : side) {
        if (own.get(key) != common.get(key)) common.set(key, "");
      }
    }
  }
  return common;
}

void Shot::describe(Description& description, const std::string& name) const {
  const Encounter& usual = plans_.front().forms.front().attack.encounter();
  const CardAttack& later = in(EvenRound);
  const auto diceOf = [](const CardAttack& attack) {
    return attack.reaches() ? poolInWords(readAttack(attack.inputs()).attacker.pool)
                            : "nothing in range";
  };
  const std::string lead = name.empty() ? "Activation: it" : "In " + name + ", it";
  if (tactic() == Tactic::Recovers)
    description.summary.push_back(fmt::format("{} recovers{}, to attack with {}", lead,
                                              actionGivenUp(usual, later.encounter()),
                                              diceOf(later)));
  if (attackCount() > 1)
    description.summary.push_back(
        fmt::format("{} makes {}{}; after the first, it has {} and no tokens", lead,
                    counted(attackCount(), "attack"), actionGivenUp(usual, later.encounter()),
                    diceOf(in(FirstRound, true))));
  if (usual.inputs.flag("activation") && usual.attacker && plans_.size() == 1 && attackCount() == 1)
    addOnce(description.notes, "activation has no effect: the attacker makes one attack in it");

  describeCards(description, in(FirstRound), name);
  for (int number = 1; number < attackCount() && !in(FirstRound).hasOwnPool(); ++number) {
    const CardAttack& next = in(FirstRound, true);
    description.remarks.set("pool",
                            fmt::format("{} then {}", description.remarks.get("pool"),
                                        next.reaches() ? notationOf(next.pool().dice) : "nothing"));
  }
  for (const Form& form : std::span(plan().forms).subspan(1)) {
    if (!form.standing) addDoubts(description, doubtsOn(form.attack));
  }
  const Attacker first = readAttack(in(FirstRound).inputs()).attacker;
  if (attackCount() > 1 && first.aims + first.observations + first.surgeTokens + first.jarKai > 0)
    addDoubts(description, {{usual.attacker.value().card().fullName(),
                             "tokens that its first attack leaves could serve in the next"}});
}

std::vector<std::pair<const CardAttack*, Value>> Shot::attacksOn(const VolleyTarget& target,
                                                                 Value round,
                                                                 bool isFollowUp) const {
  const Miniatures minis = readAttack(in(FirstRound).inputs()).defender.minis;
  const int mostFallen = plan().forms.back().standing.value_or(0);
  const Value standing =
      mostFallen == 0 ? Value(1) : minis.count() - minis.casualties(max(target.wounds, 0));

  // Forms that come to the same attack are rolled as one.
  std::vector<std::pair<const CardAttack*, Value>> attacks;
  for (const Form& form : plan().forms) {
    if (!form.attack.reaches() || form.isFollowUp != isFollowUp) continue;
    const Value applies = (dependsOnRound() ? round == form.round : Value(1)) &&
                          (form.standing ? standing == *form.standing : standing > mostFallen) &&
                          (isFollowUp ? target.wounds < minis.totalWounds() : Value(1));
    const auto same = std::ranges::find_if(attacks, [&](const auto& each) {
      return std::ranges::equal(each.first->inputs().settings(), form.attack.inputs().settings());
    });
    if (same == attacks.end()) {
      attacks.emplace_back(&form.attack, applies);
    } else {
      same->second = same->second || applies;
    }
  }
  return attacks;
}

void Shot::fire(Recorder& trial, VolleyTarget& target, Value round, Play play, const Solver& solver,
                const Observer& observe) const {
  for (int number = 0; number < attackCount(); ++number) {
    for (const auto& each : attacksOn(target, round, number > 0)) {
      VolleyTarget after = target;
      Attack attack = target.facing(readAttack(each.first->inputs()));
      attack.attacker.play = play;
      trial.narratingIf(each.second, [&] {
        trial.say(attackCount() > 1, "# Attack {}", {Value(number + 1)});
        trial.say(attackCount() > 1, "The defender has {wound}.", {target.wounds});
        const Strike strike = AttackPolicy(attack).strike(trial, solver);
        const Damage damage = after.suffer(trial, attack, strike);
        if (observe) observe(each.second, strike, damage);
      });
      target.becomeIf(each.second, after);
    }
  }
}

}  // namespace oddsmith::legion
