#include "oddsmith/games/catalog.hpp"

#include "oddsmith/language/game_model.hpp"

namespace oddsmith {

namespace {

/// The games file each party's inputs under the same few headings.
Model withSides(Model model) {
  if (model.lineUp != nullptr) return model;
  model.addSide("attacker", {"Attacker", "Attack", "Hazard", "attacker", "interval"});
  model.addSide("defender",
                {"Defender", "Defense actions", "Creature", "defender", "hp", "endurance"});
  if (model.sides.front().inputs.empty()) model.sides.erase(model.sides.begin());
  if (model.sides.back().inputs.size() < 2) model.sides.pop_back();
  return model;
}

}  // namespace

const Catalog& builtInModels() {
  static const Catalog all = [] {
    Catalog catalog(language::gameModel);
    for (const auto make :
         {legion::attackModel, legion::defenseModel, legion::volleyModel, legion::matchModel,
          legion::upgradesModel, d20::diceModel, d20::roundModel, d20::saveModel, d20::moveModel,
          d20::duelModel, d20::encounterModel, daoc::swingModel, daoc::fightModel})
      catalog.add(withSides(make()));
    return catalog;
  }();
  return all;
}

}  // namespace oddsmith
