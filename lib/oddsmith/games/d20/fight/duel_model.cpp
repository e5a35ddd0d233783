#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/fight/fight.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

/// A fight of one against one, in which each may pick its best reactions.
class DuelRules : public Rules {
 public:
  DuelRules(const Inputs& inputs, Files& files)
      : inputs_(inputs), first_(inputs.choice<First>("first")), length_(inputs, "round") {
    for (const Side side : {A, B})
      creatures_.push_back(Creature::of(inputs.group(sideNames[side]), inputs, side, files));
    for (const Side side : {A, B})
      firstTurnOf(side).requireTyped(creatures_[otherThan(side)].target);
  }

  Description describe() const override {
    Description description;
    for (const Side side : {A, B}) describe(description, side);
    Fight::describe(description, first_, length_);
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    if (picksBest(player())) trial.expectChoices();
    Fight fight(trial, creatures_, sideNames,
                [&](const Fighter& target, int attack, const OnceATurn& once) {
                  Chooser chooser{target.name + ".reaction", target.is->side != player()};
                  if (trial.isAdvising()) chooser.sees = seenIn(fight, attack, once);
                  return chooser;
                });
    fight.play(first_, length_);
    if (picksBest(player())) aimToWin(trial, fight);
    const std::vector<Fighter>& both = fight.fighters();
    trial.measure("hp_left",
                  select(fight.stands(A) && fight.stands(B), 0, max(both[A].hp, both[B].hp)));
  }

 private:
  bool picksBest(Side side) const { return creatures_[side].target.defenses.picksBest; }
  bool isFirst(Side side) const { return inputs_.text("first") == sideNames[side]; }

  /// The fighter whose goal it is. If the other picks its reactions too, it plays against that.
  Side player() const { return picksBest(A) ? A : B; }

  void aimToWin(Recorder& trial, const Fight& fight) const {
    const Side foe = otherThan(player());
    GoalInfo goal{fmt::format("P(winner={})", sideNames[player()]), true, true};
    const bool mayDraw = length_.isCapped() && picksBest(foe);
    if (mayDraw) goal.statistic += " - P(winner=b)";
    const std::vector<Fighter>& both = fight.fighters();
    trial.aimFor(goal, (both[foe].hp == 0) - (mayDraw && both[player()].hp == 0));
  }

  static std::vector<Recorder::Situation::Variable> seenIn(const Fight& fight, int attack,
                                                           const OnceATurn& once) {
    const std::vector<Fighter>& both = fight.fighters();
    return {{{.name = "attack", .isCounter = true}, {attack}},
            {{"a.hp"}, {both[A].hp}},
            {{"b.hp"}, {both[B].hp}},
            {{"round"}, {fight.round()}},
            {{"once_damage_left"}, {once.isLeft}},
            {{"first", Display::Kind::Word, {"b", "a"}}, {fight.goesFirst(both[A])}}};
  }

  Turn firstTurnOf(Side side) const {
    const Side foe = otherThan(side);
    return creatures_[side].turnAgainst(creatures_[foe], FirstTurn::Under,
                                        isFirst(foe) ? FirstTurn::Over : FirstTurn::Ahead);
  }

  void describe(Description& description, Side side) const {
    const Creature& one = creatures_[side];
    const std::string& name = sideNames[side];
    const Inputs own = inputs_.group(name);
    description.summary.push_back(fmt::format("{}{}: {}", name, isFirst(side) ? " (first)" : "",
                                              inWords(one.inputs, own.table())));
    firstTurnOf(side).describe(description, name);
    const Turn usual =
        one.turnAgainst(creatures_[otherThan(side)], FirstTurn::Over, FirstTurn::Over);
    usual.strikes.front().attacker.modifiers.remarkOnNet(description, name + " rolls");
    NoEffectNotes unused(own, description.notes);
    describeDefenses(description, one.target.defenses, one.inputs, name + "'s defenses", unused);
    unused.noteIf(!one.target.defenses.reacts() && first_ != First::ByInitiative, {"dex"},
                  "there is no dodge or parry");
    unused.noteIf(isFirst(side), {"dodging"},
                  "it ends as its owner's first turn starts, and that comes first");
    noteUnusedConditions(description, unused, one.inputs, Creature::attackRoles());
    const Turn foes = firstTurnOf(otherThan(side));
    one.target.resistances.noteUnused(description.notes, unused, foes.damage());
  }

  Inputs inputs_;
  std::vector<Creature> creatures_;  ///< By side.
  First first_;
  FightLength length_;
};

}  // namespace

Model duelModel() {
  InputType duelist = types::group(duelistInputs());
  duelist.inherited = namesOf(gameRuleInputs());
  return {.name = "d20-duel",
          .summary = "two d20 fighters take turns until one falls",
          .inputs = Fight::inputsAround("Duel", {{"a", duelist, Input::required, "one fighter"},
                                                 {"b", duelist, Input::required, "the other"}}),
          .measures = {Fight::winner(),
                       {"rounds", "rounds begun", MeasureSpec::Role::Charted},
                       {"hp_left", "the winner's hit points; 0 if there is none"}},
          .headline = Statistic::chanceOf(Fight::winner(), Relation::Equal, {A}),
          .read = readAs<DuelRules>,
          .labels = {.measures = {{"hp_left", "hit points that the winner has left"}},
                     .events = {{"winner=a", "fighter A wins"},
                                {"winner=b", "fighter B wins"},
                                {"winner=none", "nobody wins"}},
                     .inputs = labelsOfInputs("fighter A", "fighter B")}};
}

}  // namespace oddsmith::d20
