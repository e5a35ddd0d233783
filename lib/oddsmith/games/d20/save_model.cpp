#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/games/d20/save.hpp"
#include "oddsmith/scenario/kinds.hpp"

namespace oddsmith::d20 {
namespace {

const InputTable& hazardSide() {
  static const InputTable table =
      hazardInputs() +
      InputTable{
          {"trigger", kinds::choice({"spell", "trap", "concentration", "feature", "environment"}),
           "spell", "what forces the save"},
          {"damage-taken", kinds::count(Inputs::plenty), "0",
           "sets the DC of a concentration save without dc"}};
  return table;
}

const InputTable& creatureSide() {
  static const InputTable table =
      saverInputs() + only(attackerInputs(), {"advantage", "disadvantage", "lucky"}) +
      conditionInputs({{.trigger = Trigger::Spell, .ability = Ability::Dex},
                       {.trigger = Trigger::Concentration, .ability = Ability::Con}}) +
      resistanceInputs();
  return table;
}

Save saveOf(const Inputs& inputs) { return {inputs, inputs, inputs.choice<Trigger>("trigger")}; }

Briefing describeSave(const Inputs& inputs) {
  const Save save = saveOf(inputs);
  Briefing briefing{.summary = {"Save: " + inWords(inputs, without(hazardSide(), {"dc"}),
                                                   "DC " + std::to_string(save.dc())),
                                "By: " + inWords(inputs, creatureSide())},
                    .sections = {save.modifiers().section("Saving throw")}};
  if (const std::string net = save.modifiers().netOfSources(); !net.empty())
    briefing.remarks.set("rolls", net);
  IdleInputs idle(inputs, briefing.notes);
  noteIdleConditions(idle, {save.occasion()});
  idle.noteIf(!save.isDexForHalf(), {"evasion"}, "it needs a DEX save for half damage");
  idle.noteIf(inputs.given("dc"), {"damage-taken"}, "dc is given");
  return briefing;
}

void playSave(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  const SaveResult result = saveOf(inputs).roll(trial);
  trial.measure("saved", result.saved);
  trial.measure("damage", result.damage);
}

}  // namespace

Model saveModel() {
  return {.name = "d20-save",
          .summary = "a saving throw and its damage",
          .inputs = sections({{"Hazard", hazardSide()}, {"Creature", creatureSide()}}),
          .measures = {{"saved", "1 if the save succeeds"},
                       {"damage", "damage taken", MeasureSpec::Role::Charted}},
          .headline = "P(saved=1)",
          .examples = {"--dc 15 --save-bonus 3 --damage 8d6 --evasion",
                       "--trigger concentration --damage-taken 25 --save-bonus 3 --war-caster"},
          .describe = describeSave,
          .play = playSave};
}

}  // namespace oddsmith::d20
