#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"
#include "oddsmith/model/fight_length.hpp"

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
  return readAttack({attackInputs(), std::move(settings)});
}

Statistic chanceOfDefeat() { return Statistic::chanceOf({"defeated"}, Relation::Equal, {1}); }

class VolleyRules : public Rules {
 public:
  explicit VolleyRules(const Inputs& inputs)
      : inputs_(inputs),
        play_(inputs.choice<Play>("play")),
        repeats_(inputs.flag("repeat")),
        length_(inputs, "round") {
    for (const Inputs& shot : inputs.groups("shot"))
      shots_.push_back({shot, attackOf(inputs, shot), shot.flag("suppressive")});
    target_ = {.tokens = shots_.front().attack.tokens,
               .isNimble = inputs.flag("nimble"),
               .hasVaapad = inputs.given("vaapad")};
  }

  Description describe() const override {
    Description description{.unfinished = {{chanceOfDefeat(), 1, "fell", "shots"}}};
    Recorder imagined;  // For the dodge tokens, any number of which may be left.
    std::vector<Attack> attacks;
    for (const Shot& shot : shots_) {
      const auto earlier = std::ssize(attacks);
      Attack& attack = attacks.emplace_back(shot.attack);
      attack.tokens.suppression += 2 * earlier;  // The most that it can have gained.
      if (shots_.size() > 1)
        attack.tokens.dodge = imagined.uniform(0, attack.tokens.dodge.constant());
      noteUnusedAttacker(shot.inputs, attack, description.notes);
      Attack inUnitsCover =
          attack;  // A shot's own cover is unused only if the unit's would be too.
      inUnitsCover.defender.terrain = attack.isRanged() ? inputs_.choice<int>("cover") : 0;
      noteUnusedDefender(shot.inputs, {inUnitsCover, attack}, description.notes);
      description.summary.push_back(
          fmt::format("Shot {}: {}", earlier + 1,
                      inWords(shot.inputs, without(shot.inputs.table(), {"attack"}),
                              poolInWords(attack.attacker.pool))));
      if (repeats_) continue;
      description.highlights.push_back(
          {fmt::format("Defeated after shot {}", earlier + 1),
           &shot == &shots_.back()
               ? chanceOfDefeat()
               : Statistic::chanceOf({"shots"}, Relation::AtMost, {earlier + 1})});
    }
    description.summary.push_back("Against: " + describeDefender(inputs_) +
                                  (target_.isNimble ? ", nimble" : ""));
    description.summary.push_back(describePlay(play_, "each shot's own mean wounds"));
    noteUnusedDefender(inputs_, attacks, description.notes);
    NoEffectNotes unused(inputs_, description.notes);
    unused.noteIf(target_.tokens.dodge.isAlways(0), {"nimble"}, "there is no dodge token");
    unused.noteIf(!repeats_, {"max-rounds"}, "the shots are fired once without repeat");
    if (repeats_) describeRounds(description);
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    VolleyTarget target = target_;
    const Value shots =
        repeats_ ? fireUntilItFalls(trial, target, solver) : fire(trial, target, play_, solver);
    trial.measure("wounds", target.wounds);
    trial.measure("casualties", unit().minis.casualties(target.wounds));
    trial.measure("defeated", target.wounds == unit().totalWounds());
    trial.measure("shots", shots);
  }

  std::vector<Section> advice(const Solver& solver) const override {
    if (play_ == Play::Simple || repeats_) return {};
    return gainOfBestPlay(solver, {unit().totalWounds()}, chanceOfDefeat().name,
                          [&](Recorder& trial, Play play) {
                            VolleyTarget target = target_;
                            fire(trial, target, play, solver);
                            return target.wounds;
                          });
  }

 private:
  struct Shot {
    Inputs inputs;
    Attack attack;
    bool isSuppressive;
  };
  const Defender& unit() const { return shots_.front().attack.defender; }

  void describeRounds(Description& description) const {
    constexpr int roundsShown = 3;
    description.headline = Statistic::meanOf({"shots"});
    description.summary.emplace_back("Repeated each round, with the tokens as given");
    if (!length_.isCapped()) description.unfinished.reset();
    for (int round = 1; round <= std::min(roundsShown, length_.mostSteps() - 1); ++round) {
      description.highlights.push_back(
          {fmt::format("Defeated after round {}", round),
           Statistic::chanceOf({"rounds"}, Relation::AtMost, {round})});
    }
  }

  /// Wounds, spent shields and a used wound cap carry over. Returns the shots that were fired.
  Value fireUntilItFalls(Recorder& trial, VolleyTarget& target, const Solver& solver) const {
    const int total = unit().totalWounds();
    Value firedLast;
    Value round;
    const Value rounds =
        trial.repeat(length_.mostSteps(),
                     {{target.wounds, {0, total}},
                      {target.tokens.shields, {0, target.tokens.shields.constant()}},
                      {target.tokens.canCap, {0, target.tokens.canCap.constant()}},
                      {firedLast, {0, std::ssize(shots_)}},
                      {round, {0, length_.mostSteps()}}},
                     [&] {
                       trial.say(true, "# Round {}", {round += 1});
                       trial.say(true, "The defender has its tokens as given.");
                       firedLast = fire(trial, target, play_, solver);
                       return target.wounds < total;
                     });
    length_.requireEnd(trial, target.wounds < total,
                       isHarmless(Play::Simple, solver) && isHarmless(play_, solver));
    trial.measure("rounds", rounds);
    return (rounds - 1) * std::ssize(shots_) + firedLast;
  }

  /// Whether no round can wound, even once the shields are spent.
  bool isHarmless(Play play, const Solver& solver) const try {
    Recorder round;
    VolleyTarget target = target_;
    target.tokens.shields = Value(0);
    fire(round, target, play, solver);
    round.measure("wounded", target.wounds > target_.wounds);
    return solver.oddsOf(round.finish()).front().values.back() == 0;
  } catch (const OverBudget&) {
    return false;  // The fight is then reported as one that outlasts the limit.
  }

  /// Returns the shots that were fired.
  Value fire(Recorder& trial, VolleyTarget& target, Play play, const Solver& solver) const {
    Value fired;
    for (int number = 1; const Shot& shot : shots_) {
      const Value standing = target.wounds < unit().totalWounds();
      fired += standing;
      const Tokens& tokens = target.tokens;
      trial.say(standing, "# Shot {}", {Value(number)});
      trial.say(standing,
                "The defender has {wound,dodge token,surge token,shield,suppression token}.",
                {target.wounds, tokens.dodge, tokens.surge, tokens.shields, tokens.suppression});
      Attack attack = target.facing(shot.attack);
      attack.attacker.play = play;
      trial.narratingIf(standing, [&] {
        target.suffer(trial, attack, Player(attack).strike(trial, solver), shot.isSuppressive);
      });
      ++number;
    }
    return fired;
  }

  Inputs inputs_;
  Play play_;
  bool repeats_;
  FightLength length_;
  std::vector<Shot> shots_;
  VolleyTarget target_;
};

}  // namespace

Model volleyModel() {
  using enum MeasureSpec::Role;
  return {
      .name = "legion-volley",
      .summary = "several Legion attacks on one unit",
      .inputs = volleyInputs(),
      .measures = {{"wounds", "wounds suffered, at most minis times health", Charted},
                   {"casualties", "miniatures defeated"},
                   {"defeated", "1 if the whole unit fell"},
                   {"shots", "shots fired before it fell; with repeat, their mean is the headline"},
                   {"rounds", "rounds begun; needs repeat"}},
      .headline = chanceOfDefeat(),
      .examples = {"--defense red --minis 4 --dodge 1 --shot 'attack=4b aim=1 blast' --shot "
                   "'attack=\"3 red, 2 black\" pierce=2'",
                   "--defense white --minis 5 --dodge 2 --shot attack=5w --shot 'attack=3r "
                   "high-velocity' --shot attack=4b --best-order"},
      .read = readAs<VolleyRules>,
      .sequence = "shot"};
}

}  // namespace oddsmith::legion
