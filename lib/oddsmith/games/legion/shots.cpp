#include "oddsmith/games/legion/shots.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"

namespace oddsmith::legion {
namespace {

Inputs attackInputsOf(const Inputs& volley, const Inputs& shot) {
  if (!shot.given("attack") && !shot.given("attacker"))
    throw faultIn(shot.keyOf("attack"),
                  "is required: " + inputNamed(shot.table(), "attack").type.allowed);
  Settings settings;
  for (const Settings* part : {&volley.settings(), &shot.settings()}) {
    for (const auto& [key, value] : *part) {
      if (!value.empty() && findInput(namedAttackInputs(), key.substr(0, key.find('.'))) != nullptr)
        settings.set(key, value);
    }
  }
  return {namedAttackInputs(), std::move(settings)};
}

bool usesUpCards(const std::optional<Unit>& unit) {
  return unit && std::ranges::any_of(unit->cards, [](const Card* card) {
           return card->isSpent || card->keywords.contains("Cache");
         });
}

}  // namespace

Shot::Shot(const Inputs& volley, Inputs own, bool isFirst, Files& files) : typed_(std::move(own)) {
  const Inputs given = attackInputsOf(volley, typed_);
  const bool repeats = volley.flag("repeat");
  const auto add = [&](RoundKind round, std::optional<int> standing) {
    const bool hasCycled = (round == OddRound) != given.flag("exhausted");
    const Moment moment{round == FirstRound ? Readiness::AsGiven
                        : hasCycled         ? Readiness::Cycled
                                            : Readiness::Spent,
                        round == FirstRound && isFirst ? Readiness::AsGiven : Readiness::Spent,
                        standing, repeats ? Span::Rounds : Span::Volley};
    forms_.push_back({round, standing, CardAttack(given, files, moment)});
  };
  add(FirstRound, std::nullopt);
  const Encounter first = forms_.front().attack.encounter();
  const Inputs plain = forms_.front().attack.inputs();
  if (!plain.given("minis"))
    throw faultIn("minis", "is required: " + inputNamed(plain.table(), "minis").type.allowed);
  const int minis = readAttack(plain).defender.minis.count();
  const bool changes = repeats && (usesUpCards(first.attacker) || usesUpCards(first.defender));
  const bool countsTargets = first.attacker && first.attacker->sprays() && (repeats || !isFirst);
  const int mostFallen = countsTargets ? std::min(minis, AttackPool::maxDice) - 1 : 0;
  for (const RoundKind round :
       changes ? std::vector{FirstRound, EvenRound, OddRound} : std::vector{FirstRound}) {
    if (round != FirstRound) add(round, std::nullopt);
    for (int standing = 1; standing <= mostFallen; ++standing) add(round, standing);
  }
}

void Shot::choosePools(const Solver& solver) {
  for (Form& form : forms_) form.attack.choosePool(solver);
}

const CardAttack& Shot::in(RoundKind round) const {
  return std::ranges::find(forms_, dependsOnRound() ? round : FirstRound, &Form::round)->attack;
}

Settings Shot::fromCards() const {
  Settings common = forms_.front().attack.fromCards();
  for (const Form& form : forms_) {
    const Settings own = form.attack.fromCards();
    for (const Settings& side : {own, Settings(common)}) {
      for (const auto& [key, value] : side) {
        if (own.get(key) != common.get(key)) common.set(key, "");
      }
    }
  }
  return common;
}

void Shot::fire(Recorder& trial, VolleyTarget& target, Value round, Play play,
                const Solver& solver) const {
  const Miniatures minis = readAttack(in(FirstRound).inputs()).defender.minis;
  const int mostFallen = forms_.back().standing.value_or(0);
  const Value standing =
      mostFallen == 0 ? Value(1) : minis.count() - minis.casualties(target.wounds);

  // Forms that come to the same attack are rolled as one.
  std::vector<std::pair<const CardAttack*, Value>> attacks;
  for (const Form& form : forms_) {
    if (!form.attack.reaches()) continue;
    const Value applies = (dependsOnRound() ? round == form.round : Value(1)) &&
                          (form.standing ? standing == *form.standing : standing > mostFallen);
    const auto same = std::ranges::find_if(attacks, [&](const auto& each) {
      return each.first->isSuppressive() == form.attack.isSuppressive() &&
             std::ranges::equal(each.first->inputs().settings(), form.attack.inputs().settings());
    });
    if (same == attacks.end()) {
      attacks.emplace_back(&form.attack, applies);
    } else {
      same->second = same->second || applies;
    }
  }
  for (const auto& each : attacks) {
    VolleyTarget after = target;
    Attack attack = target.facing(readAttack(each.first->inputs()));
    attack.attacker.play = play;
    const bool isSuppressive =
        typed_.given("suppressive") ? typed_.flag("suppressive") : each.first->isSuppressive();
    trial.narratingIf(each.second, [&] {
      after.suffer(trial, attack, AttackPolicy(attack).strike(trial, solver), isSuppressive);
    });
    target.becomeIf(each.second, after);
  }
}

}  // namespace oddsmith::legion
