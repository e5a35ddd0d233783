// The requests that describe things, for a front end to build its forms from.

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/api/replies.hpp"
#include "oddsmith/language/check/names.hpp"
#include "oddsmith/model/wording.hpp"
#include "oddsmith/report/formats/canvas.hpp"

namespace oddsmith::calls {
namespace {

/// An input's help as it stands under a field, where nothing is typed in quotes.
std::string hintOn(const Input& input, const Wording& wording) {
  std::string hint = wording.inText(input.help.substr(0, input.help.find("; required")));
  for (std::size_t open = hint.find(" '"); open != std::string::npos;
       open = hint.find(" '", open)) {
    const std::size_t close = hint.find('\'', open + 2);
    if (close == std::string::npos) break;
    hint.erase(close, 1).erase(open + 1, 1);
  }
  return hint;
}

Json inputsJson(const InputTable& table, const Wording& wording) {
  constexpr std::array shapes{"number", "flag", "text", "names", "words", "range", "path", "group"};
  Json all = Json::array();
  for (const Input& input : table) {
    const InputType& type = input.type;
    Json each{{"name", input.name},
              {"label", capitalised(wording.ofInput(input.name))},
              {"help", input.help},
              {"hint", hintOn(input, wording)},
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
      each["group"] = {{"members", inputsJson(*type.members, wording)},
                       {"most", type.mostRepeats},
                       {"bare", type.bareMember}};
    all.push_back(each);
  }
  return all;
}

Json modelJson(const Model& model) {
  const Wording wording(model);
  Json measures = Json::array();
  for (const MeasureSpec& each : model.measures) {
    const Labels::Unit* unit = wording.unitOf(each.name);
    Json& measure =
        measures.emplace_back(Json{{"name", each.name},
                                   {"label", wording.ofMeasure(each.name)},
                                   {"help", each.help},
                                   {"outcomes", each.outcomes},
                                   {"is_tabled", each.role == MeasureSpec::Role::Tabled}});
    if (unit != nullptr) measure["unit"] = {{"symbol", unit->shown}, {"factor", unit->factor}};
  }
  Json figures = Json::array();
  for (const Statistic& each : model.figures)
    figures.push_back({{"name", each.name}, {"label", wording.ofStatistic(each.name)}});
  Json comparisons = Json::array();
  for (const Model::Comparison& each : model.comparisons)
    comparisons.push_back({{"name", each.name}, {"label", each.help}});
  return {{"name", model.name},
          {"summary", model.summary},
          {"inputs", inputsJson(model.inputs, wording)},
          {"measures", measures},
          {"figures", figures},
          {"comparisons", comparisons},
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

}  // namespace oddsmith::calls
