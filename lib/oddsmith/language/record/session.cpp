#include "oddsmith/language/record/session.hpp"

namespace oddsmith::language {
namespace {

TypedValue readInput(Session& session, const Declaration& input, const Inputs& from, bool isField);

TypedValue readRecord(Session& session, const Declaration& kind, const Inputs& fields,
                      const std::string& unnamed) {
  std::vector<TypedValue> values;
  for (const Declaration& field : kind.as<KindDeclaration>()->fields)
    values.push_back(readInput(session, field, fields, true));
  values.push_back(
      {Type::Kind::Word,
       session.wordFor(fields.given("name") ? std::string(fields.text("name")) : unnamed)});
  return TypedValue::record(std::move(values));
}

TypedValue readInput(Session& session, const Declaration& input, const Inputs& from, bool isField) {
  using enum InputDeclaration::Kind;
  const InputDeclaration& declared = *input.as<InputDeclaration>();
  const std::string key = normalName(input.name.text);
  const auto numberOf = [&](Rational number) {
    return declared.kind == Decimal ? TypedValue::of(Fraction{number})
                                    : TypedValue::of(number.floor());
  };
  std::vector<TypedValue> items;
  if (declared.kind == Record) {
    const std::string label = replaced(input.name.text, "_", " ");
    if (!declared.list) return readRecord(session, *declared.record, from.group(key), label);
    for (const Inputs& fields : from.groups(key))
      items.push_back(readRecord(session, *declared.record, fields,
                                 fmt::format("{} {}", label, items.size() + 1)));
    return TypedValue::list(std::move(items));
  }
  const std::string text(from.text(key));
  if (declared.kind == Choice) return {Type::Kind::Word, session.wordFor(replaced(text, "-", "_"))};
  if (declared.kind == Notation)
    return {Type::Kind::Unrolled, session.unrolledFor(isField ? text : input.name.text, text)};
  if (!declared.list) return numberOf(from.exactNumber(key));
  for (const std::string& item : split(text, "[,]"))
    items.push_back(numberOf(Rational::read(item).value()));
  return TypedValue::list(std::move(items));
}

}  // namespace

std::int64_t Session::wordFor(const std::string& text) {
  const std::int64_t index = std::ranges::find(words, text) - words.begin();
  if (index == std::ssize(words)) words.push_back(text);
  work.steps += words.size() / 100;
  return index;
}

std::int64_t Session::unrolledFor(const dice::DieType& die, std::string notation) {
  auto found = std::ranges::find(unrolled, die.name, &Unrolled::name);
  if (found == unrolled.end()) found = unrolled.insert(found, {die.name, std::move(notation)});
  found->type = &die;
  work.steps += unrolled.size() / 100;
  return found - unrolled.begin();
}

std::int64_t Session::unrolledFor(const std::string& name, const std::string& notation) {
  auto found = std::ranges::find(unrolled, name, &Unrolled::name);
  if (found == unrolled.end())
    found = unrolled.insert(found, {name, notation, dice::Expression::parse(notation)});
  work.steps += unrolled.size() / 100;
  return found - unrolled.begin();
}

const TypedValue& Session::inputValue(const Declaration& input) {
  if (!known.contains(&input)) known.emplace(&input, readInput(*this, input, inputs, false));
  return known.at(&input);
}

const TypedValue& Session::defaultRecord(const Declaration& kind) {
  if (!known.contains(&kind))
    known.emplace(&kind, readRecord(*this, kind, game.inputs.defaultsOf(kind),
                                    replaced(kind.name.text, "_", " ")));
  return known.at(&kind);
}

TypedValue Session::blank(const Type& type) {
  if (type.kind == Type::Kind::Unrolled) return {type.kind, unrolledFor("0", "0")};
  if (type.kind == Type::Kind::List) return TypedValue::list({});
  if (type.kind != Type::Kind::Record) return {type.kind};
  if (!type.record->as<KindDeclaration>()->isOfModel) return defaultRecord(*type.record);
  std::vector<TypedValue> measures;
  for (const Declaration& field : type.record->as<KindDeclaration>()->fields)
    measures.push_back(field.words.empty()
                           ? TypedValue()
                           : TypedValue{Type::Kind::Word, wordFor(field.words.front())});
  measures.push_back({Type::Kind::Word, wordFor(type.record->name.text)});
  return TypedValue::record(std::move(measures));
}

}  // namespace oddsmith::language
