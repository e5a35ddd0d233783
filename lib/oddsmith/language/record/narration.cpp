// What an explained trial says about a game. The designer's own text is never part of a pattern.

#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

/// Gives a value's text from the numbers that it was made of.
using Teller = std::function<std::string(const std::vector<int>&)>;

Teller tellerOf(const TypedValue& value, const Session& session, Values& numbers) {
  using enum Type::Kind;
  const std::size_t at = numbers.size();
  if (value.kind == Record) return tellerOf(value.items().back(), session, numbers);
  if (value.kind == Decimal) {
    numbers.insert(numbers.end(), {value.decimal.top, value.decimal.bottom});
    return [at, unit = value.decimal.unit](const std::vector<int>& all) {
      return fmt::format("{:.6g}", (unit * Rational(all[at], all[at + 1])).value());
    };
  }
  if (value.kind == List) {
    numbers.insert(numbers.end(), value.isThere().begin(), value.isThere().end());
    std::vector<Teller> items;
    for (const TypedValue& item : value.items()) items.push_back(tellerOf(item, session, numbers));
    return [at, items](const std::vector<int>& all) {
      Strings texts;
      for (std::size_t i = 0; i < items.size(); ++i) {
        if (all[at + i] != 0) texts.push_back(items[i](all));
      }
      return texts.empty() ? "nothing" : joined(texts, ", ");
    };
  }
  numbers.push_back(value.value);
  std::map<int, std::string> texts;
  const bool isIndex = value.kind == Word || value.kind == Type::Kind::Unrolled;
  for (const std::int64_t each : value.value.possibleValues(isIndex ? TypedValue::maxNumbers : 0)) {
    const auto index = static_cast<std::size_t>(each);
    if (isIndex)
      texts[static_cast<int>(each)] =
          value.kind == Word ? session.words[index] : session.unrolled[index].name;
  }
  return [at, texts](const std::vector<int>& all) {
    return texts.contains(all[at]) ? texts.at(all[at]) : std::to_string(all[at]);
  };
}

/// Whether the line about the dice has already given the value.
bool isPlainRoll(const Expression& value) {
  return value.declared() != nullptr || value.namesDie() || value.calls(BuiltIn::Draw) ||
         value.as<PlainDice>() != nullptr || value.as<Of>() != nullptr;
}

}  // namespace

std::string Evaluator::forTarget() const { return target_.empty() ? "" : " for " + target_; }

Recorder::Phrase Evaluator::phraseOf(const TypedValue& value) const {
  if (value.kind == Kind::Dice) return value.pool.listed();
  Recorder::Computed phrase;
  phrase.textOf = tellerOf(value, session_, phrase.values);
  return phrase;
}

void Evaluator::tellRoll(const dice::DieType& die, const dice::Pool& dice) {
  if (!isTelling()) return;
  const bool isPlain = die.name == fmt::format("d{}", die.faces.size());
  trial_.say(dice.size() > 0, isPlain ? "Roll {}{}{}: {}." : "Roll {} of {}{}: {}.",
             {dice.size(), die.name, forTarget(), dice.listed()});
}

void Evaluator::tellAssignment(const Assign& assign, const TypedValue& before,
                               std::span<const Step> steps) {
  const Name& name = assign.variable();
  // A game that says things tells its own story, and its variables are only bookkeeping.
  if (!isTelling() || isInFunction_ || session_.game.tree.hasSay || name.isHidden()) return;
  // Setting things up is no part of the turn.
  if (assign.result.constness != Constness::Rolled && active_.isAlways(1) && loops_ == 0) return;
  const ScopedAssign unchecked(needed_, 0);  // The assignment has checked its positions.
  const TypedValue& whole = variables_[name.slot];
  const TypedValue now = partAt(whole, steps);
  if ((now.kind == Kind::Dice && isPlainRoll(assign.value)) || now.kind == Kind::Unset) return;
  const bool isNew =
      assign.isFirst || before.kind == Kind::Unset ||
      (blocks_ == 0 && name.declaration != nullptr && assign.sign == Assign::Sign::Set);
  const bool isPlain = now.kind == Kind::Number || now.kind == Kind::Word;
  const Value hasChanged = isNew || !isPlain ? 1 : now.value != partAt(before, steps).number();
  if (steps.empty()) {
    const bool isCalled =
        assign.value.as<Call>() != nullptr && assign.value.as<Call>()->model != nullptr;
    if (!isCalled)
      trial_.say(hasChanged, isNew ? "{} is {}." : "{} is now {}.", {name.text, phraseOf(now)});
  } else if (const auto* dot = steps.back().part->as<Dot>()) {
    trial_.say(
        hasChanged, "{}: {} is now {}.",
        {phraseOf(partAt(whole, steps.first(steps.size() - 1))), dot->member.text, phraseOf(now)});
  } else {
    trial_.say(hasChanged, "{}[{}] is now {}.", {name.text, steps.back().position, phraseOf(now)});
  }
}

void Evaluator::tellUsual(const Choice& choice, const TypedValue& chosen) {
  if (!isTelling()) return;
  const bool isFlag = choice.kind == Choice::Kind::Flag;
  trial_.say(
      1,
      fmt::format("As usual, {} {{}}: {}.", choice.isOpponents ? "the opponent chooses" : "choose",
                  isFlag ? "{no|yes}" : "{}"),
      {choice.target.text, isFlag ? chosen.value : phraseOf(chosen)});
}

void Evaluator::tellHeading(const std::string& counter, const TypedValue& count) {
  if (!isTelling() || isInFunction_ || isUnderHeading_) return;
  trial_.say(1, "# {}{}", {count.kind == Kind::Record ? "" : counter + ' ', phraseOf(count)});
}

void Evaluator::tellLoopEnd() {
  if (isTelling() && blocks_ == 0) trial_.say(1, "# afterwards");
}

void Evaluator::play(const Statement& /*statement*/, const Say& say) {
  if (!isTelling()) return;
  const ScopedAssign inTest(isInTest_, true);
  std::string pattern;
  std::vector<Recorder::Phrase> arguments;
  for (const auto& part : say.parts) {
    pattern += "{}";
    const auto* text = std::get_if<std::string>(&part);
    arguments.push_back(text != nullptr ? *text : phraseOf(evaluate(std::get<Expression>(part))));
  }
  trial_.say(1, pattern, arguments);
}

}  // namespace oddsmith::language
