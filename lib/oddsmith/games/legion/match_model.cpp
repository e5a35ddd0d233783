// Army against army.

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/lineups.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

enum class Shown : std::uint8_t { Wounds, Per100Points, PointsDestroyed, AttacksToDefeat };

Statistic attacksToDefeat() { return Statistic::meanOf({"shots"}).called("attacks to defeat"); }

class MatchRules : public Retold {
 public:
  MatchRules(const Inputs& inputs, Files& files)
      : Retold(inputs.choice<Shown>("show") == Shown::AttacksToDefeat
                   ? repeatedAttackRules(attackIn(inputs), files)
                   : attackRules(attackIn(inputs), files)),
        shown_(inputs.choice<Shown>("show")) {}

  Description describe() const override {
    Description description = Retold::describe();
    if (shown_ == Shown::Per100Points) description.headline = woundsPer100Points();
    if (shown_ == Shown::PointsDestroyed) description.headline = pointsDestroyedPerPoint();
    if (shown_ == Shown::AttacksToDefeat) {
      description.headline = attacksToDefeat();
      description.highlights.push_back({.statistic = attacksToDefeat(), .isTabled = true});
    }
    return description;
  }

 private:
  Shown shown_;
};

Lineup armyAgainstArmy(const Inputs& inputs, Files& files) {
  Lineup lineup;
  // Beside one attacker, a lone list holds its targets, though it comes first.
  const bool swaps = inputs.given("attacker") && inputs.given("mine") && !inputs.given("theirs") &&
                     !inputs.given("defender");
  lineup.down = sideOf(inputs, files, swaps ? "theirs" : "mine", "attacker", lineup.notes);
  lineup.across = sideOf(inputs, files, swaps ? "mine" : "theirs", "defender", lineup.notes);
  requireRange(inputs);
  return lineup;
}

}  // namespace

Model matchModel() {
  Model model = lineupModel();
  model.name = "legion-match";
  model.summary = "each unit of a Legion army against each of another";
  const InputType shown =
      types::choice({"wounds", "wounds-per-100-points", "points-destroyed", "attacks-to-defeat"});
  model.inputs = lineupInputs(
      "Armies", listInputs("mine", "the attackers") + listInputs("theirs", "the defenders") +
                    InputTable{{"show", shown, "wounds", "the figure in the matrix"}});
  model.figures.push_back(attacksToDefeat());
  model.read = readAs<MatchRules>;
  model.positional = {"mine", "theirs"};
  model.lineUp = armyAgainstArmy;
  model.share = shareDestroyed();
  return model;
}

}  // namespace oddsmith::legion
