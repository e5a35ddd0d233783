#include <fmt/format.h>

#include "oddsmith/games/legion/briefing.hpp"
#include "oddsmith/games/legion/inputs.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play.hpp"
#include "oddsmith/games/legion/resolve.hpp"

namespace oddsmith::legion {
namespace {

/// The attack that one shot makes on the unit as it was before the volley.
Attack attackOf(const Inputs& volley, const Inputs& shot) {
  Settings settings;
  for (const Settings* part : {&volley.settings(), &shot.settings()}) {
    for (const auto& [key, value] : *part) {
      if (!value.empty() && findInput(attackInputs(), key) != nullptr) settings.set(key, value);
    }
  }
  return Attack::read({attackInputs(), std::move(settings)});
}

int toughnessOf(const Inputs& volley) {
  return attackOf(volley, volley.groups("shot").front()).defender.totalWounds();
}

Briefing describeVolley(const Inputs& inputs) {
  Briefing briefing{.unfinished = {{"P(defeated=1)", 1, "fell", "shots"}}};
  Recorder imagined;  // For the dodge tokens, any number of which may be left.
  std::vector<Attack> attacks;
  const std::vector<Inputs> shots = inputs.groups("shot");
  for (const Inputs& shot : shots) {
    const auto earlier = std::ssize(attacks);
    Attack& attack = attacks.emplace_back(attackOf(inputs, shot));
    attack.tokens.suppression += 2 * earlier;  // The most that it can have gained.
    if (earlier > 0) attack.tokens.dodge = imagined.uniform(0, attack.tokens.dodge.constant());
    noteIdleAttacker(shot, attack, briefing.notes);
    Attack inUnitsCover = attack;  // A shot's own cover is idle only if the unit's would be too.
    inUnitsCover.defender.terrain = attack.isRanged() ? inputs.choice<int>("cover") : 0;
    noteIdleDefender(shot, {inUnitsCover, attack}, briefing.notes);
    briefing.summary.push_back(fmt::format(
        "Shot {}: {}", attacks.size(),
        inWords(shot, without(shot.table(), {"attack"}), attack.attacker.pool.inWords())));
    briefing.highlights.push_back({fmt::format("Defeated after shot {}", attacks.size()),
                                   attacks.size() == shots.size()
                                       ? "P(defeated=1)"
                                       : fmt::format("P(shots<={})", attacks.size())});
  }
  briefing.summary.push_back("Against: " + describeDefender(inputs) +
                             (inputs.flag("nimble") ? ", nimble" : ""));
  briefing.summary.push_back(
      playInWords(inputs.choice<Play>("play"), "each shot's own mean wounds"));
  noteIdleDefender(inputs, attacks, briefing.notes);
  IdleInputs(inputs, briefing.notes)
      .noteIf(inputs.number("dodge") == 0, {"nimble"}, "there is no dodge token");
  return briefing;
}

class Volley {
 public:
  Volley(Recorder& trial, const Inputs& inputs, Play play, const Services& services)
      : trial_(trial), inputs_(inputs), toughness_(toughnessOf(inputs)) {
    const Services quietly{services.oddsOf, nullptr, services.watch};
    for (int number = 0; const Inputs& shot : inputs.groups("shot")) {
      Attack attack = attackOf(inputs, shot);
      attack.attacker.play = play;
      if (++number == 1) tokens_ = attack.tokens;
      const Value standing = wounds_ < toughness_;
      shots_ += standing;
      trial.say(standing, "# Shot {}", {Value(number)});
      trial.say(standing,
                "The defender has {wound,dodge token,surge token,shield,suppression token}.",
                {wounds_, tokens_.dodge, tokens_.surge, tokens_.shields, tokens_.suppression});
      attack.tokens = tokens_;
      if (inputs.given("vaapad"))
        attack.tokens.vaapad +=
            within(wounds_ - casualties() * attack.defender.health, 0, attack.defender.health - 1);
      tokens_ = trial.narratingIf(standing, [&] {
        return fire(attack, strike(trial, attack, {}, quietly).strike, shot.flag("suppressive"));
      });
    }
  }

  Value wounds() const { return wounds_; }
  Value casualties() const { return wounds_ / inputs_.number("health"); }
  Value shots() const { return shots_; }

 private:
  /// Returns the tokens that the defender is left with.
  Tokens fire(const Attack& attack, const Strike& strike, bool suppressive) {
    Value suppression =
        (attack.isRanged() && strike.results.hits + strike.results.crits > 0) + suppressive;
    const Damage damage = resolveStrike(trial_, attack, strike);
    wounds_ = min(wounds_ + damage.wounds, toughness_);
    trial_.say(wounds_ == toughness_, "The unit is defeated.");

    Tokens left = damage.tokens;
    left.vaapad = tokens_.vaapad;
    if (attack.defender.shien) suppression = select(damage.wounds > 0, suppression, 0);
    left.suppression += suppression;
    if (inputs_.flag("nimble")) {
      trial_.say(left.dodge < tokens_.dodge, "Nimble gives a dodge token back.");
      left.dodge = min(left.dodge + 1, tokens_.dodge);
    }
    return left;
  }

  Recorder& trial_;
  const Inputs& inputs_;
  int toughness_;
  Tokens tokens_;
  Value wounds_;
  Value shots_;
};

void playVolley(const Inputs& inputs, Recorder& trial, const Services& services) {
  const Play play = inputs.choice<Play>("play");
  const Volley volley(trial, inputs, play, services);
  trial.measure("wounds", volley.wounds());
  trial.measure("casualties", volley.casualties());
  trial.measure("defeated", volley.wounds() == toughnessOf(inputs));
  trial.measure("shots", volley.shots());
  if (play == Play::Simple) return;
  findGain(services, {toughnessOf(inputs)}, "P(defeated=1)", [&](Recorder& other, Play each) {
    return Volley(other, inputs, each, services).wounds();
  });
}

}  // namespace

Model volleyModel() {
  using enum MeasureSpec::Role;
  return {.name = "legion-volley",
          .summary = "several Legion attacks on one unit",
          .inputs = volleyInputs(),
          .measures = {{"wounds", "wounds suffered, at most minis times health", Charted},
                       {"casualties", "miniatures defeated"},
                       {"defeated", "1 if the whole unit fell"},
                       {"shots", "shots fired before it fell"}},
          .headline = "P(defeated=1)",
          .examples = {"--defense red --minis 4 --dodge 1 --shot 'attack=4b aim=1 blast' --shot "
                       "'attack=\"3 red, 2 black\" pierce=2'",
                       "--defense white --minis 5 --dodge 2 --shot attack=5w --shot 'attack=3r "
                       "high-velocity' --shot attack=4b --best-order"},
          .describe = describeVolley,
          .play = playVolley,
          .sequence = "shot"};
}

}  // namespace oddsmith::legion
