#include "oddsmith/games/legion/briefing.hpp"
#include "oddsmith/games/legion/defense_roll.hpp"
#include "oddsmith/games/legion/inputs.hpp"
#include "oddsmith/games/legion/models.hpp"

namespace oddsmith::legion {
namespace {

DefensePool readDefensePool(const Inputs& inputs) {
  const Pool pool = Pool::parse(inputs.text("dice"));
  return {.red = pool.dice[Red],
          .white = pool.dice[White],
          .chart = inputs.choice<DefenseSurge>("defense-surge"),
          .surgeTokens = std::min(inputs.number("defense-surge-tokens"), pool.size()),
          .uncannyLuck = inputs.number("uncanny-luck"),
          .soresu = inputs.flag("soresu")};
}

Briefing describeDefense(const Inputs& inputs) {
  const std::string dice = Pool::parse(inputs.text("dice")).inWords();
  Briefing briefing{
      .summary = {"Defense: " + inWords(inputs, without(inputs.table(), {"dice"}), dice)}};
  IdleInputs idle(inputs, briefing.notes);
  noteIdleSurgeTokens(idle, readDefensePool(inputs).chart == DefenseSurge::Block);
  return briefing;
}

void playDefense(const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
  trial.say(true, "# Roll defense dice");
  trial.measure("blocks", rollDefense(trial, readDefensePool(inputs)).blocks);
}

}  // namespace

Model defenseModel() {
  return {.name = "legion-defense",
          .summary = "a Legion defense roll alone",
          .inputs = defenseRollInputs(),
          .measures = {{"blocks", "blocks, converted surges included", MeasureSpec::Role::Charted}},
          .headline = "mean(blocks)",
          .examples = {"--dice 4r --defense-surge-tokens 2", "--dice 2r3w --uncanny-luck 3"},
          .describe = describeDefense,
          .play = playDefense};
}

}  // namespace oddsmith::legion
