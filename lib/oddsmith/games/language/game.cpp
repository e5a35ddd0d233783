#include "oddsmith/games/language/game.hpp"

#include <algorithm>

#include "oddsmith/program/roller.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::language {
namespace {

std::uint64_t hashOf(const Node& node) {
  std::uint64_t hash = deriveSeed(static_cast<std::uint64_t>(node.syntax), node.children.size());
  for (const char c : node.text) {
    if (c != ' ') hash = deriveSeed(hash, static_cast<unsigned char>(c));
  }
  for (const Node& child : node.children) hash = deriveSeed(hash, hashOf(child));
  return hash;
}

}  // namespace

Game::Game(std::string name, std::string_view bytes)
    : source(std::move(name), bytes),
      root(parse(source)),
      fingerprint(fmt::format("{:016x}", hashOf(root))) {
  resolveNames(*this);
}

std::vector<const Node*> Game::declared(Syntax syntax) const {
  std::vector<const Node*> found;
  for (const Node& child : root.children) {
    if (child.syntax == syntax) found.push_back(&child);
  }
  return found;
}

std::int64_t Game::valueOf(const std::string& word) const {
  return std::ranges::find(words, word) - words.begin();
}

Strings textsIn(const Node& node, Syntax syntax) {
  Strings texts;
  for (const Node& child : node.children) {
    if (child.syntax == syntax) texts.push_back(child.text);
  }
  return texts;
}

std::pair<std::int64_t, std::int64_t> countAndSides(const Node& dice) {
  const std::size_t d = dice.text.find('d');
  return {d == 0 ? 1 : readInteger(dice.text.substr(0, d)).value_or(INT32_MAX),
          readInteger(dice.text.substr(d + 1)).value_or(INT32_MAX)};
}

bool isComparison(const Node& node) {
  return node.syntax == Syntax::Chain && node[1].text.find_first_of("<>=") != std::string::npos;
}

Strings wordsOf(const Node& declaration) {
  if (declaration.syntax == Syntax::Measure) return textsIn(declaration, Syntax::Word);
  if (declaration.syntax != Syntax::Input || declaration[1].syntax != Syntax::Choice) return {};
  Strings words = textsIn(declaration[1], Syntax::Word);
  words.pop_back();  // The default.
  return words;
}

}  // namespace oddsmith::language
