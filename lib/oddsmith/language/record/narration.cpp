// What an explained trial says about a game. The designer's own text is never part of a pattern.

#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

/// Whether the line about the dice has already given the value.
bool isPlainRoll(const Expression& value) {
  return value.declared() != nullptr || value.namesDie() || value.calls(BuiltIn::Draw) ||
         value.as<PlainDice>() != nullptr || value.as<Of>() != nullptr;
}

}  // namespace

std::string Evaluator::forTarget() const { return target_.empty() ? "" : " for " + target_; }

void Evaluator::describe(const TypedValue& value, std::string& pattern,
                         std::vector<Recorder::Phrase>& arguments) const {
  pattern += value.kind == Kind::Word ? '{' + joined(session_.game.words, "|") + "|}" : "{}";
  arguments.push_back(value.kind == Kind::Dice ? Recorder::Phrase(value.pool.listed())
                                               : value.value);
}

void Evaluator::tellRoll(const dice::DieType& die, const dice::Pool& dice) {
  if (!isTelling()) return;
  const bool isPlain = die.name == fmt::format("d{}", die.faces.size());
  trial_.say(dice.size() > 0, isPlain ? "Roll {}{}{}: {}." : "Roll {} of {}{}: {}.",
             {dice.size(), die.name, forTarget(), dice.listed()});
}

void Evaluator::tellAssignment(const Assign& assign, const TypedValue& now,
                               const TypedValue& before) {
  if (!isTelling() || isInFunction_ || (now.kind == Kind::Dice && isPlainRoll(assign.value)))
    return;
  // Setting things up is no part of the turn.
  if (assign.result.constness != Constness::Rolled && active_.isAlways(1) && loops_ == 0) return;
  const bool isNew = assign.isFirst || (blocks_ == 0 && assign.target.declaration != nullptr &&
                                        assign.sign == Assign::Sign::Set);
  std::string pattern = isNew ? "{} is " : "{} is now ";
  std::vector<Recorder::Phrase> arguments{assign.target.text};
  describe(now, pattern, arguments);
  trial_.say(isNew || now.kind == Kind::Dice || now.value != before.value, pattern + '.',
             arguments);
}

void Evaluator::tellUsual(const Choice& choice, const TypedValue& chosen) {
  if (!isTelling()) return;
  std::string pattern =
      choice.isOpponents ? "As usual, the opponent chooses {}: " : "As usual, choose {}: ";
  std::vector<Recorder::Phrase> arguments{choice.target.text};
  describe(chosen, pattern, arguments);
  trial_.say(1,
             choice.kind == Choice::Kind::Flag ? replaced(pattern, ": {}", ": {no|yes}") + '.'
                                               : pattern + '.',
             arguments);
}

void Evaluator::tellHeading(const std::string& counter, Value count) {
  if (isTelling() && !isInFunction_ && !isUnderHeading_) trial_.say(1, "# {} {}", {counter, count});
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
    if (const auto* text = std::get_if<std::string>(&part)) {
      pattern += "{}";
      arguments.emplace_back(*text);
    } else {
      describe(evaluate(std::get<Expression>(part)), pattern, arguments);
    }
  }
  trial_.say(1, pattern, arguments);
}

}  // namespace oddsmith::language
