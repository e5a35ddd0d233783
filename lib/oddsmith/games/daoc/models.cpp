#include "oddsmith/games/catalog.hpp"

#include <cmath>

#include "oddsmith/games/daoc/swing.hpp"
#include "oddsmith/model/fight_length.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::daoc {
namespace {

using enum MeasureSpec::Role;

class SwingRules : public Rules {
 public:
  explicit SwingRules(const Inputs& inputs) : swings_(inputs) {}

  Description describe() const override { return swings_.describe(); }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    const Swing swing = swings_.roll(trial);
    trial.measure("outcome", swing.outcome);
    trial.measure("damage", swing.damage);
  }

 private:
  Swings swings_;
};

class FightRules : public Rules {
 public:
  explicit FightRules(const Inputs& inputs)
      : inputs_(inputs),
        swings_(inputs),
        length_(inputs, "swing"),
        hp_(inputs.number("hp")),
        milliseconds_(std::llround(inputs.decimal("interval") * 1000)),
        engagedBlocks_(inputs.flag("engage") ? inputs.number("endurance") / blockCost : 0),
        hasBrittleGuard_(inputs.flag("brittle-guard")),
        interceptsOnce_(inputs.text("intercept") == "player") {}

  Description describe() const override {
    const auto defeated = [](int truth) {
      return Statistic::chanceOf({"defeated"}, Relation::Equal, {truth});
    };
    Description description = swings_.describe();
    description.unfinished = {defeated(1), 1, "fell"};
    if (length_.isCapped()) {
      description.highlights = {
          {.statistic =
               defeated(0).called("Still standing after " + counted(length_.mostSteps(), "swing")),
           .hiddenIfZero = true}};
    }
    NoEffectNotes(inputs_, description.notes)
        .noteIf(!inputs_.flag("engage"), {"endurance"}, "only Engage spends it");
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    const int cap = length_.mostSteps();
    Fight now{.hp = hp_, .brittleGuard = hasBrittleGuard_, .engagedBlocks = engagedBlocks_};
    const Value swings = trial.repeat(cap,
                                      {{now.hp, {0, hp_}},
                                       {now.brittleGuard, {0, hasBrittleGuard_}},
                                       {now.intercept, {interceptsOnce_ ? 0 : 1, 1}},
                                       {now.engagedBlocks, {0, engagedBlocks_}},
                                       {now.justFumbled, {0, 1}},
                                       {now.delays, {0, cap}},
                                       {now.number, {1, cap + 1}}},
                                      [&] { return playSwing(trial, now); });
    length_.requireEnd(trial, now.hp > 0, now.harmless);
    trial.measure("defeated", now.hp == 0);
    trial.measure("swings", swings);
    trial.measure("time_ms", swings - 1 + now.delays, milliseconds_);
  }

 private:
  static constexpr int blockCost = 5;

  /// What one swing hands to the next.
  struct Fight {
    Value hp;
    Value brittleGuard;
    Value intercept = true;
    Value engagedBlocks;  ///< That the endurance left will pay for.
    Value justFumbled;
    Value delays;
    Value number = 1;
    bool harmless = false;
  };

  /// Returns whether the defender still stands.
  Value playSwing(Recorder& trial, Fight& now) const {
    trial.say(true, "# Swing {}", {now.number});
    const Swing swing =
        swings_.roll(trial, {now.brittleGuard, now.intercept, now.engagedBlocks > 0});
    trial.say(swing.is(Fumbled), "The fumble doubles the wait for the next swing.");
    now.delays += now.justFumbled;
    now.justFumbled = swing.is(Fumbled);

    const Value guarded = take(now.brittleGuard, swing.is(BrittleGuarded));
    trial.say(guarded, "That uses up the brittle guard.");
    const Value intercepted = take(now.intercept, interceptsOnce_ && swing.is(Intercepted));
    trial.say(intercepted, "That uses up the intercept.");
    const Value paid = take(now.engagedBlocks, swing.is(Blocked));
    trial.say(paid, "The block costs 5 endurance{|, and Engage ends}.", {now.engagedBlocks == 0});

    now.harmless = swing.damage.isAlways(0);
    now.hp = deduct(now.hp, swing.damage);
    trial.say(swing.damage > 0, "The defender has {} hp left.", {now.hp});
    now.number += 1;
    return now.hp > 0;
  }

  Inputs inputs_;
  Swings swings_;
  FightLength length_;
  int hp_;
  std::int64_t milliseconds_;  ///< Between swings.
  int engagedBlocks_;
  bool hasBrittleGuard_;
  bool interceptsOnce_;
};

}  // namespace

Model swingModel() {
  const MeasureSpec outcome{"outcome",
                            "the first check that succeeded: " + listed(outcomeNames, "or"),
                            Charted, outcomeNames};
  Model model{.name = "daoc",
              .summary = "one swing on Dark Age of Camelot's attack table",
              .inputs = swingInputs(),
              .measures = {outcome, {"damage", "damage to the defender"}},
              .headline = Statistic::chanceOf(outcome, Relation::Equal, {Hit, Crit}),
              .read = readAs<SwingRules>};
  model.labels.events = {{"outcome=hit|crit", "the swing lands"}};
  model.addSide("attacker", {"Attack"});
  model.addSide("defender", {"Defender"});
  return model;
}

Model fightModel() {
  using types::unranked;
  const InputTable fight{
      {"hp", types::integer(1, unlimited), Input::required, "the defender's hit points"},
      {"interval", unranked(types::decimal(0.001, 600)), "3",
       "seconds between swings, to the millisecond"},
      FightLength::input("swing", "stop after these; by default it is fought to the end"),
      {"endurance", types::count(10'000), "100", "each block with Engage costs 5"}};
  Model model{.name = "daoc-fight",
              .summary = "the time to kill in Dark Age of Camelot",
              .inputs = sections({{"Fight", fight}}) + swingInputs(),
              .measures = {{"time_ms", "the time of the last swing", Charted},
                           {"swings", "swings made"},
                           {"defeated", "1 if the defender fell; 0 at max-swings"}},
              .headline = Statistic::meanOf({"time_ms"}),

              .read = readAs<FightRules>};
  model.labels = {.measures = {{"time_ms", "time to kill"}},
                  .events = {{"defeated=1", "the defender falls"}},
                  .inputs = {{"hp", "hit points"}, {"interval", "seconds per swing"}},
                  .unit = {"time_ms", "ms", "s", 0.001}};
  model.addSide("attacker", {"Attack", "interval"});
  model.addSide("defender", {"Defender", "hp", "endurance"});
  return model;
}

}  // namespace oddsmith::daoc
