#include "question.hpp"

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::web {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

constexpr double quickShare = 0.01;
constexpr std::uint64_t quickTrials = 1'000'000;

Settings settingsOf(const Model& model, const Pairs& inputs) {
  Settings settings;
  for (const auto& [key, value] : inputs) assign(settings, model.inputs, key, value);
  return settings;
}

/// The changes that turn the pinned inputs into these, as `--versus` takes them.
std::string changesBetween(const Model& model, const Pairs& pinned, const Pairs& inputs) {
  const Settings before = settingsOf(model, pinned);
  const Settings after = settingsOf(model, inputs);
  Settings changes;
  for (const Settings* side : {&after, &before}) {
    for (const auto& entry : *side) {
      const std::string_view defaultValue =
          resolveKey(model.inputs, entry.first).input->defaultOrEmpty();
      const auto valueIn = [&](const Settings& all) {
        return std::string(all.get(entry.first).empty() ? defaultValue : all.get(entry.first));
      };
      if (valueIn(before) != valueIn(after)) changes.set(entry.first, valueIn(after));
    }
  }
  return groupText(changes);
}

Request requestOf(const json& question, Medium medium, Workspace& workspace) {
  const std::string view = question.value("view", "odds");
  const auto seed = readQuantity(question.value("seed", "1"));
  if (!seed) throw InputError("a seed is a whole number, 0 or more");
  Request request{.model = question.at("model"),
                  .inputs = question.at("inputs").get<Pairs>(),
                  .vary = question.value("vary", Strings()),
                  .worth = view == "worth",
                  .simulation = {.seed = *seed, .threads = 1},
                  .measures = question.value("measures", Strings()),
                  .statistics = question.value("statistics", Strings()),
                  .medium = medium};
  if (view == "explain") request.method = Method::Explain;
  if (!question.contains("pinned")) return request;
  const auto pinned = question.at("pinned").get<Pairs>();
  const std::string changes = changesBetween(
      *workspace.catalog.open(request.model, workspace.files), pinned, request.inputs);
  if (changes.empty()) return request;
  request.inputs = pinned;
  request.versus = {changes};
  return request;
}

std::string shellWord(const std::string& text) {
  const auto isPlain = [](char c) {
    return isLetter(c) || isDigit(c) ||
           std::string_view("+-.,/:=%_").find(c) != std::string_view::npos;
  };
  return !text.empty() && std::ranges::all_of(text, isPlain)
             ? text
             : '\'' + replaced(text, "'", "'\\''") + '\'';
}

}  // namespace

Answered answerQuestion(const json& question, Medium medium, Workspace& workspace,
                        const JobControl& control) {
  Request request = requestOf(question, medium, workspace);
  // A ranking or a match is solved wherever it can be, as on the command line.
  if (request.method || request.worth ||
      workspace.catalog.open(request.model, workspace.files)->lineUp != nullptr)
    return {request, run(request, workspace, control)};

  request.method = Method::Exact;
  if (question.value("exact", false)) return {request, run(request, workspace, control)};
  Request quick = request;
  quick.method = Method::ExactIfItFits;
  quick.exactShare = quickShare;
  quick.simulation.trials = 1;  // It only shows which are not exact.
  Study study = run(quick, workspace, control);
  if (std::ranges::all_of(study.answers, &Answer::isExact)) return {request, std::move(study)};
  request.method = Method::Simulate;
  request.simulation.trials = quickTrials;
  return {request, run(request, workspace, control)};
}

std::string commandLineOf(const Request& request) {
  Strings words{"oddsmith", shellWord(request.model)};
  const auto add = [&](const std::string& option, const std::string& value) {
    const bool isJoined = value == "true" || value == "false" || value.starts_with('-');
    words.push_back(shellWord("--" + option) + (isJoined ? '=' : ' ') + shellWord(value));
  };
  // The members of a group go to its option together, and the groups of a list in their order.
  std::map<std::pair<std::string, std::int64_t>, Settings> groups;
  for (const auto& [key, value] : request.inputs) {
    Strings parts = split(key, ".");
    if (parts.size() == 1) add(key, value);
    if (parts.size() <= 1) continue;
    const auto number = readInteger(parts[1]);
    groups[{parts[0], number.value_or(0)}].set(
        joined({parts.begin() + (number ? 2 : 1), parts.end()}, "."), value);
  }
  for (const auto& [group, members] : groups) add(group.first, groupText(members));
  for (const auto& [option, values] : {std::pair("vary", &request.vary),
                                       {"versus", &request.versus},
                                       {"stat", &request.statistics},
                                       {"measure", &request.measures}}) {
    for (const std::string& value : *values) add(option, value);
  }
  if (request.worth) words.emplace_back("--worth");
  if (request.method == Method::Exact) words.emplace_back("--exact");
  if (request.method == Method::Explain) words.emplace_back("--explain");
  if (request.method == Method::Simulate) add("trials", std::to_string(request.simulation.trials));
  if (request.simulation.seed != 1) add("seed", std::to_string(request.simulation.seed));
  return joined(words, " ");
}

std::optional<std::string> inputBlamed(const json& question, const std::string& message,
                                       Workspace& workspace) {
  std::shared_ptr<const Model> model;
  if (!Problems().attempt("", [&] {
        model = workspace.catalog.open(question.at("model").get<std::string>(), workspace.files);
      }))
    return std::nullopt;
  for (const auto& input : question.at("inputs").get<Pairs>()) {
    if (!Problems().attempt("", [&] { settingsOf(*model, {input}); }) ||
        message.starts_with(input.second + ':'))
      return input.first;
  }
  const Strings words = split(message, " :");
  const auto key = words.empty() ? std::nullopt : findKey(model->inputs, words.front());
  return key ? std::optional(key->key) : std::nullopt;
}

}  // namespace oddsmith::web
