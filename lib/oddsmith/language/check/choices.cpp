// Checks `choose`.

#include "oddsmith/language/check/checker.hpp"

namespace oddsmith::language {

Type Checker::typeOfOptions(Choice& choice) {
  const ScopedAssign inTest(isInTest_, choice.kind == Choice::Kind::Words);
  for (std::optional<Expression>* bound : {&choice.low, &choice.high}) {
    if (*bound) number(**bound);
  }
  for (Choice::Option& option : choice.options) {
    if (option.test) number(*option.test);
  }
  if (choice.kind == Choice::Kind::Position) list(choice.from.value(), "'position in'");
  if (choice.kind == Choice::Kind::Dice && check(choice.from.value()).kind == Kind::List)
    choice.from->place.fail(
        "'from' chooses dice; for one of a list, write: choose {}: position in {}",
        choice.target.text, choice.from->place.text);
  if (choice.kind == Choice::Kind::Dice)
    return {Kind::Dice, Constness::Rolled, dice(*choice.from, "from").dice};
  return {choice.kind == Choice::Kind::Words ? Kind::Word : Kind::Number, Constness::Rolled};
}

void Checker::checkUsual(const Choice& choice, Expression& usual) {
  if (choice.kind == Choice::Kind::Dice) {
    dice(usual, "usually");
    return;
  }
  if (choice.kind != Choice::Kind::Words) {
    number(usual);
    return;
  }
  check(usual);
  requireOneOf(choice.words(), usual, "usually");
}

void Checker::check(Statement& statement, Choice& choice) {
  if (isInTest_ || isInDie_)
    statement.place.fail(
        "this choice is reached from {}, where nobody can choose; choose into a variable first",
        isInTest_ ? "'where', 'while' or 'say'" : "the declaration of a die");
  const Type given = typeOfOptions(choice);
  if (choice.usual) attempt([&] { checkUsual(choice, *choice.usual); });

  const Name& name = choice.target;
  if (name.meaning == Name::Meaning::Unknown) return;
  Type& variable = frame_.variables[name.slot];
  if (!choice.isFirst && variable.kind != given.kind && variable.kind < Kind::Unset)
    name.place.fail("{} already holds another type of value; choose into a new variable",
                    inQuotes(name.text));
  for (const Choice::Option& option : choice.options) {
    if (name.declaration != nullptr && !contains(name.declaration->words, option.word.text))
      option.word.place.fail("{} takes one of its own words: {}", inQuotes(name.text),
                             listed(name.declaration->words, "or"));
  }
  variable = given;
}

}  // namespace oddsmith::language
