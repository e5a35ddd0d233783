#include "oddsmith/games/catalog.hpp"

#include "oddsmith/language/game_model.hpp"

namespace oddsmith {

const Catalog& builtInModels() {
  static const Catalog all = [] {
    Catalog catalog(language::gameModel);
    for (const auto make :
         {legion::attackModel, legion::defenseModel, legion::volleyModel, legion::matchModel,
          legion::upgradesModel, d20::diceModel, d20::roundModel, d20::saveModel, d20::moveModel,
          d20::duelModel, d20::encounterModel, daoc::swingModel, daoc::fightModel})
      catalog.add(make());
    return catalog;
  }();
  return all;
}

}  // namespace oddsmith
