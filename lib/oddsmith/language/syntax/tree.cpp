// Builds the typed tree. With expression.cpp, this is the only code that finds a parse node's
// children by position.

#include "oddsmith/language/syntax/tree.hpp"

#include <span>

#include "oddsmith/language/syntax/parse_tree.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::language {
namespace {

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
  if (options.syntax == Syntax::Position) {
    choice.kind = Choice::Kind::Position;
    choice.from = expressionOf(parts[0]);
    return;
  }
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
  for (const ParseNode& part : node.childrenFrom(name + 2)) {
    if (part.syntax == Syntax::Usually) choice.usual = expressionOf(part[0]);
    if (part.syntax == Syntax::Text) choice.help = part.text;
  }
  return choice;
}

ForEach forEachOf(const ParseNode& node) {
  const ParseNode& items = node[1][0];
  ForEach loop{nameOf(node[0]), expressionOf(items), {}, blockOf(node.last())};
  if (loop.list.filter() == nullptr) return loop;
  loop.list = expressionOf(items[0]);
  for (std::size_t i = 2; i < items.children.size(); i += 2)
    loop.tests.push_back(expressionOf(items[i]));
  return loop;
}

Statement statementOf(const ParseNode& node) {
  const std::size_t size = node.children.size();
  switch (node.syntax) {
    case Syntax::Assign: {
      using enum Assign::Sign;
      const Assign::Sign sign = node[1].text == "=" ? Set : node[1].text == "+=" ? Add : Subtract;
      return {node.place,
              Assign{expressionOf(node[0]), sign, node[1].place, expressionOf(node[2])}};
    }
    case Syntax::Choose: return {node.place, choiceOf(node)};
    case Syntax::If: return {node.place, ifOf(node)};
    case Syntax::Return: return {node.place, Exit{expressionOf(node[0])}};
    case Syntax::Break: return {node.place, Exit()};
    case Syntax::For:
      if (node[1].syntax == Syntax::In) return {node.place, forEachOf(node)};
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

InputDeclaration rangeOf(const ParseNode& node) {
  const std::string_view text = node.place.text;
  const auto bound = [&](std::size_t i) { return Rational::read(node[i].text).value_or(0); };
  const bool isDecimal = replaced(text, "..", "").find_first_of(".%") != std::string::npos;
  return {isDecimal ? InputDeclaration::Kind::Decimal : InputDeclaration::Kind::Number,
          node.last().place,
          {{node.place, bound(0), bound(1), text.find('%') != std::string_view::npos}}};
}

InputDeclaration inputOf(const ParseNode& node) {
  using enum InputDeclaration::Kind;
  switch (node.syntax) {
    case Syntax::Flag: return {Flag, node.place};
    case Syntax::Notation: return {Notation, node.place};
    case Syntax::Choice: return {Choice, node.last().place};
    case Syntax::Record: {
      InputDeclaration record{
          .kind = Record, .defaultValue = node.place, .kindName = identifierOf(node[0])};
      if (node.children.size() > 1) record.defaultRecords = expressionOf(node[1]);
      return record;
    }
    case Syntax::Several: {
      InputDeclaration list = inputOf(node.last());
      list.list = {node.place, node[node.children.size() - 2].number,
                   node[0].syntax == Syntax::Integer};
      return list;
    }
    default: return rangeOf(node);
  }
}

Sides sidesOf(const ParseNode& node) {
  Sides all{node.syntax == Syntax::Deck};
  for (const ParseNode& each : node.childrenFrom(1)) {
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

bool hasReturn(const ParseNode& node) {
  return node.syntax == Syntax::Return || std::ranges::any_of(node.children, hasReturn);
}

Function functionOf(const ParseNode& node) {
  const bool hasResult = node.last().syntax != Syntax::Body;
  const std::size_t body = node.children.size() - (hasResult ? 2 : 1);
  Function function{.body = blockOf(node[body]), .hasEarlyReturn = hasReturn(node[body])};
  if (hasResult) function.result = expressionOf(node.last());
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
    case Syntax::Use: declaration.node = Use(); break;
    case Syntax::Figure: declaration.node = FigureDeclaration{expressionOf(node[1])}; break;
    case Syntax::Kind: {
      KindDeclaration kind;
      for (const ParseNode& field : node.childrenFrom(1))
        kind.fields.push_back(declarationOf(field));
      declaration.node = std::move(kind);
      break;
    }
    case Syntax::Table: declaration.node = tableOf(node); break;
    case Syntax::Function: declaration.node = functionOf(node); break;
    default: declaration.node = sidesOf(node);
  }
  return declaration;
}

}  // namespace

Strings Choice::words() const {
  Strings all;
  for (const Option& each : options) all.push_back(each.word.text);
  return all;
}

std::size_t KindDeclaration::indexOf(const std::string& name) const {
  const auto found =
      std::ranges::find(fields, name, [](const Declaration& each) { return each.name.text; });
  return static_cast<std::size_t>(found - fields.begin());
}

const Declaration* KindDeclaration::field(const std::string& name) const {
  const std::size_t index = indexOf(name);
  return index < fields.size() ? &fields[index] : nullptr;
}

Strings KindDeclaration::fieldNames() const {
  Strings names;
  for (const Declaration& each : fields) names.push_back(each.name.text);
  names.emplace_back("name");
  return names;
}

std::string KindDeclaration::lacking(const std::string& kind, const std::string& name) const {
  return fmt::format("{} has no field {}; {}", inQuotes(kind), inQuotes(name),
                     suggestion(name, fieldNames()));
}

bool Declaration::isDie() const {
  return isInput(InputDeclaration::Kind::Notation) || as<DerivedDie>() != nullptr ||
         (as<Sides>() != nullptr && !isDeck());
}

Tree typedTree(const ParseNode& game) {
  Tree tree{identifierOf(game[0])};
  for (const ParseNode& node : game.childrenFrom(1)) {
    if (node.syntax < Syntax::Game || node.syntax == Syntax::Choose ||
        node.syntax == Syntax::Return || node.syntax == Syntax::Break) {
      tree.items.emplace_back(statementOf(node));
    } else {
      tree.items.emplace_back(declarationOf(node));
    }
  }
  return tree;
}

}  // namespace oddsmith::language
