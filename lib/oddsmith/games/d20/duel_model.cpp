#include <fmt/format.h>

#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/scenario/fight_length.hpp"
#include "oddsmith/scenario/kinds.hpp"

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

/// A fighter's own inputs, over the rules that the duel sets for both.
Inputs sideOf(const Inputs& duel, const std::string& name) {
  return duel.group(name).inheriting(duel, namesOf(gameRuleInputs()));
}

struct Duelist {
  std::string name;
  int hp;
  int attacks;
  Attacker opening;  ///< Against a foe whose first turn has yet to start.
  Attacker usual;    ///< The foe's conditions end when it does.
  Target target;

  static Duelist of(const Inputs& duel, const std::string& name) {
    const Inputs self = sideOf(duel, name);
    Target target = Target::of(self);
    target.defenses = Defenses::of(self);
    return {name,
            self.number("hp"),
            self.number("attacks"),
            Attacker::of(self, duel.group(name == "a" ? "b" : "a"), standardAttack),
            Attacker::of(self, self, {}),
            target};
  }
};

/// A duelist's part of the state that rounds hand on.
struct Standing {
  Value hp;
  Value reaction;
};

class Duel {
 public:
  Duel(Recorder& trial, const Inputs& inputs)
      : trial_(trial),
        first_(Duelist::of(inputs, std::string(inputs.text("first")))),
        second_(Duelist::of(inputs, first_.name == "a" ? "b" : "a")),
        length_(inputs, "round") {}

  void play() {
    Recorder::Pass now{{first_.hp, true, second_.hp, true, 1}, true};
    // A first round that differs from the rest stands before the loop.
    const bool opens = first_.opening.modifiers.size() != first_.usual.modifiers.size();
    if (opens) now = playRound(now.state, first_.opening, true);
    Value rounds = opens;
    if (const int cap = length_.mostSteps() - (opens ? 1 : 0); cap > 0) {
      const std::array<Range, 5> ranges{
          {{0, first_.hp}, {0, 1}, {0, second_.hp}, {0, 1}, {1, length_.mostSteps() + 1}}};
      std::vector<Recorder::Carried> carried;
      for (std::size_t i = 0; i < ranges.size(); ++i) carried.push_back({now.state[i], ranges[i]});
      const auto end = trial_.repeat(cap, carried, [&](const Values& state) {
        return playRound(state, first_.usual, opens ? state[0] > 0 && state[2] > 0 : true);
      });
      rounds += select(now.again, end.passes, 0);
      now.state = end.state;
    }
    length_.requireEnd(trial_, now.state[0] > 0 && now.state[2] > 0, harmless_);
    const auto [firstWins, secondWins] = first_.name == "a" ? std::pair(A, B) : std::pair(B, A);
    trial_.measure("winner", select(now.state[2] == 0, firstWins,
                                    select(now.state[0] == 0, secondWins, Nobody)));
    trial_.measure("rounds", rounds);
  }

 private:
  Recorder::Pass playRound(const Values& state, const Attacker& firstAttacks, Value fighting) {
    Standing one{state[0], state[1]};
    Standing other{state[2], state[3]};
    const Value number = state[4];
    fighting = playTurn(number, first_, firstAttacks, one, second_, other, fighting);
    fighting = playTurn(number, second_, second_.usual, other, first_, one, fighting);
    return {{one.hp, one.reaction, other.hp, other.reaction, number + 1}, fighting};
  }

  /// Returns whether both still stand.
  Value playTurn(Value round, const Duelist& self, const Attacker& attacker, Standing& mine,
                 const Duelist& foe, Standing& theirs, Value fighting) {
    trial_.say(fighting, "# Round {}: {}'s turn", {round, self.name});
    trial_.say(fighting && !mine.reaction, "{} regains its reaction.", {self.name});
    mine.reaction = true;
    for (int i = 0; i < self.attacks; ++i) {
      fighting = trial_.narratingIf(fighting, [&] {
        const Blow blow = attack(trial_, attacker, foe.target, theirs.reaction);
        harmless_ = harmless_ && blow.damage.isAlways(0);
        trial_.say(blow.landed, "{} has {} hp left.", {foe.name, deduct(theirs.hp, blow.damage)});
        theirs.hp = deduct(theirs.hp, select(fighting, blow.damage, 0));
        const Value standing = fighting && theirs.hp > 0;
        if (blow.counters.isAlways(0)) return standing;

        const Value countered = trial_.narratingIf(
            standing, [&] { return counterAttack(trial_, blow, foe.usual, self.target); });
        harmless_ = harmless_ && countered.isAlways(0);
        mine.hp = deduct(mine.hp, select(standing, countered, 0));
        trial_.say(standing && countered > 0, "{} has {} hp left.", {self.name, mine.hp});
        return standing && mine.hp > 0;
      });
    }
    return fighting;
  }

  Recorder& trial_;
  Duelist first_;
  Duelist second_;
  FightLength length_;
  bool harmless_ = true;
};

Briefing describeDuel(const Inputs& inputs) {
  Briefing briefing;
  if (const FightLength length(inputs, "round"); length.isCapped()) {
    briefing.unfinished = {"P(winner=none)", 0, "undecided"};
    briefing.highlights.push_back(
        {.label = "Undecided after " + counted(length.mostSteps(), "round"),
         .statistic = "P(winner=none)",
         .hiddenIfZero = true});
  }
  for (const std::string name : {"a", "b"}) {
    const Inputs side = sideOf(inputs, name);
    const bool isFirst = inputs.text("first") == name;
    const Duelist duelist = Duelist::of(inputs, name);
    briefing.summary.push_back(
        fmt::format("{}{}: {}", name, isFirst ? " (first)" : "", inWords(side, side.table())));
    briefing.sections.push_back((isFirst ? duelist.opening : duelist.usual)
                                    .modifiers.section(name + "'s first attack roll"));
    briefing.sections.push_back(describeDefenses(side, name + "'s defenses"));
    briefing.fromFiles.apply(valuesFromFile(side));
    if (const std::string net = duelist.usual.modifiers.netOfSources(); !net.empty())
      briefing.remarks.set(name + " rolls", net);
    const Inputs own = inputs.group(name);
    IdleInputs idle(own, briefing.notes);
    noteIdleDefenses(side, idle);
    idle.noteIf(isFirst, {"dodging"},
                "it ends as its owner's first turn starts, and that comes first");
  }
  return briefing;
}

}  // namespace

Model duelModel() {
  using enum MeasureSpec::Role;
  return {
      .name = "d20-duel",
      .summary = "two d20 fighters take turns until one falls",
      .inputs = sections(
          {{"Duel",
            {{"a", kinds::group(duelistInputs()), Input::required, "one fighter"},
             {"b", kinds::group(duelistInputs()), Input::required, "the other"},
             {"first", kinds::choice({"a", "b"}), "a", "who has the first turn"},
             FightLength::input(
                 "round", "stop after these, with no winner; by default it is fought to the end")}},
           {"Rules for both, unless a fighter has its own", gameRuleInputs()}}),
      .measures = {{"winner", "a, b, or none at max-rounds", Charted, {"a", "b", "none"}},
                   {"rounds", "rounds begun", Charted}},
      .headline = "P(winner=a)",
      .examples = {"--a 'hp=10 ac=14 attack-bonus=5 damage=1d8+3' --b 'hp=10 ac=13 attack-bonus=4 "
                   "damage=1d6+2'"},
      .describe = describeDuel,
      .play = [](const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
        Duel(trial, inputs).play();
      }};
}

}  // namespace oddsmith::d20
