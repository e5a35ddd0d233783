#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/language/syntax/parse_tree.hpp"
#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::language {
namespace {

Expression plainDiceOf(const ParseNode& node) {
  const std::size_t d = node.text.find('d');
  const std::string sides = node.text.substr(d + 1);
  const PlainDice dice{d == 0 ? 1 : readInteger(node.text.substr(0, d)).value_or(INT32_MAX),
                       sides == "%" ? 100 : readInteger(sides).value_or(INT32_MAX)};
  // No pool holds so many faces, but their total is a number like any other.
  if (dice.sides > dice::DieType::maxFaces) return {node.place, Notation{node.text}};
  return {node.place, dice};
}

Expression postfixedOf(const ParseNode& node) {
  Expression whole = expressionOf(node[0]);
  for (const ParseNode& part : node.childrenFrom(1)) {
    const Place place{node.place.file,
                      {node.place.text.data(), part.place.text.data() + part.place.text.size()}};
    if (part.syntax == Syntax::Word) {
      whole = {place, Dot{std::move(whole), identifierOf(part)}};
    } else {
      whole = {place, Index{std::move(whole), expressionOf(part[0])}};
    }
  }
  return whole;
}

std::vector<Expression> expressionsOf(std::span<const ParseNode> nodes) {
  std::vector<Expression> all;
  for (const ParseNode& each : nodes) all.push_back(expressionOf(each));
  return all;
}

Expression chainOf(const ParseNode& node) {
  Chain chain{expressionOf(node[0])};
  for (std::size_t i = 1; i < node.children.size(); i += 2) {
    const std::string text = node[i].text == "==" ? "=" : node[i].text;
    const auto sign = static_cast<Infix>(std::ranges::find(infixSigns, text) - infixSigns.begin());
    chain.links.push_back({sign, expressionOf(node[i + 1])});
  }
  return {node.place, std::move(chain)};
}

template <typename Whole>
std::vector<Whole*> operandsOf(Whole& whole) {
  std::vector<Whole*> all;
  const auto addEach = [&](auto& some) {
    for (Whole& each : some) all.push_back(&each);
  };
  if (auto* call = std::get_if<Call>(&whole.node)) addEach(call->arguments);
  if (auto* list = std::get_if<ListOf>(&whole.node)) addEach(list->items);
  if (auto* of = std::get_if<Of>(&whole.node)) all = {&*of->count, &*of->die};
  if (auto* dot = std::get_if<Dot>(&whole.node)) all = {&*dot->base};
  if (auto* index = std::get_if<Index>(&whole.node)) all = {&*index->list, &*index->position};
  if (auto* prefix = std::get_if<Prefix>(&whole.node)) all = {&*prefix->operand};
  if (auto* choice = std::get_if<Conditional>(&whole.node))
    all = {&*choice->test, &*choice->ifTrue, &*choice->ifFalse};
  if (auto* chain = std::get_if<Chain>(&whole.node)) {
    all = {&*chain->first};
    for (auto& link : chain->links) all.push_back(&*link.operand);
  }
  return all;
}

/// `hp = 12` has been parsed as a comparison, perhaps under a looser operator. This leaves the
/// value.
std::optional<Identifier> takeArgumentName(Expression& argument) {
  auto* chain = std::get_if<Chain>(&argument.node);
  if (chain == nullptr) return std::nullopt;
  if (chain->links.front().sign != Infix::Equal) {
    return chain->links.front().sign <= Infix::And ? takeArgumentName(*chain->first) : std::nullopt;
  }
  if (chain->first->as<Name>() == nullptr) return std::nullopt;
  const Identifier name = *chain->first->as<Name>();
  argument = Expression(std::move(*chain->links.front().operand));
  return name;
}

}  // namespace

void Call::nameArguments() {
  for (Expression& argument : arguments) {
    const std::optional<Identifier> name = takeArgumentName(argument);
    if (!name)
      argument.place.fail("each value here has a name, as in: {}(name = value)", callee.text);
    if (std::ranges::count(names, name->text, &Identifier::text) > 0)
      name->place.fail("{} is given twice; give it once", inQuotes(name->text));
    names.push_back(*name);
  }
}

Identifier identifierOf(const ParseNode& node) { return {node.place, node.text}; }

Expression expressionOf(const ParseNode& node) {
  switch (node.syntax) {
    case Syntax::Integer: return {node.place, Integer{node.number}};
    case Syntax::Decimal: return {node.place, Decimal{Rational::read(node.text).value_or(0)}};
    case Syntax::Dice: return plainDiceOf(node);
    case Syntax::Notation: return {node.place, Notation{node.text}};
    case Syntax::Text: return {node.place, Text{node.text}};
    case Syntax::Statistic: return {node.place, StatisticText()};
    case Syntax::Name: return {node.place, Name{identifierOf(node)}};
    case Syntax::Of: return {node.place, Of{expressionOf(node[0]), expressionOf(node[1])}};
    case Syntax::Dot: return postfixedOf(node);
    case Syntax::List: return {node.place, ListOf{expressionsOf(node.children)}};
    case Syntax::Conditional:
      return {node.place,
              Conditional{expressionOf(node[0]), expressionOf(node[1]), expressionOf(node[2])}};
    case Syntax::Prefix:
      return {node.place, Prefix{node[0].text == "not" ? Prefix::Sign::Not : Prefix::Sign::Minus,
                                 node.children.size() - 1, expressionOf(node.last())}};
    case Syntax::Call:
      return {node.place, Call{identifierOf(node[0]), expressionsOf(node.childrenFrom(1))}};
    default: return chainOf(node);
  }
}

const Chain::Link* Expression::comparison() const {
  const auto* chain = as<Chain>();
  return chain != nullptr && chain->links.front().sign >= Infix::Equal ? chain->links.data()
                                                                       : nullptr;
}

bool Expression::isArithmetic() const {
  return as<Chain>() != nullptr && as<Chain>()->links.front().sign >= Infix::Plus &&
         comparison() == nullptr;
}

const Chain* Expression::filter() const {
  const auto* chain = as<Chain>();
  return chain != nullptr && chain->links.front().sign == Infix::Where ? chain : nullptr;
}

const Declaration* Expression::namedDie() const {
  const auto* name = as<Name>();
  return name != nullptr && name->meaning == Name::Meaning::Declared ? name->die : nullptr;
}

bool Expression::namesDie() const {
  if (const auto* dice = as<PlainDice>()) return dice->count == 1;
  return namedDie() != nullptr || calls(BuiltIn::D) || calls(BuiltIn::Explode);
}

const Expression& Expression::root() const {
  if (const auto* dot = as<Dot>()) return dot->base->root();
  const auto* index = as<Index>();
  return index != nullptr ? index->list->root() : *this;
}

std::vector<Expression*> Expression::operands() { return operandsOf(*this); }
std::vector<const Expression*> Expression::operands() const { return operandsOf(*this); }

}  // namespace oddsmith::language
