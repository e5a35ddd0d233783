#include "oddsmith/language/game.hpp"

#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/language/check/names.hpp"
#include "oddsmith/language/syntax/parse_tree.hpp"

namespace oddsmith::language {

Game::Game(std::string name, std::string_view bytes, Problems& problems)
    : source(std::move(name), bytes) {
  const ParseNode parsed = parse(source);
  fingerprint = fmt::format("{:016x}", fingerprintOf(parsed));
  tree = typedTree(parsed);
  Warnings found;
  resolveNames(tree, problems, found);
  warnings = found.listed();
  Checker(problems).checkGame(tree);
}

}  // namespace oddsmith::language
