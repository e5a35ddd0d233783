// Records one trial of a built-in model, as a part of a game's own.

#include "oddsmith/language/record/evaluator.hpp"
#include "oddsmith/model/pasted.hpp"

namespace oddsmith::language {

std::string Evaluator::inputText(const InputType& type, const Expression& value) {
  if (const auto* text = value.as<Text>()) return text->text;
  if (type.placeholder == "DICE") return notationOf(value);
  const TypedValue given = evaluate(value);
  const Fraction number = given.fraction();
  if (!number.isFixed())
    value.place.fail(
        "a model's inputs must be fixed, and this depends on a roll or a 'repeat'; call it in each "
        "arm of an 'if' instead");
  if (given.kind == Kind::Word)
    return session_.words[static_cast<std::size_t>(given.value.constant())];
  if (type.shape == InputType::Shape::Flag || type.shape == InputType::Shape::Names)
    return number.unit.sign() == 0 ? "false" : "true";
  // A whole number is in points, as on the command line, and a decimal is a share.
  if (!type.isPercentage || value.type.kind != Kind::Decimal) return number.reduced().unit.text();
  const Rational points = number.reduced().unit * 100;
  if (std::abs(points.value()) > 100)
    value.place.fail(
        "this is {}%; a percentage has its sign, as in 12.5%, or for a number of points, ({}) * 1%",
        points.text(), value.place.text);
  return points.text() + '%';
}

TypedValue Evaluator::callModel(const Expression& whole, const Call& call) {
  const Model& model = *call.model;
  Settings settings;
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    const std::string& key = call.names[i].text;
    const std::string text =
        inputText(resolveKey(model.inputs, key).input->type, call.arguments[i]);
    call.arguments[i].place.locating([&] { assign(settings, model.inputs, key, text); });
  }
  constexpr std::size_t stepsOfACall = 200;
  session_.work.steps += stepsOfACall;
  std::unique_ptr<Rules>& rules = session_.called[model.name + ' ' + groupText(settings)];
  if (rules == nullptr) {
    const Unpacked plain = unpacked(model.inputs, settings);
    for (const Strings* faults : {&plain.missing, &plain.notes}) {
      if (!faults->empty())
        whole.place.fail("{}; leave that out of the text, or give it as a value of its own",
                         faults->front());
    }
    Files none([](const std::filesystem::path& /*path*/) -> std::string {
      throw InputError("a model that a game calls reads no files");
    });
    std::unique_ptr<Rules> made = model.read({model.inputs, plain.settings}, none);
    made->settle(session_.solver);
    rules = std::move(made);
  }

  std::map<std::string, Value> measured =
      trial_.measuresOf([&] { rules->play(trial_, session_.solver); });
  TypedValues fields = session_.blank(whole.type).items();
  for (std::size_t i = 0; i < model.measures.size(); ++i) {
    const Strings& outcomes = model.measures[i].outcomes;
    Value value = measured[model.measures[i].name];
    if (hasChoices()) value = select(active_, value, value.range().low);
    if (outcomes.empty()) fields[i].value = value;
    for (std::size_t outcome = 1; outcome < outcomes.size(); ++outcome)
      fields[i].value = select(value == static_cast<std::int64_t>(outcome),
                               session_.wordFor(outcomes[outcome]), fields[i].value);
  }
  return TypedValue::record(std::move(fields));
}

}  // namespace oddsmith::language
