#include "oddsmith/language/syntax/tree.hpp"

namespace oddsmith::language {

Type Type::listOf(Type item) {
  const Constness constness = std::exchange(item.constness, Constness::Literal);
  return {.kind = Kind::List, .constness = constness, .item = {std::move(item)}};
}

Type Type::itemType() const { return item.front().dependingOn(constness); }

Type Type::dependingOn(Constness other) const {
  Type type = *this;
  type.constness = std::max(constness, other);
  return type;
}

std::optional<Type> Type::joinedWith(const Type& other) const {
  if (other.kind == Kind::Unset || kind == Kind::Invalid) return *this;
  if (kind == Kind::Unset || other.kind == Kind::Invalid) return other;
  Type both = dependingOn(other.constness);
  if (kind != other.kind) {
    const auto counts = [](const Type& type) {
      return type.isNumeric() || type.kind == Kind::Dice;
    };
    if (!counts(*this) || !counts(other)) return std::nullopt;
    const bool hasDecimal = kind == Kind::Decimal || other.kind == Kind::Decimal;
    return Type{hasDecimal ? Kind::Decimal : Kind::Number, both.constness};
  }
  if (record != other.record) return std::nullopt;
  both.dice.insert(other.dice.begin(), other.dice.end());
  if (kind != Kind::List) return both;
  const std::optional<Type> items = item.front().joinedWith(other.item.front());
  if (!items) return std::nullopt;
  both.item = {*items};
  return both;
}

std::string Type::inWords() const {
  switch (kind) {
    case Kind::Number: return "a number";
    case Kind::Decimal: return "a decimal";
    case Kind::Word: return "a word";
    case Kind::Dice: return "dice";
    case Kind::Unrolled: return "unrolled dice";
    case Kind::Record: return "one " + inQuotes(record->name.text);
    case Kind::List:
      return item.front().kind == Kind::Record
                 ? "a list of " + inQuotes(item.front().record->name.text)
                 : "a list";
    default: return "nothing";
  }
}

Type typeOfInput(const Declaration& input) {
  const InputDeclaration& declared = *input.as<InputDeclaration>();
  // In the order of `InputDeclaration::Kind`.
  constexpr std::array kinds{Type::Kind::Number, Type::Kind::Decimal,  Type::Kind::Number,
                             Type::Kind::Word,   Type::Kind::Unrolled, Type::Kind::Record};
  const Type one{.kind = kinds[static_cast<std::size_t>(declared.kind)],
                 .constness = Constness::Input,
                 .record = declared.record};
  if (one.kind == Type::Kind::Record && one.record == nullptr) return {};
  return declared.list ? Type::listOf(one) : one;
}

bool Type::operator<(const Type& other) const {
  const auto flat = [](const Type& type) {
    return std::tie(type.kind, type.constness, type.dice, type.record);
  };
  if (flat(*this) != flat(other)) return flat(*this) < flat(other);
  return kind == Kind::List && item.front() < other.item.front();
}

}  // namespace oddsmith::language
