// oddsmith.hpp, as a translation to and from the JSON call.

#include "oddsmith/api/session.hpp"
#include "oddsmith/model/description.hpp"
#include "oddsmith/oddsmith.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::api {
namespace {

using calls::Json;

Json questionOf(const Request& request) {
  const Query& query = request.query;
  Json question{
      {"model", query.model},     {"inputs", query.inputs},   {"stat", query.statistics},
      {"seed", query.seed},       {"files", request.files},   {"set", request.set},
      {"only", request.only},     {"ignore", request.ignore}, {"vary", request.vary},
      {"versus", request.versus}, {"worth", request.worth},   {"best-order", request.bestOrder},
      {"find", request.find},     {"until", request.until}};
  if (query.threads != 0) question["threads"] = query.threads;
  if (request.explain || query.exact) {
    question["method"] = request.explain ? "explain" : "exact";
  } else if (query.trials != Query().trials) {
    question["trials"] = query.trials;
  }
  return question;
}

/// With the given members of the call besides the request's own.
Json replyTo(const Request& request, const Json& members) try {
  Json question = questionOf(request);
  question.update(members);
  return Json::parse(
      calls::Session(readFile).replyTo(question, {request.cancel, request.onProgress}));
} catch (const InputError& error) {
  const auto asMember = [](const std::string& name) {
    return name == "best-order" ? "bestOrder" : name;
  };
  throw std::invalid_argument(worded(error.diagnostics(), asMember));
} catch (const Interrupted&) {
  throw Cancelled();
}

Number numberOf(const Json& object, const char* key) {
  const double value = object.at(key);
  if (!object.contains("ci95")) return {value, value, value};
  return {value, object.at("ci95").front(), object.at("ci95").back()};
}

/// Those that have a value.
std::map<std::string, Number> numbersIn(const Json& figures) {
  std::map<std::string, Number> numbers;
  for (const auto& each : figures.items()) {
    if (!each.value().at("value").is_null()) numbers[each.key()] = numberOf(each.value(), "value");
  }
  return numbers;
}

Chance chanceOf(const Json& row) {
  const Json& value = row.at("value");
  if (value.is_string()) return {row.at("number"), value, numberOf(row, "p")};
  return {value, value.dump(), numberOf(row, "p")};
}

Answer answerOf(const Json& result) {
  Answer answer{{.statistics = numbersIn(result.at("stats")),
                 .notes = result.at("notes"),
                 .trials = result.value("trials", std::uint64_t{0})},
                result.at("name"),
                numbersIn(result.value("differences", Json::object()))};
  if (result.contains("reason")) answer.absence = result.at("reason").get<std::string>();
  if (result.contains("error")) answer.notes.push_back(result.at("error"));
  const std::string key(Description::unmodelledKey);
  for (const std::string& omission :
       split(result.value("remarks", Json::object()).value(key, ""), ";"))
    answer.notes.push_back(key + ": " + omission);

  for (const auto& measure : result.at("measures").items()) {
    for (const Json& row : measure.value().at("distribution"))
      answer.measures[measure.key()].push_back(chanceOf(row));
  }
  for (const Json& section : result.value("sections", Json::array()))
    answer.sections.push_back({section.at("title"), section.at("rows")});
  answer.explanation = result.value("explanation", Strings());
  return answer;
}

}  // namespace

Result calculate(const Query& query) {
  const Json results = std::move(replyTo({query}, {{"advice", false}}).at("results"));
  if (results.size() > 1)
    throw std::invalid_argument(
        fmt::format("this query has {} answers, and calculate gives one; call run for all of them",
                    results.size()));
  if (results.front().contains("reason"))
    throw std::invalid_argument(results.front().at("notes").back().get<std::string>());
  return answerOf(results.front());
}

std::vector<Answer> run(const Request& request) {
  const Json reply = replyTo(request, Json::object());
  std::vector<Answer> answers;
  for (const Json& result : reply.at("results")) answers.push_back(answerOf(result));
  return answers;
}

std::string report(const Request& request, const std::string& format, const std::string& table) {
  return replyTo(request, {{"report", format}, {"as-text", true}, {"table", table}}).at("text");
}

}  // namespace oddsmith::api
