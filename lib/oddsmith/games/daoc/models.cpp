#include "oddsmith/games/daoc/models.hpp"

#include <cmath>

#include "oddsmith/games/daoc/inputs.hpp"
#include "oddsmith/games/daoc/swing.hpp"
#include "oddsmith/scenario/fight_length.hpp"
#include "oddsmith/scenario/kinds.hpp"

namespace oddsmith::daoc {
namespace {

using enum MeasureSpec::Role;

void playSwing(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  const Swing result = swing(trial, inputs);
  trial.measure("outcome", result.outcome);
  trial.measure("damage", result.damage);
}

/// The state that one swing of a fight hands to the next.
enum Part : std::size_t { Hp, BrittleGuard, Intercept, BlocksLeft, JustFumbled, Delays, Number };

Recorder::Pass playFightSwing(Recorder& trial, const Inputs& inputs, Values state, bool& harmless) {
  trial.say(true, "# Swing {}", {state[Number]});
  const Swing result =
      swing(trial, inputs, {state[BrittleGuard], state[Intercept], state[BlocksLeft] > 0});
  const Value fumbled = result.is(Fumbled);
  trial.say(fumbled, "The fumble doubles the wait for the next swing.");
  if (inputs.flag("brittle-guard")) {
    trial.say(take(state[BrittleGuard], result.is(BrittleGuarded)),
              "That uses up the brittle guard.");
  }
  if (inputs.text("intercept") == "player") {
    trial.say(take(state[Intercept], result.is(Intercepted)), "That uses up the intercept.");
  }
  if (inputs.flag("engage")) {
    const Value paid = take(state[BlocksLeft], result.is(Blocked));
    trial.say(paid, "The block costs 5 endurance{|, and Engage ends}.", {state[BlocksLeft] == 0});
  }
  harmless = result.damage.isAlways(0);
  state[Hp] = deduct(state[Hp], result.damage);
  trial.say(result.damage > 0, "The defender has {} hp left.", {state[Hp]});
  state[Delays] += std::exchange(state[JustFumbled], fumbled);
  state[Number] += 1;
  return {state, state[Hp] > 0};
}

void playFight(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  constexpr int blockCost = 5;
  const int hp = inputs.number("hp");
  const FightLength length(inputs, "swing");
  const int cap = length.mostSteps();
  const int blocks = inputs.number("endurance") / blockCost;
  // What can be used up counts down to 0; what cannot stays as it is.
  const auto reserve = [](int start, bool runsOut) {
    return Recorder::Carried{start, {runsOut ? 0 : start, start}};
  };
  bool harmless = false;
  const auto end = trial.repeat(
      cap,
      {reserve(hp, true),
       reserve(1, inputs.flag("brittle-guard")),
       reserve(1, inputs.text("intercept") == "player"),
       reserve(blocks, inputs.flag("engage")),
       {false, {0, 1}},
       {0, {0, cap}},
       {1, {1, cap + 1}}},
      [&](const Values& state) { return playFightSwing(trial, inputs, state, harmless); });
  length.requireEnd(trial, end.state[Hp] > 0, harmless);
  trial.measure("defeated", end.state[Hp] == 0);
  trial.measure("swings", end.passes);
  trial.measure("time_ms", end.passes - 1 + end.state[Delays],
                std::llround(inputs.decimal("interval") * 1000));
}

Briefing describeFight(const Inputs& inputs) {
  Briefing briefing = describeSwing(inputs);
  briefing.unfinished = {"P(defeated=1)", 1, "fell"};
  if (const FightLength length(inputs, "swing"); length.isCapped()) {
    briefing.highlights.push_back(
        {.label = "Still standing after " + counted(length.mostSteps(), "swing"),
         .statistic = "P(defeated=0)",
         .hiddenIfZero = true});
  }
  IdleInputs(inputs, briefing.notes)
      .noteIf(!inputs.flag("engage"), {"endurance"}, "only Engage spends it");
  return briefing;
}

}  // namespace

Model swingModel() {
  return {.name = "daoc",
          .summary = "one swing on Dark Age of Camelot's attack table",
          .inputs = swingInputs(),
          .measures = {{"outcome", "the first check that succeeded: " + listed(outcomeNames, "or"),
                        Charted, outcomeNames},
                       {"damage", "damage to the defender"}},
          .headline = "P(outcome=hit|crit)",
          .examples = {"--evade 20 --parry 25 --block 30 --attackers 3",
                       "--attack-type dual-wield --block 60 --guard-level 3 --guard-block 45"},
          .describe = describeSwing,
          .play = playSwing};
}

Model fightModel() {
  using kinds::unranked;
  const InputTable fight{
      {"hp", kinds::integer(1, Inputs::plenty), Input::required, "the defender's hit points"},
      {"interval", unranked(kinds::decimal(0.001, 600)), "3",
       "seconds between swings, to the millisecond"},
      FightLength::input("swing", "stop after these; by default it is fought to the end"),
      {"endurance", kinds::count(10'000), "100", "each block with Engage costs 5"}};
  return {.name = "daoc-fight",
          .summary = "the time to kill in Dark Age of Camelot",
          .inputs = sections({{"Fight", fight}}) + swingInputs(),
          .measures = {{"time_ms", "the time of the last swing", Charted},
                       {"swings", "swings made"},
                       {"defeated", "1 if the defender fell; 0 at max-swings"}},
          .headline = "mean(time_ms)",

          .examples = {"--hp 1800 --damage 180..260 --evade 20 --parry 25 --interval 3.5"},
          .describe = describeFight,
          .play = playFight};
}

}  // namespace oddsmith::daoc
