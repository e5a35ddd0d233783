#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/games/d20/rolling.hpp"
#include "oddsmith/scenario/kinds.hpp"

namespace oddsmith::d20 {

Model diceModel() {
  return {.name = "dice",
          .summary = "any expression in dice notation",
          .inputs = sections({{"Dice",
                               {{"expression", kinds::withSign(diceKind()), Input::required,
                                 "such as 4d6kh3 or 2d6ro<=2+1d8!"}}}}),
          .measures = {{"total", "the expression's value", MeasureSpec::Role::Charted}},
          .headline = "mean(total)",
          .examples = {"4d6kh3 --exact", "'2d20kl1 + 5' --stat 'P(total>=15)'"},
          .describe =
              [](const Inputs& inputs) {
                return Briefing{.summary = {"Dice: " + std::string(inputs.text("expression"))}};
              },
          .play =
              [](const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
                trial.measure("total", roll(trial, Expression::parse(inputs.text("expression"))));
              },
          .positional = "expression"};
}

}  // namespace oddsmith::d20
