#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

const InputTable& hazardSide() {
  static const InputTable table =
      hazardInputs() +
      InputTable{{"trigger", types::choice(triggerNames), "spell", "what forces the save"},
                 {"damage-taken", types::count(unlimited), "0",
                  "sets the DC of a concentration save without dc"}};
  return table;
}

const InputTable& creatureSide() {
  static const InputTable table =
      saverInputs() + only(attackerInputs(), {"advantage", "disadvantage", "lucky"}) +
      conditionInputs({{Part::Roller, {.trigger = "spell", .ability = "dex"}},
                       {Part::Roller, {.trigger = "concentration", .ability = "con"}}}) +
      resistanceInputs();
  return table;
}

int dcOf(const Inputs& inputs) {
  if (inputs.given("dc")) return inputs.number("dc");
  if (inputs.text("trigger") == "concentration")
    return std::max(10, inputs.number("damage-taken") / 2);
  throw faultIn("dc", std::string("is required: the total that saves") +
                          (inputs.changed("damage-taken")
                               ? "; damage-taken sets it only with trigger concentration"
                               : ""));
}

class SaveRules : public Rules {
 public:
  explicit SaveRules(const Inputs& inputs)
      : inputs_(inputs), save_(inputs, inputs, std::string(inputs.text("trigger")), dcOf(inputs)) {}

  Description describe() const override {
    Description description{.summary = {"Save: " + inWords(inputs_, without(hazardSide(), {"dc"}),
                                                           "DC " + std::to_string(save_.dc)),
                                        "By: " + inWords(inputs_, creatureSide())},
                            .sections = {save_.modifiers.section("Saving throw")}};
    save_.modifiers.remarkOnNet(description, "rolls");
    NoEffectNotes unused(inputs_, description.notes);
    noteUnusedConditions(description, unused, inputs_, {{Part::Roller, save_.occasion}});
    save_.resistances.noteUnused(description.notes, unused, {&save_.damage});
    unused.noteIf(!save_.isDexForHalf(), {"evasion"}, "it needs a DEX save for half damage");
    unused.noteIf(inputs_.given("dc"), {"damage-taken"}, "dc is given");
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    const SaveResult result = save_.roll(trial);
    trial.measure("saved", result.saved);
    trial.measure("damage", result.damage);
  }

 private:
  Inputs inputs_;
  Save save_;
};

}  // namespace

Model saveModel() {
  Model model{.name = "d20-save",
              .summary = "a saving throw and its damage",
              .inputs = sections({{"Hazard", hazardSide()}, {"Creature", creatureSide()}}),
              .measures = {{"saved", "1 if the save succeeds"},
                           {"damage", "damage taken", MeasureSpec::Role::Charted}},
              .headline = Statistic::chanceOf({"saved"}, Relation::Equal, {1}),
              .read = readAs<SaveRules>};
  model.labels = {.measures = {{"damage", "damage taken"}},
                  .events = {{"saved=1", "the save succeeds"}},
                  .inputs = labelsOfInputs()};
  model.addSide("attacker", {"Hazard"});
  model.addSide("defender", {"Creature"});
  return model;
}

}  // namespace oddsmith::d20
