// Finds what a game says and probably does not mean. These are notes, not errors, because a stored
// game must go on running.

#include <algorithm>
#include <map>
#include <set>

#include "oddsmith/games/language/game.hpp"

namespace oddsmith::language {
namespace {

class Inspector {
 public:
  explicit Inspector(const Game& game) : game_(game) {}

  Strings warnings() {
    for (const Node& node : game_.root.children) inspect(node, node.syntax == Syntax::Function);
    for (std::size_t i = 0; i < game_.root.children.size(); ++i) inspectDeclaration(i);

    constexpr std::size_t mostListed = 20;
    Strings all;
    for (const auto& [line, message] : found_) {
      if (all.size() == mostListed) {
        all.push_back(fmt::format("{} has {} more such notes", game_.source.name(),
                                  found_.size() - mostListed));
        break;
      }
      all.push_back(fmt::format("{}:{}: {}", game_.source.name(), line, message));
    }
    return all;
  }

 private:
  void warn(const Node& node, std::string message) {
    found_.emplace(game_.source.lineOf(node.place), std::move(message));
  }

  void inspect(const Node& node, bool isInFunction) {
    if (node.meaning == Node::Meaning::Declared) used_.insert(node.index);
    if (node.syntax == Syntax::Assign && !isInFunction) assigned_.insert(node[0].index);
    if (node.syntax == Syntax::Chain) inspectComparison(node);
    if (node.syntax == Syntax::For) inspectRange(node);
    if (node.syntax == Syntax::Dice && countAndSides(node).second == 66)
      warn(node,
           "d66 is one die of 66 sides here; write 10 * d6 + d6 for tens and units, or d(66) "
           "for this meaning");
    for (const Node& child : node.children) inspect(child, isInFunction);
  }

  /// A number in the text, or the default of an input.
  std::optional<std::int64_t> usualValueOf(const Node& node) const {
    if (node.syntax == Syntax::Integer) return node.number;
    if (node.meaning != Node::Meaning::Declared) return std::nullopt;
    const Node& declaration = game_.root[node.index];
    if (declaration.syntax != Syntax::Input || declaration[1].syntax != Syntax::Interval)
      return std::nullopt;
    return declaration[1].last().number;
  }

  /// Dice notation counts the dice in `5d6 >= 5`, and a game compares their total.
  void inspectComparison(const Node& chain) {
    const Node& pool = chain[0];
    const Node& die = pool.syntax == Syntax::Of ? pool[1] : pool;
    if (!isComparison(chain) || die.syntax != Syntax::Dice) return;
    const auto [count, sides] = countAndSides(die);
    const auto bound = usualValueOf(chain[2]);
    if ((&die == &pool && count == 1) || !bound || *bound < 1 || *bound > sides) return;
    warn(chain, fmt::format("this compares the total of {0}; write count({0} where it {1} {2}) to "
                            "count the dice, or sum({0}) {1} {2} for this meaning",
                            trimmed(pool.place), chain[1].text, chain[2].text));
  }

  void inspectRange(const Node& loop) {
    const bool goesDown = loop[2].syntax == Syntax::Operator;
    const Node& first = loop[1];
    const Node& last = loop[loop.children.size() - 2];
    if (first.syntax != Syntax::Integer || last.syntax != Syntax::Integer) return;
    if (goesDown ? first.number < last.number : first.number > last.number)
      warn(loop, fmt::format("this loop never runs; write: from {} {} {}", first.number,
                             goesDown ? "to" : "down to", last.number));
  }

  void inspectDeclaration(std::size_t index) {
    const Node& node = game_.root[index];
    if (node.syntax == Syntax::Measure && !assigned_.contains(node[0].index))
      warn(node, fmt::format("the measure {} is never assigned to, so it never changes",
                             inQuotes(node[0].text)));
    if (node.syntax == Syntax::Table) inspectRows(node);
    const std::set usable{Syntax::Input, Syntax::Die,   Syntax::DieOfOdds,
                          Syntax::Deck,  Syntax::Table, Syntax::Function};
    if (usable.contains(node.syntax) && !used_.contains(index))
      warn(node, fmt::format("{} is declared, but the rules never use it", inQuotes(node[0].text)));
  }

  void inspectRows(const Node& table) {
    std::map<std::int64_t, std::int64_t> covered;  // Ranges that do not touch, from low to high.
    for (const Node& row : table.children) {
      if (row.syntax != Syntax::Row) continue;
      std::int64_t low = row[0].number;
      std::int64_t high = row[row.children.size() - 2].number;
      auto next = covered.upper_bound(low);
      if (next != covered.begin() && std::prev(next)->second >= low - 1) --next;
      if (next != covered.end() && next->first <= low && next->second >= high)
        warn(row, fmt::format("the row {} is never reached, since the rows before it cover it",
                              inQuotes(split(row.place, ",").front())));
      for (; next != covered.end() && next->first <= high + 1; next = covered.erase(next)) {
        low = std::min(low, next->first);
        high = std::max(high, next->second);
      }
      covered[low] = high;
    }
  }

  const Game& game_;
  std::set<std::size_t> used_;      ///< Among the children of the root.
  std::set<std::size_t> assigned_;  ///< Slots of the game's own variables.
  std::set<std::pair<int, std::string>> found_;
};

}  // namespace

Strings warningsOn(const Game& game) { return Inspector(game).warnings(); }

}  // namespace oddsmith::language
