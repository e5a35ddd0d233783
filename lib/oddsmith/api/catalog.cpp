// The requests that describe things, for a front end to build its forms from.

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/api/replies.hpp"
#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/language/check/names.hpp"
#include "oddsmith/report/formats/canvas.hpp"

namespace oddsmith::calls {
namespace {

Json inputsJson(const InputTable& table) {
  constexpr std::array shapes{"number", "flag", "text", "names", "words", "range", "path", "group"};
  Json all = Json::array();
  for (const Input& input : table) {
    const InputType& type = input.type;
    Json each{{"name", input.name},
              {"help", input.help},
              {"section", input.section},
              {"required", input.isRequired()},
              {"default", input.defaultOrEmpty()},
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

Json choiceOf(const std::string& text, const legion::Card& card, const std::string& group) {
  return {{"text", text},
          {"label", fmt::format("{} ({})", card.fullName(), card.cost)},
          {"group", group}};
}

Json modelJson(const Model& model) {
  Json measures = Json::array();
  for (const MeasureSpec& each : model.measures)
    measures.push_back({{"name", each.name}, {"help", each.help}, {"outcomes", each.outcomes}});
  return {{"name", model.name},
          {"summary", model.summary},
          {"inputs", inputsJson(model.inputs)},
          {"measures", measures},
          {"headline", model.headline.name}};
}

}  // namespace

Reply catalogReply(Call& call) {
  call.fields.refuseOthers();
  Json all;
  for (const auto& model : builtInModels().models()) all["models"].push_back(modelJson(*model));
  for (const language::Signature& each : language::builtIns) all["functions"].push_back(each.name);
  all["chart_style"] = Canvas::styleSheet(true);
  return {all};
}

Reply modelReply(Call& call) {
  const std::string name = call.fields.requiredText("model");
  call.fields.refuseOthers();
  return {modelJson(*call.workspace.catalog.open(name, call.workspace.files))};
}

Reply linkReply(Call& call) {
  const std::string url = call.fields.requiredText("link");
  call.fields.refuseOthers();
  Json all = Json::array();
  for (const auto& [name, settings] : builtInModels().find("legion")->readLink(url))
    all.push_back(std::map<std::string, std::string>(settings.begin(), settings.end()));
  return {Json{{"scenarios", all}}};
}

Reply unitsReply(Call& call) {
  const Strings cards = call.fields.texts("cards");
  call.fields.refuseOthers();
  const auto all = legion::loadCards(call.workspace.files, cards);
  Json units = Json::array();
  for (const auto& [id, card] : *all) {
    if (card.type == legion::Card::Type::Unit)
      units.push_back(choiceOf(legion::Unit{{&card}}.text(*all), card,
                               card.factions.empty() ? "units" : card.factions.front()));
  }
  if (units.empty()) throw InputError("{} has no unit", listed(cards));
  return {Json{{"cards", units}}};
}

Reply upgradesReply(Call& call) {
  const Strings cards = call.fields.texts("cards");
  const std::string unit = call.fields.requiredText("unit");
  call.fields.refuseOthers();
  const auto all = legion::loadCards(call.workspace.files, cards);
  const legion::Unit own = legion::Unit::withAnyMiniatures(*all, unit);
  Json upgrades = Json::array();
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
  return {Json{{"cards", upgrades}}};
}

}  // namespace oddsmith::calls
