// Checks what is stored in a variable, a field or an item.

#include "oddsmith/language/check/checker.hpp"

namespace oddsmith::language {
namespace {

/// The word that it spells out, if it does.
std::optional<std::string> spelledWord(const Expression& value) {
  if (const auto* text = value.as<Text>()) return text->text;
  return value.means(Name::Meaning::Word) ? std::optional(value.as<Name>()->text) : std::nullopt;
}

/// Whether it is that field of every record in a list.
bool isProjection(const Expression& path) {
  if (const auto* index = path.as<Index>()) return isProjection(*index->list);
  const auto* dot = path.as<Dot>();
  return dot != nullptr && (dot->base->type.kind != Type::Kind::Record || isProjection(*dot->base));
}

}  // namespace

void Checker::requireOneOf(const Strings& words, Expression& value, std::string_view name) {
  preferWord(value);
  if (auto* choice = std::get_if<Conditional>(&value.node)) {
    requireOneOf(words, *choice->ifTrue, name);
    requireOneOf(words, *choice->ifFalse, name);
    value.type = {Kind::Word, value.type.constness};
  }
  if (value.type.kind != Kind::Word || !contains(words, spelledWord(value).value_or(words.front())))
    value.place.fail("{} takes one of its own words: {}{}", inQuotes(name), listed(words, "or"),
                     value.type.kind == Kind::Word
                         ? ""
                         : fmt::format("; for a test, write: if {} then {} else {}",
                                       value.place.text, words.back(), words.front()));
}

Type Checker::checkStored(Expression& value, const Type& held, const Declaration* owner,
                          std::string_view name) {
  if (held.kind == Kind::Unrolled) return unrolled(value);
  Type given = check(value);
  if (held.kind == Kind::Unset || held.kind == Kind::Invalid) return given;
  const bool isWholeOnly = held.kind == Kind::Number && owner != nullptr;
  if (held.isNumeric() || (held.kind == Kind::Dice && given.isNumeric())) {
    requireNumbers(held, value);
    rolled(value);
    return isWholeOnly ? asNumber(value) : asNumeric(value);
  }
  if (held.kind == Kind::Word) preferWord(value);
  if (held.kind == Kind::Dice) rolled(value);
  if (owner != nullptr && !owner->words.empty()) requireOneOf(owner->words, value, name);
  const std::optional<Type> both = held.joinedWith(value.type);
  if (!both || (owner != nullptr && both->item != held.item))
    value.place.fail("{} holds {}, and this is {}; use another variable", inQuotes(name),
                     held.inWords(), value.type.inWords());
  return value.type;
}

void Checker::check(Statement& /*statement*/, Assign& assign) {
  const Name& name = assign.variable();
  Expression& value = assign.value;
  if (name.meaning != Name::Meaning::Variable) {
    check(value);
    return;
  }
  const bool isWhole = assign.target.as<Name>() != nullptr;
  Type held = assign.isFirst ? Type{Kind::Unset} : frame_.variables[name.slot];
  // An error in the value is not one of each later use too.
  if (held.kind == Kind::Unset) frame_.variables[name.slot] = {};
  if (!isWhole) held = checkWithoutRolling(assign.target);
  const std::string_view text = isWhole ? name.text : assign.target.place.text;
  if (isProjection(assign.target))
    assign.target.place.fail(
        "only a field of one record can change; for a list, write: for one in list, and change "
        "one.{}",
        assign.target.as<Dot>() != nullptr ? assign.target.as<Dot>()->member.text : "field");

  Type given;
  if (assign.sign == Assign::Sign::Set) {
    given = checkStored(value, held, ownerOf(assign.target), text);
  } else if (held.isNumeric() || held.kind == Kind::Dice) {
    requireNumbers(held, assign.target);
    given = numeric(value)
                .joinedWith({held.isNumeric() ? held.kind : Kind::Number, held.constness})
                .value();
    if (held.kind == Kind::Number && ownerOf(assign.target) != nullptr) asNumber(value);
  } else if (held.kind != Kind::Invalid) {
    assign.signPlace.fail(
        "{} holds {}, so nothing can be added to it{}", inQuotes(text), held.inWords(),
        held.kind == Kind::List ? fmt::format("; for more items, write {0} = {0} with [...]", text)
                                : "");
  }
  if (held.kind == Kind::Invalid) return;
  assign.held = assign.sign == Assign::Sign::Set ? held : given;
  assign.result = given;
  Type& variable = frame_.variables[name.slot];
  if (isWhole) {
    variable = given;
    frame_.lastAssigned[name.slot] = &value;
    return;
  }
  if (held.kind == Kind::Number) asNumber(value);
  if (held.kind == Kind::Unrolled && !std::ranges::includes(held.dice, given.dice))
    value.place.fail("{} holds dice notation, and this has listed sides; use a variable for it",
                     inQuotes(text));
  variable = variable.dependingOn(std::max(given.constness, held.constness));
}

}  // namespace oddsmith::language
