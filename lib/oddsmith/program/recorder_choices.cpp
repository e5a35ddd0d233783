// Records choices, and the goals that they are made for.

#include "oddsmith/program/recorder.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {

void Recorder::expectChoices() {
  if (captured_ != nullptr)
    throw InputError(
        "a model that a game calls makes no choices; write 'choose' in the game instead");
  hasChoices_ = true;
  reached_ = 1;
}

void Recorder::aimFor(GoalInfo goal, Value value) {
  program_.goals.push_back({std::move(goal), registerOf(value)});
}

Values Recorder::choose(ChoiceInfo info, const Options& options, const Situation& situation) {
  if (!hasChoices_) throw std::logic_error("a choice comes before `expectChoices`");
  // Where nobody chooses, what only the chooser would see must not tell states apart.
  const auto ifReached = [&](const Value& value) {
    return registerOf(value.isConstant() ? value : select(reached_, value, value.range().low));
  };
  const auto allIfReached = [&](const Values& values) {
    Registers names;
    for (const Value& each : values) names.push_back(ifReached(each));
    return names;
  };

  Choose step{.info = std::make_shared<ChoiceInfo>(std::move(info)),
              .reached = registerOf(reached_),
              .fewest = ifReached(options.fewest),
              .most = ifReached(options.most),
              .allowed = allIfReached(options.allowed),
              .usual = allIfReached(situation.usual),
              .firstOfUsual = situation.firstOfUsual};
  for (const auto& [display, values, mayAddStates] : situation.variables)
    step.variables.push_back({display, allIfReached(values), mayAddStates});
  for (const auto& [least, most] : options.bounds)
    step.parts.push_back({.least = ifReached(least), .most = ifReached(most)});

  Values results;
  for (Choose::Part& part : step.parts) {
    const std::int64_t low = program_.ranges[part.least].low;
    part.result = fresh({low, std::max(low, program_.ranges[part.most].high)}).register_;
    results.push_back(valueOf(part.result));
  }
  append(std::move(step));
  return results;
}

}  // namespace oddsmith
