#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/card_report.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/volley.hpp"

namespace oddsmith::legion {
namespace {

/// What attacks have come to, all told.
class Tally {
 public:
  void add(Value isMade, const Strike& strike, const Damage& damage) {
    const auto count = [&](Value& sum, Value more) { sum += select(isMade, more, 0); };
    count(rolled_.hits, strike.results.hits);
    count(rolled_.crits, strike.results.crits);
    for (const auto part :
         {&Damage::blocks, &Damage::defenseDice, &Damage::guardianWounds, &Damage::attackerWounds})
      count(damage_.*part, damage.*part);
    count(damage_.wounds, damage.wounds);
    count(damage_.overkill, damage.overkill);
  }

  /// `minis` is null if their number is not known.
  void report(Recorder& trial, const Miniatures* minis) const {
    Value overkill = damage_.wounds;
    const Value wounds = take(overkill, minis != nullptr ? minis->totalWounds() : unlimited);
    trial.measure("hits", rolled_.hits);
    trial.measure("crits", rolled_.crits);
    trial.measure("successes", rolled_.hits + rolled_.crits);
    trial.measure("wounds", wounds);
    trial.measure("blocks", damage_.blocks);
    trial.measure("defense_dice", damage_.defenseDice);
    trial.measure("guardian_wounds", damage_.guardianWounds);
    trial.measure("attacker_wounds", damage_.attackerWounds);
    if (minis == nullptr) return;
    trial.measure("casualties", minis->casualties(wounds));
    trial.measure("overkill", damage_.overkill + overkill);
  }

 private:
  Results rolled_;
  Damage damage_;
};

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
    if (inputs_.given("minis"))
      description.atStake =
          Statistic::chanceOf({"wounds"}, Relation::AtLeast, {attack.defender.totalWounds()})
              .called("chance that the unit is defeated");
    if (inputs_.given("cost"))
      description.highlights.push_back({.statistic = woundsPer100Points(),
                                        .scale = 100 / inputs_.decimal("cost"),
                                        .isTabled = true});
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    const Strike strike = player_.strike(trial, solver);
    Tally tally;
    tally.add(true, strike, resolveStrike(trial, attack(), strike));
    report(trial, tally);
  }

  void report(Recorder& trial, const Tally& tally) const {
    tally.report(trial, inputs_.given("minis") ? &attack().defender.minis : nullptr);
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

/// An attack, or a whole activation, with a unit named on one side or both.
class NamedAttackRules : public Rules {
 public:
  NamedAttackRules(const Inputs& inputs, Files& files)
      : shot_(inputs, Span::OneAttack, /*isFirst=*/true, files), plain_(first().inputs()) {
    if (inputs.flag("activation") && (inputs.given("rolled") || inputs.changed("goal")))
      throw faultIn("activation",
                    "plays each attack for its mean wounds, so it takes neither rolled nor goal");
  }

  void settle(const Solver& solver) override {
    shot_.choosePools(solver);
    const auto woundsSpared = [&](Recorder& trial) {
      const int total = plain_.attack().defender.totalWounds();
      return total - fire(trial, solver, {});
    };
    shot_.chooseTactic([&] { return meanOf(woundsSpared, solver); }, solver);
    plain_ = AttackRules(first().inputs());
  }

  Description describe() const override {
    Description description = plain_.describe();
    const Encounter& encounter = first().encounter();
    const Inputs& given = encounter.inputs;
    // A card's keyword that has no use in this attack is no slip of the user's.
    std::erase_if(description.notes, [&](const std::string& note) {
      const Strings words = split(note.substr(0, note.find(" no effect")), " ,");
      return !first().reaches() || std::ranges::none_of(words, [&](const std::string& key) {
        return findInput(given.table(), key) != nullptr && given.given(key);
      });
    });
    if (!first().reaches()) {
      const bool isImmune =
          encounter.isMelee() && encounter.defender && encounter.defender->has("Immune: Melee");
      description.summary.front() = isImmune ? "Attack: none, since the defender has Immune: Melee"
                                             : "Attack: none, since no weapon reaches";
      description.obstacle =
          isImmune
              ? "the defender has Immune: Melee"
              : fmt::format("no weapon of {} reaches {} {}", encounter.attacker.value().card().name,
                            encounter.isRanged() ? "range" : "in", encounter.range);
    }
    const Strings lines = unitsInWords(encounter);
    description.summary.insert(description.summary.begin(), lines.begin(), lines.end());
    shot_.describe(description, "");
    description.inForce = shot_.fromCards();

    const Inputs& plain = first().inputs();
    if (encounter.defender && encounter.defender->card().cost > 0 && plain.given("cost")) {
      description.fromFiles.set(Description::pointsKey,
                                std::to_string(encounter.defender->points()));
      const double fullHealth = woundsPaidFor(*encounter.defender, plain);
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
    if (isOneAttack()) return plain_.play(trial, solver);
    Tally tally;
    fire(trial, solver, std::bind_front(&Tally::add, &tally));
    plain_.report(trial, tally);
  }

  std::vector<Section> advice(const Solver& solver) const override {
    return isOneAttack() ? plain_.advice(solver) : std::vector<Section>();
  }

 private:
  const CardAttack& first() const { return shot_.in(FirstRound); }
  bool isOneAttack() const { return first().reaches() && shot_.attackCount() == 1; }

  /// Returns the wounds.
  Value fire(Recorder& trial, const Solver& solver, const Shot::Observer& observe) const {
    VolleyTarget target{plain_.attack().tokens};
    shot_.fire(trial, target, Value(FirstRound), plain_.attack().attacker.play, solver, observe);
    return target.wounds;
  }

  static Strings unitsInWords(const Encounter& encounter) {
    static const InputTable circumstances =
        without(unitInputs(), {"attacker", "defender", "guardian-unit", "cards"});
    Strings lines;
    for (const auto& [role, label] : {std::pair(Role::Attacker, "Attacker: "),
                                      {Role::Defender, "Defender: "},
                                      {Role::Guardian, "Near it: "}}) {
      if (const auto& unit = encounter.unitIn(role)) lines.push_back(label + withPoints(*unit));
    }
    const auto isExhausted = [&](Role role) {
      return encounter.stateOf(role, "exhausted") == "true";
    };
    lines.push_back(fmt::format(
        "With {}; every miniature sees{}", inWords(encounter.inputs, circumstances),
        isExhausted(Role::Attacker) || isExhausted(Role::Defender) ? ""
                                                                   : ", and no card is exhausted"));
    return lines;
  }

  /// Its points also paid for what it has lost, and for any miniatures that `minis` leaves out.
  double woundsPaidFor(const Unit& unit, const Inputs& plain) const {
    double wounds = plain_.attack().defender.totalWounds() +
                    std::max(0., plain.decimal("wounds-taken") - unit.valueOf("Wound")) +
                    std::max(0., unit.minis() - plain.decimal("minis")) * plain.decimal("health");
    for (const Card* each : unit.fallen) wounds += unit.healthOf(*each);
    return wounds;
  }

  Shot shot_;
  AttackRules plain_;
};

}  // namespace

std::unique_ptr<Rules> attackRules(const Inputs& inputs, Files& files) {
  if (inputs.given("attacker") || inputs.given("defender") || inputs.given("guardian-unit"))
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
  Model model{
      .name = "legion",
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
  model.labels = labelsOfLegion();
  model.addSide("attacker", {"Attacker", "attacker"});
  model.addSide("defender", {"Defender", "defender"});
  return model;
}

}  // namespace oddsmith::legion
