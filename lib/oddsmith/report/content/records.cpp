#include "oddsmith/report/content/content.hpp"

#include <nlohmann/json.hpp>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json) {
  return printableJson(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json valueJson(const Model& model, const std::string& key, const std::string& value) {
  const InputType::Shape shape = resolveKey(model.inputs, key).input->type.shape;
  if (shape != InputType::Shape::Path && (value == "true" || value == "false"))
    return value == "true";
  const auto number = inputCell(model, key, value).number;
  if (!number || value.ends_with('%')) return value;
  const auto whole = readInteger(value);
  return whole ? Json(*whole) : Json(*number);
}

/// The inputs that were given, with groups as objects and lists of groups as arrays.
Json inputsJson(const Scenario& scenario) {
  Json inputs = Json::object();
  for (const auto& [key, value] : scenario.settings()) {
    if (value.empty()) continue;
    Json* place = &inputs;
    for (const std::string& part : split(key, ".")) {
      const auto number = readInteger(part);
      place = number ? &(*place)[static_cast<std::size_t>(*number - 1)] : &(*place)[part];
    }
    *place = valueJson(scenario.model(), key, value);
  }
  return inputs;
}

Json cellJson(const Cell& cell) {
  if (!cell.number) return cell.text.empty() ? Json() : Json(cell.text);
  const auto whole = readInteger(cell.text);
  return whole && static_cast<double>(*whole) == *cell.number ? Json(*whole) : Json(*cell.number);
}

void addInterval(Json& json, const Estimate& estimate) {
  if (!estimate.exact) json["ci95"] = {estimate.low, estimate.high};
}

Json figuresJson(const std::vector<Figure>& figures) {
  Json json = Json::object();
  for (const Figure& figure : figures) {
    json[figure.name] = figure.hasValue()
                            ? Json{{"value", figure.estimate.value}}
                            : Json{{"value", nullptr}, {"reason", figure.missingReason}};
    addInterval(json[figure.name], figure.estimate);
  }
  return json;
}

Json measureJson(const Distribution& distribution, const MeasureSpec& measure) {
  const bool named = !measure.outcomes.empty();
  Json json;
  if (!named) {
    json = {{"mean", mean(distribution).value}, {"sd", deviation(distribution).value}};
    addInterval(json, mean(distribution));
  }
  const std::vector<double> atLeast = weightsAtLeast(distribution);
  for (std::size_t i = 0; i < distribution.values.size(); ++i) {
    const std::int64_t value = distribution.values[i];
    const Estimate p = share(distribution, distribution.weights[i]);
    Json row{{"value", named ? Json(measure.nameOf(value)) : Json(value)}, {"p", p.value}};
    addInterval(row, p);
    if (!named) row["at_least"] = share(distribution, atLeast[i]).value;
    if (named) row["number"] = value;
    json["distribution"].push_back(std::move(row));
  }
  return json;
}

Json answerJson(const Study& study, const Answer& answer) {
  const Model& model = answer.scenario.model();
  Json json{{"name", answer.scenario.title()},
            {"model", model.name},
            {"inputs", inputsJson(answer.scenario)},
            {"method", answer.method()}};
  if (!answer.isExact()) json.update({{"trials", answer.trials}, {"seed", answer.seed}});
  if (answer.interrupted) json["interrupted"] = true;
  json["notes"] = answer.description.notes;
  json["stats"] = figuresJson(answer.figures);
  if (!answer.missingReason.empty()) json["reason"] = answer.missingReason;
  if (!answer.refusal.empty()) json["error"] = worded(answer.refusal);
  if (answer.story) {
    json.update({{"method", "one trial"},
                 {"seed", answer.seed},
                 {"explanation", Json::array()},
                 {"outcome", answer.story->measures}});
    for (const Story::Line& line : answer.story->lines) json["explanation"].push_back(line.text);
  }
  for (const auto& [name, remark] : answer.description.remarks) json["remarks"][name] = remark;
  if (study.hasDifferences() && &answer != &study.answers.front()) {
    std::vector<Figure> changes;
    for (const Figure& figure : answer.figures) {
      if (const auto change = study.changeIn(answer, figure.name)) changes.push_back(*change);
    }
    json["differences"] = figuresJson(changes);
  }
  if (!answer.highlights.empty()) json["highlights"] = figuresJson(answer.highlights);
  for (const Section& section : answer.description.sections) {
    json["sections"].push_back({{"title", section.title}, {"rows", section.rows}});
  }
  json["measures"] = Json::object();
  for (const Distribution& distribution : answer.distributions) {
    json["measures"][distribution.measure] =
        measureJson(distribution, model.measure(distribution.measure));
  }
  return json;
}

}  // namespace

Records recordsOf(const Study& study) {
  return {"results", [&study](const Sink& sink) {
            for (const Answer& answer : study.answers) sink(textOf(answerJson(study, answer)));
          }};
}

Records recordsOf(CheckResults results) {
  return {"checks", [all = std::move(results)](const Sink& sink) {
            for (const CheckResult& result : all) {
              Json json{{"scenario", result.scenario},
                        {"check", result.subject()},
                        {"result", result.verdictName()},
                        {"details", result.details()}};
              if (const auto value = result.expectation && !result.movements.empty()
                                         ? numberOf(result.movements.front().after)
                                         : std::nullopt)
                json["value"] = *value;
              sink(textOf(json));
            }
          }};
}

Records recordsOf(std::string name, Table table) {
  return {std::move(name), [table = std::move(table)](const Sink& sink) {
            table.rows([&](const Table::Row& row) {
              Json json;
              for (std::size_t i = 0; i < row.size(); ++i) json[table.header[i]] = cellJson(row[i]);
              sink(textOf(json));
            });
          }};
}

}  // namespace oddsmith
