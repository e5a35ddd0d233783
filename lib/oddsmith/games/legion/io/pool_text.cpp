#include "oddsmith/games/legion/io/pool_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "oddsmith/support/scanner.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::legion {
namespace {

std::optional<Colour> readColour(Scanner& scanner) {
  for (const Colour colour : colours) {
    if (scanner.accept(colourNames[colour])) {
      scanner.accept("s");
      static_cast<void>(scanner.accept("dice") || scanner.accept("die"));
      return colour;
    }
    if (scanner.accept(colourNames[colour].substr(0, 1))) return colour;
  }
  return std::nullopt;
}

void requireFewDice(const AttackPool& pool, const Scanner& scanner, std::size_t position) {
  if (pool.size() > AttackPool::maxDice)
    scanner.failAt(position,
                   fmt::format("the number of dice in a pool is at most {}", AttackPool::maxDice));
}

}  // namespace

AttackPool parsePool(std::string_view text) {
  AttackPool pool;
  Scanner scanner(text);
  do {
    const std::size_t start = scanner.position();
    const auto count = scanner.number(AttackPool::maxDice, "the number of dice in a pool");
    const auto colour = readColour(scanner);
    if (!colour && count && (scanner.accept(".") || scanner.accept(",")))
      scanner.failAt(start, "expected a whole number of dice, and their colour");
    if (!colour) scanner.fail("expected a colour: r, b or w, as in 3r2b or '3 red, 2 black'");
    pool.dice[*colour] += static_cast<int>(count.value_or(1));
    requireFewDice(pool, scanner, start);
  } while (scanner.accept("+") || scanner.accept(",") || scanner.accept("and") || !scanner.atEnd());
  if (pool.size() == 0) scanner.failAt(0, "a pool needs at least one die");
  return pool;
}

std::string notationOf(const AttackPool& pool) {
  std::string text;
  for (const Colour colour : colours) {
    if (pool.dice[colour] != 0)
      text += fmt::format("{}{}", pool.dice[colour], colourNames[colour].front());
  }
  return text;
}

std::string poolInWords(const AttackPool& pool) {
  Strings parts;
  for (const Colour colour : colours) {
    if (pool.dice[colour] != 0)
      parts.push_back(fmt::format("{} {}", pool.dice[colour], colourNames[colour]));
  }
  return joined(parts, " + ");
}

RolledPool parseRolled(std::string_view text) {
  constexpr std::array known{face::crit, face::hit, face::surge, face::blank};
  RolledPool rolled;
  Scanner scanner(text);
  do {
    const std::size_t start = scanner.position();
    const auto count =
        scanner.number(AttackPool::maxDice, "the number of dice in a pool").value_or(1);
    const auto colour = readColour(scanner);
    if (!colour || count == 0)
      scanner.failAt(start, "expected a colour and a face, as in r:hit b:surge w:blank");
    scanner.accept(":");
    const auto shown =  // NOLINT(readability-qualified-auto): an iterator need not be a pointer.

        std::ranges::find_if(known, [&](std::string_view each) { return scanner.accept(each); });
    if (shown == known.end()) scanner.fail("expected crit, hit, surge or blank");
    scanner.accept("s");
    rolled.faces[*colour].insert(rolled.faces[*colour].end(), static_cast<std::size_t>(count),
                                 *shown);
    requireFewDice(rolled.pool(), scanner, start);
  } while (scanner.accept(",") || !scanner.atEnd());
  return rolled;
}

std::string notationOf(const RolledPool& rolled) {
  Strings dice;
  for (const Colour colour : colours) {
    for (const std::string_view shown : rolled.faces[colour])
      dice.push_back(fmt::format("{}:{}", colourNames[colour].front(), shown));
  }
  return joined(dice, " ");
}

}  // namespace oddsmith::legion
