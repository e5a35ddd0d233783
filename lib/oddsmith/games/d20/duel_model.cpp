#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/turn.hpp"
#include "oddsmith/model/fight_length.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

enum Winner : std::int64_t { A, B, Nobody };
enum class First : std::uint8_t { A, B, ByInitiative };

const Occasion standardAttack{.attack = AttackType::Standard};
const Roles duelRoles{{Part::Roller, standardAttack},
                      {Part::Target, standardAttack},
                      {Part::Target, {.attack = AttackType::Standard, .isDistant = true}}};

InputTable duelistInputs() {
  return requiring(bodyInputs(), "hp") +
         without(attackerInputs(),
                 {"attack-type", "cancelled-by", "attacker-ac", "attacker-condition"}) +
         conditionInputs(duelRoles) + resistanceInputs() +
         without(defenseInputs(), {"counter-bonus", "counter-damage"});
}

const MeasureSpec winner{
    "winner", "a, b, or none at max-rounds", MeasureSpec::Role::Charted, {"a", "b", "none"}};

struct Duelist {
  std::string name;
  Inputs inputs;  ///< Its own, over the rules that the duel sets for both.
  int hp;
  Conditions conditions;
  Target target;

  static Duelist of(const Inputs& duel, const std::string& name, Files& files) {
    const Inputs self = duel.group(name).inheriting(duel, namesOf(gameRuleInputs()));
    return {name, self, self.number("hp"), conditionsOf(self),
            Target::of(self, Defenses::of(self, files))};
  }

  /// Its attacks, when each side is this far with its first turn.
  Turn turnAgainst(const Duelist& foe, FirstTurn attacking, FirstTurn attacked) const {
    return Turn::of(inputs, stillOn(conditions, attacking), stillOn(foe.conditions, attacked),
                    standardAttack);
  }

  bool changesAfter(FirstTurn turn) const {
    return stillOn(conditions, turn).size() != stillOn(conditions, FirstTurn::Over).size();
  }
};

/// A duelist as the fight goes on.
struct Fighter {
  const Duelist& is;
  Value hp = is.hp;
  Value reaction = true;
};

class Duel {
 public:
  Duel(Recorder& trial, const Duelist& first, const Duelist& second)
      : trial_(trial), first_{first}, second_{second} {
    if (picksBest(first_) || picksBest(second_)) trial_.expectChoices();
  }

  /// d20 + DEX, until the two differ.
  void rollInitiative() {
    constexpr int mostTies = 20;  // More happen once in 10^26 duels.
    trial_.say(true, "# Initiative");
    trial_.repeat(mostTies, {{isInOrder_, {0, 1}}}, [&] {
      const Value first = trial_.uniform(1, 20) + first_.is.target.defenses.dex;
      const Value second = trial_.uniform(1, 20) + second_.is.target.defenses.dex;
      trial_.say(true, "{} has {}, and {} has {}.",
                 {first_.is.name, first, second_.is.name, second});
      isInOrder_ = first > second;
      return first == second;
    });
  }

  void fight(const FightLength& length) {
    // A first round that differs from the rest stands before the loop.
    const bool opens =
        first_.is.changesAfter(isInOrder_.isAlways(1) ? FirstTurn::Under : FirstTurn::Ahead) ||
        second_.is.changesAfter(FirstTurn::Ahead);
    const Value goesOn = opens ? playFirstRound() : true;
    Value rounds = opens;
    if (const int cap = length.mostSteps() - (opens ? 1 : 0); cap > 0) {
      const Value more =
          trial_.repeat(cap,
                        {{first_.hp, {0, first_.is.hp}},
                         {first_.reaction, {0, 1}},
                         {second_.hp, {0, second_.is.hp}},
                         {second_.reaction, {0, 1}},
                         {round_, {1, length.mostSteps() + 1}}},
                        [&] {
                          const Value fighting = playRound(opens ? bothStand() : true);
                          // A chooser must know how many rounds are left.
                          const bool countsRounds =
                              length.isCapped() && (picksBest(first_) || picksBest(second_));
                          return fighting && (!countsRounds || round_ <= length.mostSteps());
                        });
      rounds += select(goesOn, more, 0);
    }
    length.requireEnd(trial_, bothStand(), harmless_);
    const auto [firstWins, secondWins] = first_.is.name == "a" ? std::pair(A, B) : std::pair(B, A);
    trial_.measure("winner",
                   select(second_.hp == 0, firstWins, select(first_.hp == 0, secondWins, Nobody)));
    aimToWin(length);
    trial_.measure("rounds", rounds);
    trial_.measure("hp_left", select(bothStand(), 0, max(first_.hp, second_.hp)));
  }

 private:
  static bool picksBest(const Fighter& fighter) { return fighter.is.target.defenses.picksBest; }
  const Fighter& named(std::string_view name) const {
    return first_.is.name == name ? first_ : second_;
  }

  /// The fighter whose goal it is. If the other picks its reactions too, it plays against that.
  const Fighter& player() const { return named(picksBest(named("a")) ? "a" : "b"); }

  void aimToWin(const FightLength& length) {
    if (!picksBest(player())) return;
    const Fighter& foe = &player() == &first_ ? second_ : first_;
    GoalInfo goal{fmt::format("P(winner={})", player().is.name), true, true};
    const bool mayDraw = length.isCapped() && picksBest(foe);
    if (mayDraw) goal.statistic += " - P(winner=b)";
    trial_.aimFor(goal, (foe.hp == 0) - (mayDraw && player().hp == 0));
  }

  Chooser chooserOf(const Fighter& target, int attack, const OnceATurn& once) const {
    Chooser chooser{target.is.name + ".reaction", &target != &player()};
    if (!trial_.isAdvising()) return chooser;
    chooser.sees = {
        {{.name = "attack", .isCounter = true}, {attack}},
        {{"a.hp"}, {named("a").hp}},
        {{"b.hp"}, {named("b").hp}},
        {{"round"}, {round_}},
        {{"once_damage_left"}, {once.isLeft}},
        {{"first", Display::Kind::Word, {second_.is.name, first_.is.name}}, {isInOrder_}}};
    return chooser;
  }

  Value bothStand() const { return first_.hp > 0 && second_.hp > 0; }

  // These three return whether the fight goes on.

  Value playFirstRound() {
    using enum FirstTurn;
    Value fighting = playTurnIf(isInOrder_, first_, second_, true, Under, Ahead);
    fighting = playTurnIf(isInOrder_, second_, first_, fighting, Under, Over);
    fighting = playTurnIf(!isInOrder_, second_, first_, fighting, Under, Ahead);
    fighting = playTurnIf(!isInOrder_, first_, second_, fighting, Under, Over);
    round_ += 1;
    return fighting;
  }

  Value playRound(Value fighting) {
    fighting = playTurnIf(isInOrder_, first_, second_, fighting);
    fighting = playTurnIf(true, second_, first_, fighting);
    fighting = playTurnIf(!isInOrder_, first_, second_, fighting);
    round_ += 1;
    return fighting;
  }

  Value playTurnIf(Value isNow, Fighter& self, Fighter& foe, Value fighting,
                   FirstTurn own = FirstTurn::Over, FirstTurn foes = FirstTurn::Over) {
    if (isNow.isAlways(0)) return fighting;
    const Attacker counter = foe.is.turnAgainst(self.is, foes, own).strikes.front().attacker;
    Value acting = fighting && isNow;
    Value reaction = foe.reaction;
    trial_.say(acting, "# Round {}: {}'s turn", {round_, self.is.name});
    trial_.say(acting && !self.reaction, "{} regains its reaction.", {self.is.name});
    self.reaction = self.reaction || isNow;
    int number = 0;
    self.is.turnAgainst(foe.is, own, foes)
        .play([&](const Attacker& attacker, const OnceATurn& once) {
          return trial_.narratingIf(acting, [&] {
            const Blow blow = attack(trial_, attacker, foe.is.target, reaction, once,
                                     chooserOf(foe, ++number, once));
            acting = hurt(foe, blow.damage, acting);
            trial_.say(blow.landed || blow.damage > 0, "{} has {} hp left.", {foe.is.name, foe.hp});
            if (blow.counters.isAlways(0)) return blow;

            const Value standing = acting;
            const Value countered = trial_.narratingIf(
                standing, [&] { return counterAttack(trial_, blow, counter, self.is.target); });
            acting = hurt(self, countered, standing);
            trial_.say(standing && countered > 0, "{} has {} hp left.", {self.is.name, self.hp});
            return blow;
          });
        });
    foe.reaction = select(isNow, reaction, foe.reaction);
    return select(isNow, acting, fighting);
  }

  Value hurt(Fighter& victim, Value damage, Value fighting) {
    harmless_ = harmless_ && damage.isAlways(0);
    victim.hp = deduct(victim.hp, select(fighting, damage, 0));
    return fighting && victim.hp > 0;
  }

  Recorder& trial_;
  Fighter first_;
  Fighter second_;
  Value isInOrder_ = true;  ///< Initiative may put the second first.
  Value round_ = 1;
  bool harmless_ = true;
};

class DuelRules : public Rules {
 public:
  DuelRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        duelists_{Duelist::of(inputs, "a", files), Duelist::of(inputs, "b", files)},
        first_(inputs.choice<First>("first")),
        length_(inputs, "round") {
    for (const Duelist& each : duelists_) firstTurnOf(each).requireTyped(foeOf(each).target);
  }

  Description describe() const override {
    Description description;
    if (length_.isCapped()) {
      const Statistic undecided = Statistic::chanceOf(winner, Relation::Equal, {Nobody});
      description.unfinished = {undecided, 0, "undecided"};
      description.highlights = {{.statistic = undecided.called(
                                     "Undecided after " + counted(length_.mostSteps(), "round")),
                                 .hiddenIfZero = true}};
    }
    for (const Duelist& each : duelists_) describe(description, each);
    if (first_ == First::ByInitiative)
      description.summary.emplace_back("First: by initiative, d20 + DEX");
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    const Duelist& first = duelists_[first_ == First::B ? 1 : 0];
    Duel duel(trial, first, foeOf(first));
    if (first_ == First::ByInitiative) duel.rollInitiative();
    duel.fight(length_);
  }

 private:
  const Duelist& foeOf(const Duelist& one) const { return duelists_[one.name == "a" ? 1 : 0]; }
  bool isFirst(const Duelist& one) const { return inputs_.text("first") == one.name; }

  Turn firstTurnOf(const Duelist& one) const {
    return one.turnAgainst(foeOf(one), FirstTurn::Under,
                           isFirst(foeOf(one)) ? FirstTurn::Over : FirstTurn::Ahead);
  }

  void describe(Description& description, const Duelist& one) const {
    description.summary.push_back(fmt::format("{}{}: {}", one.name, isFirst(one) ? " (first)" : "",
                                              inWords(one.inputs, one.inputs.table())));
    firstTurnOf(one).describe(description, one.name);
    const Turn usual = one.turnAgainst(foeOf(one), FirstTurn::Over, FirstTurn::Over);
    usual.strikes.front().attacker.modifiers.remarkOnNet(description, one.name + " rolls");
    NoEffectNotes unused(inputs_.group(one.name), description.notes);
    describeDefenses(description, one.target.defenses, one.inputs, one.name + "'s defenses",
                     unused);
    unused.noteIf(!one.target.defenses.reacts() && first_ != First::ByInitiative, {"dex"},
                  "there is no dodge or parry");
    unused.noteIf(isFirst(one), {"dodging"},
                  "it ends as its owner's first turn starts, and that comes first");
    noteUnusedConditions(description, unused, one.inputs, duelRoles);
    const Turn foes = firstTurnOf(foeOf(one));
    one.target.resistances.noteUnused(description.notes, unused, foes.damage());
  }

  Inputs inputs_;
  std::array<Duelist, 2> duelists_;
  First first_;
  FightLength length_;
};

}  // namespace

Model duelModel() {
  InputType duelist = types::group(duelistInputs());
  duelist.inherited = namesOf(gameRuleInputs());
  using enum MeasureSpec::Role;
  return {
      .name = "d20-duel",
      .summary = "two d20 fighters take turns until one falls",
      .inputs = sections(
          {{"Duel",
            {{"a", duelist, Input::required, "one fighter"},
             {"b", duelist, Input::required, "the other"},
             {"first", types::choice({"a", "b", "initiative"}), "a",
              "who has the first turn; initiative is d20 + dex"},
             FightLength::input(
                 "round", "stop after these, with no winner; by default it is fought to the end")}},
           {"Rules for both, unless a fighter has its own", gameRuleInputs()}}),
      .measures = {winner,
                   {"rounds", "rounds begun", Charted},
                   {"hp_left", "the winner's hit points; 0 if there is none"}},
      .headline = Statistic::chanceOf(winner, Relation::Equal, {A}),
      .read = readAs<DuelRules>};
}

}  // namespace oddsmith::d20
