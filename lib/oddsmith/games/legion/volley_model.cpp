#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/card_report.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/volley.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

const InputTable& volleyInputs() {
  static const InputTable table = [] {
    constexpr std::size_t mostShots = 12;
    Strings ofTheVolley{"cards", "order", "hurt", "guardian-unit"};
    for (const Input& each : unitInputs()) {
      if (each.name.starts_with("defender")) ofTheVolley.push_back(each.name);
    }
    InputTable shot =
        attackerInputs() + only(defenderInputs(), {"cover", "backup"}) + lastingAttackerInputs();
    shot.front().help = "the attack dice; required, unless attacker is given";
    // A shot that says nothing of these leaves them as the unit has them.
    shot = withDefault(withDefault(shot, "cover", ""), "backup", "") +
           without(unitInputs(), ofTheVolley);
    const InputTable attackers{{"shot", types::groups(shot, mostShots), Input::required,
                                "one attack; they are made in order"},
                               inputNamed(attackInputs(), "play"),
                               {"repeat", types::unranked(types::flag()), "false",
                                "fire the shots each round, until the unit falls"},
                               FightLength::input("round", "with repeat, stop after these")};
    // Even 0 differs from leaving it out, since the unit gains wound tokens as it is shot at.
    InputTable unit = withDefault(withDefault(defenderInputs(), "vaapad", ""), "defense", "") +
                      lastingDefenderInputs();
    for (Input& each : unit) {
      if (each.name == "defense" || each.name == "minis")
        each.help =
            each.help.substr(0, each.help.find(';')) + "; required, unless defender is given";
    }
    InputTable named = unitInputs();
    std::erase_if(named, [&](const Input& each) { return !contains(ofTheVolley, each.name); });
    return sections({{"Attackers", attackers}, {"Defender", unit}}) + named;
  }();
  return table;
}

/// All the inputs of each shot's attack: the volley's, and its own over them.
std::vector<Inputs> attacksOf(const Inputs& volley) {
  std::vector<Inputs> attacks;
  bool namesAUnit = volley.given("defender") || volley.given("guardian-unit");
  const bool namesTheTarget = namesAUnit;
  for (const Inputs& shot : volley.groups("shot")) {
    if (!shot.given("attack") && !shot.given("attacker"))
      throw faultIn(shot.keyOf("attack"),
                    "is required: " + inputNamed(shot.table(), "attack").type.allowed);
    if (!namesTheTarget && !shot.given("attacker")) requireNoUnitInputs(shot);
    namesAUnit = namesAUnit || shot.given("attacker");
    Settings settings;
    for (const Settings* part : {&volley.settings(), &shot.settings()}) {
      for (const auto& [key, value] : *part) {
        if (!value.empty() && findInput(encounterInputs(), key.substr(0, key.find('.'))) != nullptr)
          settings.set(key, value);
      }
    }
    attacks.emplace_back(encounterInputs(), std::move(settings));
  }
  if (!namesAUnit) requireNoUnitInputs(volley);
  return attacks;
}

Statistic chanceOfDefeat() { return Statistic::chanceOf({"defeated"}, Relation::Equal, {1}); }

class VolleyRules : public Rules {
 public:
  VolleyRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        typed_(inputs.groups("shot")),
        play_(inputs.choice<Play>("play")),
        repeats_(inputs.flag("repeat")),
        length_(inputs, "round"),
        volley_(attacksOf(inputs), play_, repeats_ ? std::optional(length_) : std::nullopt, files) {
  }

  void settle(const Solver& solver) override { volley_.settle(solver); }

  Description describe() const override {
    Description description{.unfinished = {{chanceOfDefeat(), 1, "fell", "shots"}}};
    Recorder imagined;  // For the dodge tokens, any number of which may be left.
    std::vector<Attack> attacks;
    for (const Shot& shot : volley_.shots()) {
      const auto earlier = std::ssize(attacks);
      Attack& attack = attacks.emplace_back(readAttack(shot.in(FirstRound).inputs()));
      attack.tokens.suppression += 3 * earlier;  // The most that it can have gained.
      if (typed_.size() > 1)
        attack.tokens.dodge = imagined.uniform(0, attack.tokens.dodge.constant());
      describeShot(description, attacks.size() - 1, attack);
      if (repeats_) continue;
      const Statistic defeated =
          attacks.size() == typed_.size()
              ? chanceOfDefeat()
              : Statistic::chanceOf({"shots"}, Relation::AtMost, {earlier + 1});
      description.highlights.push_back(
          {defeated.called(fmt::format("Defeated after shot {}", earlier + 1))});
    }
    describeTarget(description);
    description.summary.push_back(describePlay(play_, "each shot's own mean wounds"));
    noteUnusedDefender(inputs_, attacks, description.notes);
    NoEffectNotes unused(inputs_, description.notes);
    unused.noteIf(!repeats_, {"max-rounds", "generator", "regenerate"},
                  "the shots are fired once without repeat");
    if (repeats_) describeRounds(description);
    description.inForce = fromCards();
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override { volley_.play(trial, solver); }

  std::vector<Section> advice(const Solver& solver) const override {
    if (play_ == Play::Simple || repeats_) return {};
    return gainOfBestPlay(
        solver, {volley_.defender().totalWounds()}, chanceOfDefeat().name,
        [&](Recorder& trial, Play play) { return volley_.woundsWith(trial, play, solver); });
  }

 private:
  Settings fromCards() const {
    Settings all;
    for (std::size_t i = 0; i < typed_.size(); ++i) {
      for (const auto& [key, value] : volley_.shots()[i].fromCards()) {
        if (findInput(typed_[i].table(), key) != nullptr) all.set(typed_[i].keyOf(key), value);
        if (findInput(volleyInputs(), key) != nullptr && i == 0) all.set(key, value);
      }
    }
    return all;
  }

  void describeShot(Description& description, std::size_t index, const Attack& attack) const {
    const Inputs& typed = typed_[index];
    const Shot& shot = volley_.shots()[index];
    const CardAttack& cards = shot.in(FirstRound);
    noteUnusedAttacker(typed, attack, description.notes);
    Attack inUnitsCover = attack;  // A shot's own cover is unused only if the unit's would be too.
    inUnitsCover.defender.terrain = attack.isRanged() ? inputs_.choice<int>("cover") : 0;
    noteUnusedDefender(typed, {inUnitsCover, attack}, description.notes);
    const std::optional<Unit>& attacker = cards.encounter().attacker;
    const std::string dice =
        cards.reaches() ? poolInWords(attack.attacker.pool) : "no weapon that reaches";
    description.summary.push_back(
        fmt::format("Shot {}: {}", index + 1,
                    inWords(typed, without(typed.table(), {"attack", "attacker"}),
                            attacker ? withPoints(*attacker) + " with " + dice : dice)));
    if (cards.encounter().cards) shot.describe(description, fmt::format("shot {}", index + 1));
  }

  void describeTarget(Description& description) const {
    const CardAttack& first = volley_.shots().front().in(FirstRound);
    const Encounter& encounter = first.encounter();
    Settings settings = inputs_.settings();
    if (encounter.defender)
      description.summary.push_back("Defender: " + withPoints(*encounter.defender));
    if (encounter.guardian)
      description.summary.push_back("Near it: " + withPoints(*encounter.guardian));
    if (encounter.defender || encounter.guardian) settings.apply(first.inputs().settings());
    description.summary.push_back("Against: " + describeDefender({volleyInputs(), settings}));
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

  Inputs inputs_;
  std::vector<Inputs> typed_;  ///< The shots.
  Play play_;
  bool repeats_;
  FightLength length_;
  Volley volley_;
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
  Model model{
      .name = "legion-volley",
      .summary = "several Legion attacks on one unit",
      .inputs = volleyInputs(),
      .measures = {{"wounds", "wounds suffered, at most minis times health", Charted},
                   {"casualties", "miniatures defeated"},
                   {"defeated", "1 if the whole unit fell"},
                   {"shots", "shots fired before it fell; with repeat, their mean is the headline"},
                   {"rounds", "rounds begun; needs repeat"},
                   {"guardian_wounds",
                    "wounds that the Guardian suffers; with repeat, needs its health", Optional}},
      .headline = chanceOfDefeat(),
      .read = readAs<VolleyRules>,
      .sequence = "shot"};
  model.labels = labelsOfLegion();
  model.addSide("defender", {"Defender", "defender"});
  return model;
}

}  // namespace oddsmith::legion
