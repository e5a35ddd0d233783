#include "oddsmith/model/formula.hpp"

#include "oddsmith/model/inputs.hpp"
#include "oddsmith/model/statistic.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith {

Value compared(Value left, Relation relation, Value right) {
  switch (relation) {
    case Relation::Below: return left < right;
    case Relation::AtMost: return left <= right;
    case Relation::AtLeast: return left >= right;
    case Relation::Above: return left > right;
    case Relation::Equal: break;
  }
  return left == right;
}

Formula Formula::of(const Statistic& statistic) {
  return {.kind = Kind::Statistic,
          .text = statistic.name,
          .statistic = std::make_shared<const Statistic>(statistic)};
}

std::optional<Formula> Formula::calling(const std::string& name, std::vector<Formula> arguments) {
  static const std::map<std::string, Kind> kinds{
      {"min", Kind::Min},     {"max", Kind::Max},   {"clamp", Kind::Min},  {"abs", Kind::Abs},
      {"floor", Kind::Floor}, {"ceil", Kind::Ceil}, {"round", Kind::Round}};
  if (!kinds.contains(name)) return std::nullopt;
  Strings texts;
  for (const Formula& each : arguments) texts.push_back(each.text);
  Formula call{.kind = kinds.at(name), .text = fmt::format("{}({})", name, joined(texts, ", "))};
  if (name == "clamp") {
    if (arguments.size() != 3) throw InputError("clamp takes three numbers, as in clamp(x, 0, 10)");
    arguments = {{.kind = Kind::Max, .parts = {arguments[0], arguments[1]}}, arguments[2]};
  }
  const bool takesOne = call.kind > Kind::Max;
  if (takesOne != (arguments.size() == 1))
    throw InputError("{} takes {}", name, takesOne ? "one number" : "two numbers or more");
  call.parts = std::move(arguments);
  return call;
}

std::vector<const Formula*> Formula::leaves(Kind wanted) const {
  if (kind == wanted) return {this};
  std::vector<const Formula*> found;
  for (const Formula& part : parts)
    std::ranges::copy(part.leaves(wanted), std::back_inserter(found));
  return found;
}

Strings Formula::measures() const {
  Strings names;
  for (const Formula* each : leaves(Kind::Measure)) addOnce(names, each->text);
  return names;
}

bool Formula::usesInputs() const {
  return kind == Kind::Input || (statistic && statistic->usesInputs()) ||
         std::ranges::any_of(parts, &Formula::usesInputs);
}

Formula Formula::boundTo(const Inputs& inputs) const {
  if (kind == Kind::Input) return {.text = text, .number = inputs.exactNumber(text)};
  if (statistic) return of(statistic->boundTo(inputs));
  Formula bound = *this;
  for (Formula& part : bound.parts) part = part.boundTo(inputs);
  return bound;
}

Fraction Formula::valueIn(const Recorder& trial, Value& dividesByZero) const {
  std::vector<Fraction> values;
  Value inLast;
  for (const Formula& part : parts) {
    Value inPart;
    values.push_back(part.valueIn(trial, inPart));
    if (kind == Kind::And || kind == Kind::Or) std::swap(inLast, inPart);
    dividesByZero = dividesByZero || inPart;
  }
  const auto truth = [&](std::size_t i) { return truthOf(values[i].signedTop()); };
  switch (kind) {
    case Kind::Number: return {number};
    case Kind::Measure: return Fraction::of(trial.measured(text).value_or(0));
    case Kind::Add: return values[0] + values[1];
    case Kind::Subtract: return values[0] - values[1];
    case Kind::Multiply: return values[0] * values[1];
    case Kind::Divide:
    case Kind::Modulo: {
      dividesByZero = dividesByZero || !truth(1);
      const Fraction ratio = values[0] / values[1];
      return kind == Kind::Divide ? ratio : values[0] - Fraction::of(floor(ratio)) * values[1];
    }
    case Kind::Min:
    case Kind::Max:
      for (std::size_t i = 1; i < values.size(); ++i)
        values[0] = kind == Kind::Min ? min(values[0], values[i]) : max(values[0], values[i]);
      return values[0];
    case Kind::Abs: return abs(values[0]);
    case Kind::Floor: return Fraction::of(floor(values[0]));
    case Kind::Ceil: return Fraction::of(ceil(values[0]));
    case Kind::Round: return Fraction::of(round(values[0]));
    case Kind::Not: return Fraction::of(!truth(0));
    case Kind::And:
    case Kind::Or:
      // The left side may rule the right one out, as in: hits>0 and damage/hits>3.
      dividesByZero = dividesByZero || (inLast && truth(0) == (kind == Kind::And));
      return Fraction::of(kind == Kind::And ? truth(0) && truth(1) : truth(0) || truth(1));
    case Kind::Compare: break;
    default: throw std::logic_error("this has no value in one trial: " + text);
  }
  Value any;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const auto [left, right] = comparable(values[0], values[i]);
    any = any || compared(left, relation, right);
  }
  return Fraction::of(any);
}

}  // namespace oddsmith
