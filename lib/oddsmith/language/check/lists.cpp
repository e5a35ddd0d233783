// Checks records and lists.

#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

const Declaration* Checker::ownerOf(const Expression& checked) {
  if (const auto* name = checked.as<Name>()) return name->declaration;
  const auto* dot = checked.as<Dot>();
  if (dot == nullptr || dot->base->type.kind != Kind::Record) return nullptr;
  return dot->base->type.record->as<KindDeclaration>()->field(dot->member.text);
}

Type Checker::list(Expression& expression, std::string_view user) {
  Type type = check(expression);
  if (type.kind == Kind::List) return type;
  expression.place.fail(
      "{} needs a list, and this is {}; {}", user, type.inWords(),
      type.kind == Kind::Dice
          ? "a pool has no positions, so take dice with highest, lowest, first, where or draw"
      : type.kind == Kind::Record
          ? fmt::format("a list of just this one is [{}]", expression.place.text)
          : "a list is written as in [10, 12, 8], or declared as in: input party: up to 6 of "
            "fighter");
}

Constness Checker::checkTest(const Type& tested, Expression& test) {
  const ScopedAssign it(tested_, tested);
  const ScopedAssign inTest(isInTest_, true);
  return number(test).constness;
}

Type Checker::typeOf(const Expression& /*whole*/, Dot& dot) {
  Expression& base = *dot.base;
  if (base.means(Name::Meaning::It) && tested_.kind == Kind::Dice)
    return typeOfSymbolCount(base.type = tested_, dot);
  const bool isDie =
      base.namedDie() != nullptr && !base.declared()->isInput(InputDeclaration::Kind::Record);
  const std::string user = "." + dot.member.text;
  Type whole = isDie ? dice(base, user) : check(base);
  const Type one = whole.kind == Kind::List ? whole.itemType() : whole;
  if (one.kind == Kind::Unset) return whole;  // A later pass of a loop may give it items.
  if (one.kind != Kind::Record) {
    if (whole.kind == Kind::List || whole.kind == Kind::Word || (whole.isNumeric() && !base.rolls))
      base.place.fail(
          "{} needs a record or dice with symbols, and this is {}; {}", user, whole.inWords(),
          base.means(Name::Meaning::Variable)
              ? fmt::format("if it is a position, write list[{}]{}", base.place.text, user)
              : fmt::format("leave out {}", user));
    return typeOfSymbolCount(asDice(base, user), dot);
  }

  const KindDeclaration& kind = *one.record->as<KindDeclaration>();
  const Declaration* field = kind.field(dot.member.text);
  if (field == nullptr && dot.member.text != "name")
    dot.member.place.fail("{}", kind.lacking(one.record->name.text, dot.member.text));
  dot.field = kind.indexOf(dot.member.text);
  const Type type =
      (field == nullptr ? Type{Kind::Word} : typeOfInput(*field)).dependingOn(whole.constness);
  return whole.kind == Kind::List && type.kind != Kind::Invalid ? Type::listOf(type) : type;
}

Type Checker::typeOf(const Expression& whole, Index& index) {
  const Type items = list(*index.list, "a position in square brackets");
  const Constness position = number(*index.position).constness;
  if (const auto* literal = index.position->as<Integer>(); literal != nullptr && literal->value < 1)
    index.position->place.fail("positions start at 1, and this is {}", literal->value);
  if (items.itemType().kind == Kind::Unset)
    whole.place.fail("this list has no items; give it some first");
  return items.itemType().dependingOn(position);
}

Type Checker::typeOf(const Expression& whole, ListOf& list) {
  constexpr int deepest = 4;
  Type all{Kind::Unset};
  for (Expression& item : list.items) {
    Type one = check(item);
    if (one.kind == Kind::Dice) one = asNumber(item);
    if (one.kind == Kind::List && item.as<Of>() != nullptr) one = one.itemType();
    const std::optional<Type> both = all.joinedWith(one);
    if (!both)
      item.place.fail("this is {}, in a list that began with {}; all items are of one type",
                      one.inWords(), all.inWords());
    all = *both;
  }
  int depth = 1;
  for (const Type* inner = &all; inner->kind == Kind::List; inner = inner->item.data()) ++depth;
  if (depth > deepest) whole.place.fail("lists nest {} deep at most", deepest);
  return Type::listOf(all);
}

Type Checker::typeOfRecord(const Expression& whole, Call& call) {
  Type record{.kind = Kind::Record, .constness = Constness::Input, .record = call.declaration};
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    Expression& value = call.arguments[i];
    const std::string& name = call.names[i].text;
    if (call.model == nullptr) {
      const Declaration* field = call.declaration->as<KindDeclaration>()->field(name);
      const Type held = field != nullptr ? typeOfInput(*field) : Type{Kind::Word};
      const Type given = checkStored(value, held, field, name);
      if (!given.dice.empty())
        value.place.fail("{} holds dice notation, and this has listed sides", inQuotes(name));
      record = record.dependingOn(given.constness);
    } else if (resolveKey(call.model->inputs, name).input->type.placeholder == "DICE" &&
               value.as<Text>() == nullptr) {
      unrolled(value);
    } else {
      const ScopedAssign exactly(frame_.dividesExactly,
                                 resolveKey(call.model->inputs, name).input->type.isPercentage);
      if (check(value).kind != Kind::Word) asNumeric(value);
    }
  }
  if (call.model == nullptr) return record;
  requireMayRoll(whole.place);
  return record.dependingOn(Constness::Rolled);
}

Type Checker::typeOfPick(const Expression& whole, Call& call) {
  const Type items = list(call.arguments.front(), "pick");
  if (call.arguments.size() == 1) {
    requireMayRoll(whole.place);
    return {Kind::Number, Constness::Rolled};
  }
  auto* ranking = std::get_if<Call>(&call.arguments.back().node);
  if (ranking == nullptr || ranking->arguments.size() != 1 ||
      !contains({"lowest", "highest"}, ranking->callee.text))
    call.arguments.back().place.fail(
        "expected 'lowest' or 'highest' and what to go by, as in: pick(foes, lowest it.hp)");
  const ScopedAssign it(tested_, items);
  const ScopedAssign inTest(isInTest_, true);
  return {Kind::Number, std::max(items.constness, numeric(ranking->arguments.front()).constness)};
}

Type Checker::typeOfListFunction(const Call& call, const Type& list) {
  using enum BuiltIn;
  const Expression& first = call.arguments.front();
  if (call.builtIn == Count) return {Kind::Number, list.constness};
  if (call.arguments.size() > 1 ||
      (call.builtIn != Sum && call.builtIn != Highest && call.builtIn != Lowest))
    first.place.fail(
        "{} takes dice here, and this is a list; a list has count, sum, highest, lowest and pick",
        call.callee.text);
  Type item = list.itemType();
  if (item.kind == Kind::Unset) return {Kind::Number, list.constness};
  if (!item.isNumeric())
    first.place.fail("{0} needs numbers, and this is {1}; name a field, as in {0}({2}.hp)",
                     call.callee.text, list.inWords(),
                     first.filter() != nullptr ? fmt::format("({})", first.place.text)
                                               : std::string(first.place.text));
  return item;
}

}  // namespace oddsmith::language
