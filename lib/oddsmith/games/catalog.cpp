#include "oddsmith/games/catalog.hpp"

#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/games/daoc/models.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {

const std::vector<Model>& models() {
  static const std::vector<Model> all{
      legion::attackModel(), legion::defenseModel(), legion::volleyModel(), d20::diceModel(),
      d20::roundModel(),     d20::saveModel(),       d20::moveModel(),      d20::duelModel(),
      daoc::swingModel(),    daoc::fightModel(),
  };
  return all;
}

const Model& findModel(std::string_view name) {
  Words names;
  for (const Model& model : models()) {
    if (model.name == normalName(name)) return model;
    names.push_back(model.name);
  }
  throw InputError("unknown model {}; {}", inQuotes(name), suggestion(name, names));
}

}  // namespace oddsmith
