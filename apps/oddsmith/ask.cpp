#include "ask.hpp"

#include "oddsmith/scenario/assignment.hpp"
#include "request.hpp"

namespace oddsmith::cli {
namespace {

Settings typedSettings(const Model& model, const Arguments& arguments) {
  Settings settings;
  for (const Input& input : model.inputs) {
    for (const std::string& text : arguments.all(input.name))
      assign(settings, model.inputs, input.name, text);
  }
  if (!arguments.operands.empty())
    assign(settings, model.inputs, model.positional, joined(arguments.operands, " "));
  return settings;
}

}  // namespace

Exit ask(const Command& command, const Arguments& arguments) {
  const Model& model = *command.model;
  const Scenario scenario(
      {.model = &model, .name = model.name, .settings = typedSettings(model, arguments)});
  return Request(command, arguments).report(Study::Kind::Question, {scenario});
}

}  // namespace oddsmith::cli
