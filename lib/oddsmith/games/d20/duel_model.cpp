#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/model/fight_length.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

enum Winner : std::int64_t { A, B, Nobody };

const Occasion standardAttack{.attack = AttackType::Standard};

InputTable duelistInputs() {
  return requiring(bodyInputs(), "hp") +
         without(attackerInputs(), {"attack-type", "cancelled-by", "attacker-ac"}) +
         conditionInputs({standardAttack}) + resistanceInputs() +
         without(defenseInputs(), {"counter-bonus", "counter-damage"});
}

const MeasureSpec winner{
    "winner", "a, b, or none at max-rounds", MeasureSpec::Role::Charted, {"a", "b", "none"}};

struct Duelist {
  std::string name;
  Inputs inputs;  ///< Its own, over the rules that the duel sets for both.
  int hp;
  int attacks;
  Attacker opening;  ///< Against a foe whose first turn has yet to start.
  Attacker usual;    ///< The foe's conditions end when it does.
  Target target;

  static Duelist of(const Inputs& duel, const std::string& name, Files& files) {
    const Inputs self = duel.group(name).inheriting(duel, namesOf(gameRuleInputs()));
    return {name,
            self,
            self.number("hp"),
            self.number("attacks"),
            Attacker::of(self, duel.group(name == "a" ? "b" : "a"), standardAttack),
            Attacker::of(self, self, {}),
            Target::of(self, Defenses::of(self, files))};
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
      : trial_(trial), first_{first}, second_{second} {}

  void fight(const FightLength& length) {
    // A first round that differs from the rest stands before the loop.
    const bool opens = first_.is.opening.modifiers.size() != first_.is.usual.modifiers.size();
    const Value goesOn = opens ? playRound(first_.is.opening, true) : true;
    Value rounds = opens;
    if (const int cap = length.mostSteps() - (opens ? 1 : 0); cap > 0) {
      const Value more =
          trial_.repeat(cap,
                        {{first_.hp, {0, first_.is.hp}},
                         {first_.reaction, {0, 1}},
                         {second_.hp, {0, second_.is.hp}},
                         {second_.reaction, {0, 1}},
                         {round_, {1, length.mostSteps() + 1}}},
                        [&] { return playRound(first_.is.usual, opens ? bothStand() : true); });
      rounds += select(goesOn, more, 0);
    }
    length.requireEnd(trial_, bothStand(), harmless_);
    const auto [firstWins, secondWins] = first_.is.name == "a" ? std::pair(A, B) : std::pair(B, A);
    trial_.measure("winner",
                   select(second_.hp == 0, firstWins, select(first_.hp == 0, secondWins, Nobody)));
    trial_.measure("rounds", rounds);
  }

 private:
  Value bothStand() const { return first_.hp > 0 && second_.hp > 0; }

  /// This and `playTurn` return whether the fight goes on.
  Value playRound(const Attacker& firstAttacks, Value fighting) {
    fighting = playTurn(first_, firstAttacks, second_, fighting);
    fighting = playTurn(second_, second_.is.usual, first_, fighting);
    round_ += 1;
    return fighting;
  }

  Value playTurn(Fighter& self, const Attacker& attacker, Fighter& foe, Value fighting) {
    trial_.say(fighting, "# Round {}: {}'s turn", {round_, self.is.name});
    trial_.say(fighting && !self.reaction, "{} regains its reaction.", {self.is.name});
    self.reaction = true;
    for (int i = 0; i < self.is.attacks; ++i) {
      fighting = trial_.narratingIf(fighting, [&] {
        const Blow blow = attack(trial_, attacker, foe.is.target, foe.reaction);
        const Value standing = hurt(foe, blow.damage, fighting);
        trial_.say(blow.landed, "{} has {} hp left.", {foe.is.name, foe.hp});
        if (blow.counters.isAlways(0)) return standing;

        const Value countered = trial_.narratingIf(
            standing, [&] { return counterAttack(trial_, blow, foe.is.usual, self.is.target); });
        const Value survives = hurt(self, countered, standing);
        trial_.say(standing && countered > 0, "{} has {} hp left.", {self.is.name, self.hp});
        return survives;
      });
    }
    return fighting;
  }

  Value hurt(Fighter& victim, Value damage, Value fighting) {
    harmless_ = harmless_ && damage.isAlways(0);
    victim.hp = deduct(victim.hp, select(fighting, damage, 0));
    return fighting && victim.hp > 0;
  }

  Recorder& trial_;
  Fighter first_;
  Fighter second_;
  Value round_ = 1;
  bool harmless_ = true;
};

class DuelRules : public Rules {
 public:
  DuelRules(const Inputs& inputs, Files& files)
      : inputs_(inputs),
        duelists_{Duelist::of(inputs, "a", files), Duelist::of(inputs, "b", files)},
        first_(inputs.choice<std::size_t>("first")),
        length_(inputs, "round") {}

  Description describe() const override {
    Description description;
    if (length_.isCapped()) {
      const Statistic undecided = Statistic::chanceOf(winner, Relation::Equal, {Nobody});
      description.unfinished = {undecided, 0, "undecided"};
      description.highlights = {
          {.label = "Undecided after " + counted(length_.mostSteps(), "round"),
           .statistic = undecided,
           .hiddenIfZero = true}};
    }
    for (const Duelist& each : duelists_) {
      const bool isFirst = &each == &duelists_[first_];
      description.summary.push_back(fmt::format("{}{}: {}", each.name, isFirst ? " (first)" : "",
                                                inWords(each.inputs, each.inputs.table())));
      description.sections.push_back((isFirst ? each.opening : each.usual)
                                         .modifiers.section(each.name + "'s first attack roll"));
      each.usual.modifiers.remarkOnNet(description, each.name + " rolls");
      NoEffectNotes unused(inputs_.group(each.name), description.notes);
      describeDefenses(description, each.target.defenses, each.inputs, each.name + "'s defenses",
                       unused);
      unused.noteIf(isFirst, {"dodging"},
                    "it ends as its owner's first turn starts, and that comes first");
    }
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    Duel(trial, duelists_[first_], duelists_[1 - first_]).fight(length_);
  }

 private:
  Inputs inputs_;
  std::array<Duelist, 2> duelists_;
  std::size_t first_;
  FightLength length_;
};

}  // namespace

Model duelModel() {
  using enum MeasureSpec::Role;
  return {
      .name = "d20-duel",
      .summary = "two d20 fighters take turns until one falls",
      .inputs = sections(
          {{"Duel",
            {{"a", types::group(duelistInputs()), Input::required, "one fighter"},
             {"b", types::group(duelistInputs()), Input::required, "the other"},
             {"first", types::choice({"a", "b"}), "a", "who has the first turn"},
             FightLength::input(
                 "round", "stop after these, with no winner; by default it is fought to the end")}},
           {"Rules for both, unless a fighter has its own", gameRuleInputs()}}),
      .measures = {winner, {"rounds", "rounds begun", Charted}},
      .headline = Statistic::chanceOf(winner, Relation::Equal, {A}),
      .examples = {"--a 'hp=10 ac=14 attack-bonus=5 damage=1d8+3' --b 'hp=10 ac=13 attack-bonus=4 "
                   "damage=1d6+2'"},
      .read = readAs<DuelRules>};
}

}  // namespace oddsmith::d20
