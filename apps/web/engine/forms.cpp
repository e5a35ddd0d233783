#include "calls.hpp"
#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/language/check/names.hpp"
#include "oddsmith/report/formats/canvas.hpp"

namespace oddsmith::web {
namespace {

json inputsJson(const InputTable& table) {
  constexpr std::array shapes{"number", "flag", "text", "names", "words", "range", "path", "group"};
  json all = json::array();
  for (const Input& input : table) {
    const InputType& type = input.type;
    json each{{"name", input.name},
              {"help", input.help},
              {"section", input.section},
              {"required", input.isRequired()},
              {"fallback", input.defaultOrEmpty()},
              {"shape", shapes[static_cast<std::size_t>(type.shape)]},
              {"placeholder", type.placeholder},
              {"choices", type.choices}};
    if (type.span)
      each["span"] = {{"low", type.span->low},
                      {"high", std::min(type.span->high, 1e9)},
                      {"step", type.span->step}};
    if (type.members)
      each["group"] = {{"members", inputsJson(*type.members)},
                       {"most", type.mostRepeats},
                       {"bare", type.bareMember}};
    all.push_back(each);
  }
  return all;
}

json choiceOf(const std::string& text, const legion::Card& card, const std::string& group) {
  return {{"text", text},
          {"label", fmt::format("{} ({})", card.fullName(), card.cost)},
          {"group", group}};
}

}  // namespace

json modelJson(const Model& model) {
  return {{"name", model.name}, {"summary", model.summary}, {"inputs", inputsJson(model.inputs)}};
}

json catalogJson(const Catalog& catalog) {
  json all{{"chartStyle", Canvas::styleSheet(true)}};
  for (const auto& model : catalog.models()) all["models"].push_back(modelJson(*model));
  for (const language::Signature& each : language::builtIns) all["functions"].push_back(each.name);
  return all;
}

json linkJson(const Catalog& catalog, const std::string& url) {
  json all = json::array();
  for (const auto& [name, settings] : catalog.find("legion")->readLink(url))
    all.push_back(std::map<std::string, std::string>(settings.begin(), settings.end()));
  return all;
}

json unitsJson(Files& files, const Strings& cards) {
  const auto all = legion::loadCards(files, cards);
  json units = json::array();
  for (const auto& [id, card] : *all) {
    if (card.type == legion::Card::Type::Unit)
      units.push_back(choiceOf(legion::Unit{{&card}}.text(*all), card,
                               card.factions.empty() ? "units" : card.factions.front()));
  }
  if (units.empty()) throw InputError("{} has no unit", listed(cards));
  return units;
}

json upgradesJson(Files& files, const Strings& cards, const std::string& unit) {
  const auto all = legion::loadCards(files, cards);
  const legion::Unit own = legion::Unit::withAnyMiniatures(*all, unit);
  json upgrades = json::array();
  for (const auto& [id, card] : *all) {
    if (card.type == legion::Card::Type::Unit || !own.mayTake(card) ||
        std::ranges::count(own.cards, &card) > 0)
      continue;
    legion::Unit upgraded = own;
    std::string group = card.kind;
    if (const legion::Card* displaced = own.displacedBy(card)) {
      std::erase(upgraded.cards, displaced);
      group += ", in place of " + displaced->fullName();
    }
    upgraded.cards.push_back(&card);
    const std::size_t chosen = upgraded.cards.size();
    upgraded.addCompulsoryCards(*all);
    if (upgraded.cards.size() == chosen)
      upgrades.push_back(choiceOf(upgraded.text(*all), card, group));
  }
  return upgrades;
}

}  // namespace oddsmith::web
