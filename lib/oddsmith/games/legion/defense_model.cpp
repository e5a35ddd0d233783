#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/rules/defense_roll.hpp"

namespace oddsmith::legion {
namespace {

class DefenseRules : public Rules {
 public:
  explicit DefenseRules(const Inputs& inputs)
      : inputs_(inputs),
        dice_(parsePool(inputs.text("dice"))),
        pool_{.red = dice_.dice[Red],
              .white = dice_.dice[White],
              .chart = inputs.choice<DefenseSurge>("defense-surge"),
              .surgeTokens = std::min(inputs.number("defense-surge-tokens"), dice_.size()),
              .uncannyLuck = inputs.number("uncanny-luck"),
              .soresu = inputs.flag("soresu")} {}

  Description describe() const override {
    Description description{
        .summary = {"Defense: " +
                    inWords(inputs_, without(inputs_.table(), {"dice"}), poolInWords(dice_))}};
    NoEffectNotes unused(inputs_, description.notes);
    noteUnusedSurgeTokens(unused, pool_.chart == DefenseSurge::Block);
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    trial.say(true, "# Roll defense dice");
    trial.measure("blocks", rollDefense(trial, pool_).blocks);
  }

 private:
  Inputs inputs_;
  AttackPool dice_;
  DefensePool pool_;
};

}  // namespace

Model defenseModel() {
  Model model{
      .name = "legion-defense",
      .summary = "a Legion defense roll alone",
      .inputs = defenseRollInputs(),
      .measures = {{"blocks", "blocks, converted surges included", MeasureSpec::Role::Charted}},
      .headline = Statistic::meanOf({"blocks"}),
      .read = readAs<DefenseRules>};
  model.labels = labelsOfLegion();
  model.addSide("defender", {"Defender"});
  return model;
}

}  // namespace oddsmith::legion
