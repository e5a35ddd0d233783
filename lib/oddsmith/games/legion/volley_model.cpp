#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/shots.hpp"
#include "oddsmith/model/fight_length.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

const InputTable& volleyInputs() {
  static const InputTable table = [] {
    constexpr std::size_t mostShots = 12;
    const Strings ofTheVolley{"defender", "cards", "order", "hurt"};
    InputTable shot = attackerInputs() + only(defenderInputs(), {"cover", "backup"});
    shot.front().help = "the attack dice; required, unless attacker is given";
    shot.push_back(types::flagInput("suppressive", "Suppressive: gives 1 more suppression"));
    // A shot that says nothing of these leaves them as the unit has them.
    shot = withDefault(withDefault(shot, "cover", ""), "backup", "") +
           without(unitInputs(), ofTheVolley);
    const InputTable attackers{{"shot", types::groups(shot, mostShots), Input::required,
                                "one attack; they are made in order"},
                               inputNamed(attackInputs(), "play"),
                               {"repeat", types::unranked(types::flag()), "false",
                                "fire the shots each round, until the unit falls"},
                               FightLength::input("round", "with repeat, stop after these")};
    InputTable unit = without(defenderInputs(), {"guardian", "guardian-defense", "guardian-surge"});
    // Even 0 differs from leaving it out, since the unit gains wound tokens as it is shot at.
    unit = withDefault(withDefault(unit, "vaapad", ""), "defense", "");
    unit.push_back(types::flagInput("nimble", "Nimble: gets a spent dodge token back"));
    for (Input& each : unit) {
      if (each.name == "defense" || each.name == "minis")
        each.help =
            each.help.substr(0, each.help.find(';')) + "; required, unless defender is given";
    }
    return sections({{"Attackers", attackers}, {"Defender", unit}}) +
           only(unitInputs(), ofTheVolley);
  }();
  return table;
}

Statistic chanceOfDefeat() { return Statistic::chanceOf({"defeated"}, Relation::Equal, {1}); }

class VolleyRules : public Rules {
 public:
  VolleyRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        play_(inputs.choice<Play>("play")),
        repeats_(inputs.flag("repeat")),
        length_(inputs, "round") {
    const std::vector<Inputs> shots = inputs.groups("shot");
    for (const Inputs& shot : shots) {
      shots_.emplace_back(inputs, shot, shots_.empty(), files);
      if (!inputs.given("defender") && !shot.given("attacker")) requireNoUnitInputs(shot);
    }
    if (std::ranges::none_of(shots, [](const Inputs& shot) { return shot.given("attacker"); }) &&
        !inputs.given("defender"))
      requireNoUnitInputs(inputs);
    const Attack first = firstAttackOf(shots_.front());
    const std::optional<Unit>& named = shots_.front().in(FirstRound).encounter().defender;
    minis_ = first.defender.minis;
    target_ = {
        .tokens = first.tokens,
        .isNimble = inputs.given("nimble") ? inputs.flag("nimble") : named && named->has("Nimble"),
        .hasVaapad = inputs.given("vaapad")};
    for (const Shot& shot : shots_)
      target_.tokens.canCap = max(target_.tokens.canCap, firstAttackOf(shot).tokens.canCap);
  }

  void settle(const Solver& solver) override {
    for (Shot& shot : shots_) shot.choosePools(solver);
  }

  Description describe() const override {
    Description description{.unfinished = {{chanceOfDefeat(), 1, "fell", "shots"}}};
    Recorder imagined;  // For the dodge tokens, any number of which may be left.
    std::vector<Attack> attacks;
    for (const Shot& shot : shots_) {
      const auto earlier = std::ssize(attacks);
      Attack& attack = attacks.emplace_back(firstAttackOf(shot));
      attack.tokens.suppression += 2 * earlier;  // The most that it can have gained.
      if (shots_.size() > 1)
        attack.tokens.dodge = imagined.uniform(0, attack.tokens.dodge.constant());
      describeShot(description, shot, attack, earlier + 1);
      if (repeats_) continue;
      const Statistic defeated =
          &shot == &shots_.back() ? chanceOfDefeat()
                                  : Statistic::chanceOf({"shots"}, Relation::AtMost, {earlier + 1});
      description.highlights.push_back(
          {defeated.called(fmt::format("Defeated after shot {}", earlier + 1))});
    }
    describeTarget(description);
    description.summary.push_back(describePlay(play_, "each shot's own mean wounds"));
    noteUnusedDefender(inputs_, attacks, description.notes);
    NoEffectNotes unused(inputs_, description.notes);
    unused.noteIf(target_.tokens.dodge.isAlways(0), {"nimble"}, "there is no dodge token");
    unused.noteIf(!repeats_, {"max-rounds"}, "the shots are fired once without repeat");
    if (repeats_) describeRounds(description);
    description.inForce = fromCards();
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    VolleyTarget target = target_;
    const Value shots = repeats_ ? fireUntilItFalls(trial, target, solver)
                                 : fire(trial, target, Value(FirstRound), play_, solver);
    trial.measure("wounds", target.wounds);
    trial.measure("casualties", minis_.casualties(target.wounds));
    trial.measure("defeated", target.wounds == minis_.totalWounds());
    trial.measure("shots", shots);
  }

  std::vector<Section> advice(const Solver& solver) const override {
    if (play_ == Play::Simple || repeats_) return {};
    return gainOfBestPlay(solver, {minis_.totalWounds()}, chanceOfDefeat().name,
                          [&](Recorder& trial, Play play) {
                            VolleyTarget target = target_;
                            fire(trial, target, Value(FirstRound), play, solver);
                            return target.wounds;
                          });
  }

 private:
  static Attack firstAttackOf(const Shot& shot) { return readAttack(shot.in(FirstRound).inputs()); }

  Settings fromCards() const {
    Settings all;
    for (const Shot& shot : shots_) {
      const Inputs& typed = shot.typed();
      for (const auto& [key, value] : shot.fromCards()) {
        if (findInput(typed.table(), key) != nullptr) all.set(typed.keyOf(key), value);
        if (findInput(volleyInputs(), key) != nullptr && &shot == &shots_.front())
          all.set(key, value);
      }
      if (shot.in(FirstRound).isSuppressive()) all.set(typed.keyOf("suppressive"), "true");
    }
    if (target_.isNimble) all.set("nimble", "true");
    return all;
  }

  void describeShot(Description& description, const Shot& shot, const Attack& attack,
                    std::int64_t number) const {
    const Inputs& typed = shot.typed();
    const CardAttack& cards = shot.in(FirstRound);
    noteUnusedAttacker(typed, attack, description.notes);
    Attack inUnitsCover = attack;  // A shot's own cover is unused only if the unit's would be too.
    inUnitsCover.defender.terrain = attack.isRanged() ? inputs_.choice<int>("cover") : 0;
    noteUnusedDefender(typed, {inUnitsCover, attack}, description.notes);
    const std::optional<Unit>& attacker = cards.encounter().attacker;
    const std::string dice =
        cards.reaches() ? poolInWords(attack.attacker.pool) : "no weapon that reaches";
    description.summary.push_back(
        fmt::format("Shot {}: {}", number,
                    inWords(typed, without(typed.table(), {"attack", "attacker"}),
                            attacker ? withPoints(*attacker) + " with " + dice : dice)));
    if (attacker || cards.encounter().defender)
      cards.describeCards(description, fmt::format("shot {}", number));
  }

  void describeTarget(Description& description) const {
    const CardAttack& first = shots_.front().in(FirstRound);
    Settings settings = inputs_.settings();
    if (const std::optional<Unit>& named = first.encounter().defender) {
      description.summary.push_back("Defender: " + withPoints(*named));
      settings.apply(first.inputs().settings());
    }
    description.summary.push_back("Against: " + describeDefender({volleyInputs(), settings}) +
                                  (target_.isNimble ? ", nimble" : ""));
  }

  void describeRounds(Description& description) const {
    constexpr int roundsShown = 3;
    description.headline = Statistic::meanOf({"shots"});
    description.lessIsBetter = true;
    description.summary.emplace_back("Repeated each round, with the tokens as given");
    if (!length_.isCapped()) description.unfinished.reset();
    for (int round = 1; round <= std::min(roundsShown, length_.mostSteps() - 1); ++round) {
      description.highlights.push_back(
          {Statistic::chanceOf({"rounds"}, Relation::AtMost, {round})
               .called(fmt::format("Defeated after round {}", round))});
    }
  }

  /// Wounds, spent shields and a used wound cap carry over. Returns the shots that were fired.
  Value fireUntilItFalls(Recorder& trial, VolleyTarget& target, const Solver& solver) const {
    const int total = minis_.totalWounds();
    Value firedLast;
    Value round;
    Value kind(FirstRound);
    const Value rounds =
        trial.repeat(length_.mostSteps(),
                     {{target.wounds, {0, total}},
                      {target.tokens.shields, {0, target.tokens.shields.constant()}},
                      {target.tokens.canCap, {0, target.tokens.canCap.constant()}},
                      {firedLast, {0, std::ssize(shots_)}},
                      {round, {0, length_.mostSteps()}},
                      {kind, {FirstRound, OddRound}}},
                     [&] {
                       trial.say(true, "# Round {}", {round += 1});
                       trial.say(true, "The defender has its tokens as given.");
                       firedLast = fire(trial, target, kind, play_, solver);
                       kind = select(kind == EvenRound, OddRound, EvenRound);
                       return target.wounds < total;
                     });
    const bool harmless = isHarmless(Play::Simple, solver) && isHarmless(play_, solver);
    if (harmless && !length_.isCapped() && std::ranges::any_of(shots_, runsOut))
      trial.cutOffIf(target.wounds < total, "weapon spent",
                     "an attacker's only weapon in range exhausts or is expended, and recovering "
                     "is not modelled; set max-rounds to ask about the attacks that it has");
    length_.requireEnd(trial, target.wounds < total, harmless);
    trial.measure("rounds", rounds);
    return (rounds - 1) * std::ssize(shots_) + firedLast;
  }

  static bool runsOut(const Shot& shot) {
    return shot.in(FirstRound).reaches() && !shot.in(EvenRound).reaches();
  }

  /// Whether no later round can wound, even once the shields are spent.
  bool isHarmless(Play play, const Solver& solver) const try {
    Recorder round;
    VolleyTarget target = target_;
    target.tokens.shields = Value(0);
    fire(round, target, round.uniform(EvenRound, OddRound), play, solver);
    round.measure("wounded", target.wounds > target_.wounds);
    return solver.oddsOf(round.finish()).front().values.back() == 0;
  } catch (const OverBudget&) {
    return false;  // The fight is then reported as one that outlasts the limit.
  }

  /// Returns the shots that were fired.
  Value fire(Recorder& trial, VolleyTarget& target, Value round, Play play,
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
      const Value standing = target.wounds < minis_.totalWounds();
      fired += standing;
      const Tokens& tokens = target.tokens;
      trial.say(standing, "# Shot {}", {Value(number)});
      trial.say(standing,
                "The defender has {wound,dodge token,surge token,shield,suppression token}.",
                {target.wounds, tokens.dodge, tokens.surge, tokens.shields, tokens.suppression});
      trial.narratingIf(standing, [&] { shot.fire(trial, target, round, play, solver); });
      ++number;
    }
    return fired;
  }

  Inputs inputs_;
  Play play_;
  bool repeats_;
  FightLength length_;
  std::vector<Shot> shots_;
  Miniatures minis_;
  VolleyTarget target_;
};

}  // namespace

std::unique_ptr<Rules> repeatedAttackRules(const Inputs& inputs, Files& files) {
  Settings settings;
  settings.set("repeat", "true");
  for (const auto& [key, value] : inputs.settings()) {
    const bool isOfTheVolley = findInput(volleyInputs(), key.substr(0, key.find('.'))) != nullptr;
    settings.set(isOfTheVolley ? key : "shot.1." + key, value);
  }
  return std::make_unique<VolleyRules>(Inputs(volleyInputs(), settings), files);
}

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
      .read = readAs<VolleyRules>,
      .sequence = "shot"};
}

}  // namespace oddsmith::legion
