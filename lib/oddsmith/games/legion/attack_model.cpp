#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/card_attack.hpp"
#include "oddsmith/games/legion/cards/encounter.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

class AttackRules : public Rules {
 public:
  explicit AttackRules(const Inputs& inputs)
      : inputs_(inputs),
        goal_(Goal::parse(inputs.text("goal"))),
        player_(readAttack(inputs), goal_) {}

  const Attack& attack() const { return player_.attack(); }

  Description describe() const override {
    const Attack& attack = player_.attack();
    Description description{.summary = {"Attack: " + describeAttacker(inputs_, attack.attacker),
                                        "Against: " + describeDefender(inputs_),
                                        describePlay(attack.attacker.play, goal_.text())}};
    noteUnusedDefender(inputs_, {attack}, description.notes);
    noteUnusedAttacker(inputs_, attack, description.notes);
    NoEffectNotes unused(inputs_, description.notes);
    unused.noteIf(attack.attacker.play == Play::Simple, {"goal"}, "simple play has none");
    unused.noteIf(!hasChoices(attack.attacker), {"goal"}, "the attacker has nothing to choose");
    if (goal_.leastWounds)
      description.highlights.push_back(
          {.statistic = goal_.statistic().called("Goal: " + goal_.text()), .isTabled = true});
    if (inputs_.given("cost"))
      description.highlights.push_back({.statistic = woundsPer100Points(),
                                        .scale = 100 / inputs_.decimal("cost"),
                                        .isTabled = true});
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    const Strike strike = player_.strike(trial, solver);
    trial.measure("hits", strike.results.hits);
    trial.measure("crits", strike.results.crits);
    trial.measure("successes", strike.results.hits + strike.results.crits);

    const Damage damage = resolveStrike(trial, player_.attack(), strike);
    trial.measure("wounds", damage.wounds);
    trial.measure("blocks", damage.blocks);
    trial.measure("defense_dice", damage.defenseDice);
    trial.measure("guardian_wounds", damage.guardianWounds);
    trial.measure("attacker_wounds", damage.attackerWounds);
    if (inputs_.given("minis")) {
      trial.measure("casualties", player_.attack().defender.minis.casualties(damage.wounds));
      trial.measure("overkill", damage.overkill);
    }
  }

  std::vector<Section> advice(const Solver& solver) const override {
    const Attack& attack = player_.attack();
    const BestPlay* best = player_.bestPlay(solver);
    const bool isSimple = attack.attacker.play == Play::Simple;
    std::vector<Section> sections;
    const char* noAdvice = isSimple ? "For advice on these dice, set play to best."
                                    : "There is nothing to choose: no token can change these dice.";
    if (attack.attacker.rolled)
      sections = {best != nullptr ? best->advice(goal_) : Section{noAdvice}};
    if (isSimple || (best == nullptr && attack.defender.guardian.hits == 0)) return sections;
    const auto wounds = [&](Recorder& trial, Play play) {
      Attack played = attack;
      played.attacker.play = play;
      return resolveStrike(trial, played, AttackPolicy(played).strike(trial, solver)).wounds;
    };
    const auto score = best != nullptr ? std::optional(best->score(solver)) : std::nullopt;
    std::ranges::move(gainOfBestPlay(solver, goal_, goal_.text(), wounds, score),
                      std::back_inserter(sections));
    return sections;
  }

 private:
  Inputs inputs_;
  Goal goal_;
  AttackPolicy player_;
};

/// An attack with a unit named on one side or both.
class NamedAttackRules : public Rules {
 public:
  NamedAttackRules(const Inputs& inputs, Files& files)
      : attack_(inputs, files), plain_(attack_.inputs()) {}

  void settle(const Solver& solver) override {
    if (attack_.choosePool(solver)) plain_ = AttackRules(attack_.inputs());
  }

  Description describe() const override {
    Description description = plain_.describe();
    const Encounter& encounter = attack_.encounter();
    const Inputs& given = encounter.inputs;
    // A card's keyword that has no use in this attack is no slip of the user's.
    std::erase_if(description.notes, [&](const std::string& note) {
      const Strings words = split(note.substr(0, note.find(" no effect")), " ,");
      return !attack_.reaches() || std::ranges::none_of(words, [&](const std::string& key) {
        return findInput(given.table(), key) != nullptr && given.given(key);
      });
    });
    if (!attack_.reaches()) {
      const bool isImmune =
          encounter.isMelee() && encounter.defender && encounter.defender->has("Immune: Melee");
      description.summary.front() = isImmune ? "Attack: none, since the defender has Immune: Melee"
                                             : "Attack: none, since no weapon reaches";
    }
    static const InputTable circumstances =
        without(unitInputs(), {"attacker", "defender", "cards"});
    Strings lines;
    if (encounter.attacker) lines.push_back("Attacker: " + withPoints(*encounter.attacker));
    if (encounter.defender) lines.push_back("Defender: " + withPoints(*encounter.defender));
    lines.push_back(fmt::format("With {}; every miniature stands and sees{}",
                                inWords(given, circumstances),
                                given.flag("exhausted") ? "" : ", and no card is exhausted"));
    description.summary.insert(description.summary.begin(), lines.begin(), lines.end());
    attack_.describeCards(description);
    description.inForce = attack_.fromCards();

    const Inputs& plain = attack_.inputs();
    if (encounter.defender && encounter.defender->card().cost > 0 && plain.given("cost")) {
      description.fromFiles.set(Description::pointsKey,
                                std::to_string(encounter.defender->points()));
      // Its points also paid for any miniatures that `minis` leaves out.
      const double fallen = std::max(0., encounter.defender->minis() - plain.decimal("minis"));
      const double fullHealth = plain_.attack().defender.totalWounds() +
                                plain.decimal("wounds-taken") + fallen * plain.decimal("health");
      description.highlights.push_back(
          {.statistic = shareDestroyed(), .scale = 1 / fullHealth, .isOnRequest = true});
      description.highlights.push_back(
          {.statistic = pointsDestroyedPerPoint(),
           .scale = encounter.defender->points() / fullHealth / plain.decimal("cost"),
           .isTabled = true});
    }
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    if (attack_.reaches()) return plain_.play(trial, solver);
    for (const std::string_view measure :
         {"wounds", "blocks", "casualties", "overkill", "hits", "crits", "successes",
          "defense_dice", "guardian_wounds", "attacker_wounds"})
      trial.measure(measure, 0);
  }

  std::vector<Section> advice(const Solver& solver) const override {
    return attack_.reaches() ? plain_.advice(solver) : std::vector<Section>();
  }

 private:
  CardAttack attack_;
  AttackRules plain_;
};

}  // namespace

std::unique_ptr<Rules> attackRules(const Inputs& inputs, Files& files) {
  if (inputs.given("attacker") || inputs.given("defender"))
    return std::make_unique<NamedAttackRules>(inputs, files);
  requireNoUnitInputs(inputs);
  return std::make_unique<AttackRules>(Inputs(attackInputs(), inputs.settings()));
}

Statistic woundsPer100Points() { return Goal().statistic().called("wounds per 100 points"); }
Statistic shareDestroyed() { return Goal().statistic().called("share destroyed"); }
Statistic pointsDestroyedPerPoint() {
  return Goal().statistic().called("points destroyed per point");
}

Model attackModel() {
  using enum MeasureSpec::Role;
  return {.name = "legion",
          .summary = "one attack in Star Wars: Legion",
          .inputs = namedAttackInputs(),
          .measures = {{"wounds", "wounds suffered; with minis, at most all that the unit has",
                        Charted},
                       {"blocks", "blocks, converted surges included, before Pierce", Charted},
                       {"casualties", "miniatures defeated; needs minis"},
                       {"overkill", "wounds beyond all that the unit has; needs minis", Optional},
                       {"hits", "hits after surges, Marksman and Jar'Kai"},
                       {"crits", "crits at the same point"},
                       {"successes", "those hits and crits together"},
                       {"defense_dice", "dice in the defense roll"},
                       {"guardian_wounds", "wounds that the Guardian suffers", Optional},
                       {"attacker_wounds", "wounds from Deflect, Shien and Djem So", Optional}},
          .headline = Goal().statistic(),
          .figures = {woundsPer100Points(), pointsDestroyedPerPoint(), shareDestroyed()},
          .read = attackRules,
          .readLink = readRollerLink};
}

}  // namespace oddsmith::legion
