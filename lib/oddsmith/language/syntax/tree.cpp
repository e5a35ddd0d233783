// Builds the typed tree. This is the only code that finds a parse node's children by position.

#include "oddsmith/language/syntax/tree.hpp"

#include <span>

#include "oddsmith/language/syntax/parse_tree.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::language {
namespace {

std::span<const ParseNode> childrenFrom(const ParseNode& node, std::size_t first) {
  return std::span(node.children).subspan(first);
}

Identifier identifierOf(const ParseNode& node) { return {node.place, node.text}; }

PlainDice plainDiceOf(const std::string& text) {
  const std::size_t d = text.find('d');
  return {d == 0 ? 1 : readInteger(text.substr(0, d)).value_or(INT32_MAX),
          readInteger(text.substr(d + 1)).value_or(INT32_MAX)};
}

Expression expressionOf(const ParseNode& node) {
  switch (node.syntax) {
    case Syntax::Integer: return {node.place, Integer{node.number}};
    case Syntax::Dice: return {node.place, plainDiceOf(node.text)};
    case Syntax::Name: return {node.place, Name{identifierOf(node)}};
    case Syntax::Of: return {node.place, Of{expressionOf(node[0]), expressionOf(node[1])}};
    case Syntax::Dot:
      return {node.place, SymbolCount{expressionOf(node[0]), identifierOf(node[1])}};
    case Syntax::Prefix:
      return {node.place, Prefix{node[0].text == "not" ? Prefix::Sign::Not : Prefix::Sign::Minus,
                                 node.children.size() - 1, expressionOf(node.last())}};
    case Syntax::Call: {
      Call call{identifierOf(node[0])};
      for (const ParseNode& each : childrenFrom(node, 1))
        call.arguments.push_back(expressionOf(each));
      return {node.place, std::move(call)};
    }
    default: break;
  }
  Chain chain{expressionOf(node[0])};
  for (std::size_t i = 1; i < node.children.size(); i += 2) {
    const auto sign =
        static_cast<Infix>(std::ranges::find(infixSigns, node[i].text) - infixSigns.begin());
    chain.links.push_back({sign, expressionOf(node[i + 1])});
  }
  return {node.place, std::move(chain)};
}

Name nameOf(const ParseNode& node) { return {identifierOf(node)}; }

Block blockOf(const ParseNode& node);

If ifOf(const ParseNode& node) {
  If choice;
  std::optional<Expression> condition;
  for (const ParseNode& part : node.children) {
    if (part.syntax == Syntax::Body) {
      choice.arms.push_back({std::exchange(condition, std::nullopt), blockOf(part)});
    } else {
      condition = expressionOf(part);
    }
  }
  return choice;
}

void addOptions(Choice& choice, const ParseNode& options) {
  std::span<const ParseNode> parts = options.children;
  if (options.syntax == Syntax::Words) {
    choice.kind = Choice::Kind::Words;
    for (const ParseNode& each : parts) {
      choice.options.push_back({identifierOf(each[0]), std::nullopt});
      if (each.children.size() > 1) choice.options.back().test = expressionOf(each[1]);
    }
    return;
  }
  choice.kind = options.syntax == Syntax::From ? Choice::Kind::Dice : Choice::Kind::Number;
  if (options.syntax == Syntax::From) {
    choice.from = expressionOf(parts.back());
    parts = parts.first(parts.size() - 1);
  }
  if (!parts.empty()) choice.low = expressionOf(parts[0]);
  if (parts.size() > 1) choice.high = expressionOf(parts[1]);
}

Choice choiceOf(const ParseNode& node) {
  const std::size_t name = node[0].syntax == Syntax::Operator ? 1 : 0;
  Choice choice{nameOf(node[name]), name == 1};
  if (node[name + 1].syntax != Syntax::Flag) addOptions(choice, node[name + 1]);
  for (const ParseNode& part : childrenFrom(node, name + 2)) {
    if (part.syntax == Syntax::Usually) choice.usual = expressionOf(part[0]);
    if (part.syntax == Syntax::Text) choice.help = part.text;
  }
  return choice;
}

Statement statementOf(const ParseNode& node) {
  const std::size_t size = node.children.size();
  switch (node.syntax) {
    case Syntax::Assign: {
      using enum Assign::Sign;
      const Assign::Sign sign = node[1].text == "=" ? Set : node[1].text == "+=" ? Add : Subtract;
      return {node.place, Assign{nameOf(node[0]), sign, node[1].place, expressionOf(node[2])}};
    }
    case Syntax::Choose: return {node.place, choiceOf(node)};
    case Syntax::If: return {node.place, ifOf(node)};
    case Syntax::For:
      return {node.place, For{nameOf(node[0]), expressionOf(node[1]), expressionOf(node[size - 2]),
                              node[2].syntax == Syntax::Operator ? -1 : 1, blockOf(node.last())}};
    case Syntax::Repeat:
      return {node.place, Repeat{expressionOf(node[0]),
                                 size == 3 ? std::optional(expressionOf(node[1])) : std::nullopt,
                                 blockOf(node.last())}};
    default: break;
  }
  Say say;
  for (const ParseNode& part : node.children) {
    if (part.syntax == Syntax::Text) {
      say.parts.emplace_back(part.text);
    } else {
      say.parts.emplace_back(expressionOf(part));
    }
  }
  return {node.place, std::move(say)};
}

Block blockOf(const ParseNode& node) {
  Block block;
  for (const ParseNode& each : node.children) block.push_back(statementOf(each));
  return block;
}

InputDeclaration inputOf(const ParseNode& node) {
  using enum InputDeclaration::Kind;
  switch (node.syntax) {
    case Syntax::Flag: return {Flag, node.place};
    case Syntax::Notation: return {Notation, node.place};
    case Syntax::Choice: return {Choice, node.last().place};
    default:
      return {Number, node.last().place, Interval{node.place, node[0].number, node[1].number}};
  }
}

Sides sidesOf(const ParseNode& node) {
  Sides all{node.syntax == Syntax::Deck};
  for (const ParseNode& each : childrenFrom(node, 1)) {
    Sides::Side side{each.place, std::nullopt, each.last().number};
    if (each.children.size() > 1) side.copies = expressionOf(each[0]);
    std::int64_t count = 1;
    for (const ParseNode& part : each.last().children) {
      if (part.syntax == Syntax::Word) side.symbols.emplace_back(identifierOf(part), count);
      count = part.syntax == Syntax::Integer ? part.number : 1;
    }
    all.sides.push_back(std::move(side));
  }
  return all;
}

Table tableOf(const ParseNode& node) {
  Table table{{}, node.last().number};
  for (const ParseNode& row : node.children) {
    if (row.syntax == Syntax::Row)
      table.rows.emplace_back(
          Interval{row.place, row[0].number, row[row.children.size() - 2].number},
          row.last().number);
  }
  return table;
}

Function functionOf(const ParseNode& node) {
  const std::size_t body = node.children.size() - 2;
  Function function{{}, blockOf(node[body]), expressionOf(node.last())};
  for (std::size_t i = 1; i < body; ++i) function.parameters.push_back({identifierOf(node[i])});
  return function;
}

Declaration declarationOf(const ParseNode& node) {
  if (node.syntax == Syntax::Headline) return {node.place};
  if (node.syntax == Syntax::Goal) return {node.place, {}, Goal()};
  Declaration declaration{node.place, identifierOf(node[0])};
  const auto addWords = [&](std::span<const ParseNode> parts) {
    for (const ParseNode& part : parts) {
      if (part.syntax == Syntax::Word) declaration.words.push_back(part.text);
    }
  };
  if (node.last().syntax == Syntax::Text) declaration.help = node.last().text;
  switch (node.syntax) {
    case Syntax::Input:
      declaration.node = inputOf(node[1]);
      if (node[1].syntax == Syntax::Choice)
        addWords(std::span(node[1].children).first(node[1].children.size() - 1));
      break;
    case Syntax::Measure:
      declaration.node = MeasureDeclaration();
      addWords(node.children);
      break;
    case Syntax::DieOfOdds: declaration.node = DerivedDie{expressionOf(node[1])}; break;
    case Syntax::Table: declaration.node = tableOf(node); break;
    case Syntax::Function: declaration.node = functionOf(node); break;
    default: declaration.node = sidesOf(node);
  }
  return declaration;
}

}  // namespace

const Chain::Link* Expression::comparison() const {
  const auto* chain = as<Chain>();
  return chain != nullptr && chain->links.front().sign >= Infix::Equal ? chain->links.data()
                                                                       : nullptr;
}

Strings Choice::words() const {
  Strings all;
  for (const Option& each : options) all.push_back(each.word.text);
  return all;
}

bool Expression::namesDie() const {
  if (const auto* dice = as<PlainDice>()) return dice->count == 1;
  const Declaration* named = declared();
  if (named == nullptr) return calls(BuiltIn::D) || calls(BuiltIn::Explode);
  return named->isInput(InputDeclaration::Kind::Notation) ||
         (named->as<InputDeclaration>() == nullptr && !named->isDeck());
}

Tree typedTree(const ParseNode& game) {
  Tree tree{identifierOf(game[0])};
  for (const ParseNode& node : childrenFrom(game, 1)) {
    if (node.syntax < Syntax::Game || node.syntax == Syntax::Choose) {
      tree.items.emplace_back(statementOf(node));
    } else {
      tree.items.emplace_back(declarationOf(node));
    }
  }
  return tree;
}

}  // namespace oddsmith::language
