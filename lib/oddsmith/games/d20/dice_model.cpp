#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {

namespace {

class DiceRules : public Rules {
 public:
  explicit DiceRules(const Inputs& inputs)
      : expression_(dice::Expression::parse(inputs.text("expression"))) {}

  Description describe() const override {
    return {.summary = {"Dice: " + expression_.text, "That is " + expression_.inWords()}};
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    trial.measure("total", roll(trial, expression_));
  }

 private:
  dice::Expression expression_;
};

}  // namespace

Model diceModel() {
  return {.name = "dice",
          .summary = "any expression in dice notation",
          .inputs = sections({{"Dice",
                               {{"expression", types::withSign(dice::diceType()), Input::required,
                                 "such as 4d6kh3 or 2d6ro<=2+1d8!"}}}}),
          .measures = {{"total", "the expression's value", MeasureSpec::Role::Charted}},
          .headline = Statistic::meanOf({"total"}),
          .read = readAs<DiceRules>,
          .positional = {"expression"}};
}

}  // namespace oddsmith::d20
