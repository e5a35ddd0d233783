// Random things done to pools, against a plain model that lists every way for the dice to lie.

#include <set>

#include "harness/games.hpp"
#include "harness/properties.hpp"

namespace oddsmith::test {
namespace {

struct Lying {
  int number;
  int sides;
  auto operator<=>(const Lying&) const =
      default;  // NOLINT(modernize-use-nullptr): it sees a 0 here.
};
using Dice = std::multiset<Lying, std::greater<>>;

/// The pools p and q, and the number n.
using Table = std::tuple<Dice, Dice, int>;
using Ways = std::map<Table, double>;
using Branches = std::vector<Table>;  ///< Equally likely.

std::vector<Dice> withRolled(const std::vector<Dice>& ways, int sides) {
  std::vector<Dice> longer;
  for (const Dice& way : ways) {
    for (int number = 1; number <= sides; ++number)
      longer.emplace_back(way).insert({number, sides});
  }
  return longer;
}

int sumOf(const Dice& dice) {
  return std::accumulate(dice.begin(), dice.end(), 0,
                         [](int sum, Lying die) { return sum + die.number; });
}

std::map<int, int> setsOf(const Dice& dice) {
  std::map<int, int> alike;
  for (const Lying die : dice) ++alike[die.number];
  return alike;
}

class ModelGame {
 public:
  ModelGame() {
    step("n = sum(d3)", [](auto p, auto q, int) {
      return Branches{{p, q, 1}, {p, q, 2}, {p, q, 3}};
    });
    const int sides = pick(0, 4) == 0 ? 9 : pick(2, 5);  // Two dice of nine sides are held singly.
    const int count = sides == 9 ? 2 : pick(1, sides < 4 ? 3 : 2);
    const int others = pick(2, 3);
    step(fmt::format("q = {}d{}", sides == 9 ? 1 : 2, others), [=](auto p, auto, int n) {
      std::vector<Dice> ways(1);
      for (int i = 0; i < (sides == 9 ? 1 : 2); ++i) ways = withRolled(ways, others);
      Branches all;
      for (const Dice& q : ways) all.emplace_back(p, q, n);
      return all;
    });
    const bool isRolled = pick(0, 2) == 0;
    change(fmt::format("{} of d{}", isRolled ? "(n - 1)" : std::to_string(count), sides),
           [=](auto, auto, int n) {
             std::vector<Dice> ways(1);
             for (int i = 0; i < (isRolled ? n - 1 : count); ++i) ways = withRolled(ways, sides);
             return ways;
           });
    // Which of two equal faces is kept shows only in a reroll, so that comes first.
    if (pick(0, 2) == 0)
      change("p with q", [](Dice p, Dice q, int) { return p.merge(q), std::vector{p}; });
    if (pick(0, 1) == 0) reroll();
    for (int i = pick(0, 3); i > 0; --i) pickOut();
  }

  void check() const {
    const std::array questions{question(), question()};
    Odds expected;
    for (const auto& [table, chance] : ways_)
      expected[100 * std::apply(questions[0].second, table) +
               std::apply(questions[1].second, table)] += chance;
    checkRules(fmt::format("{}x = 100 * {} + {} + 0 * (n + count(q) + count(p))", rules_,
                           questions[0].first, questions[1].first),
               expected);
  }

 private:
  using Question = std::pair<std::string, std::function<int(const Dice&, const Dice&, int)>>;

  static Question question() {
    const std::vector<Question> all{
        {"sum(p)", [](auto& p, auto&, int) { return sumOf(p); }},
        {"count(p)", [](auto& p, auto&, int) { return static_cast<int>(p.size()); }},
        {"highest(p)", [](auto& p, auto&, int) { return p.empty() ? 0 : p.begin()->number; }},
        {"lowest(p)", [](auto& p, auto&, int) { return p.empty() ? 0 : p.rbegin()->number; }},
        {"distinct(p)", [](auto& p, auto&, int) { return static_cast<int>(setsOf(p).size()); }},
        {"largest_set(p)",
         [](auto& p, auto&, int) {
           int largest = 0;
           for (const auto& [number, alike] : setsOf(p)) largest = std::max(largest, alike);
           return largest;
         }},
        {"longest_run(p)",
         [](auto& p, auto&, int) {
           std::map<int, int> runTo;
           int longest = 0;
           for (const auto& [number, alike] : setsOf(p))
             longest = std::max(longest, runTo[number] = runTo[number - 1] + 1);
           return longest;
         }},
        {"sum(q)", [](auto&, auto& q, int) { return sumOf(q); }},
        {"beats(p, q)", [](auto& p, auto& q, int) {
           int won = 0;
           for (auto a = p.begin(), b = q.begin(); a != p.end() && b != q.end(); ++a, ++b)
             won += a->number > b->number;
           return won;
         }}};
    return all[static_cast<std::size_t>(pick(0, 8))];
  }

  void step(const std::string& line, const std::function<Branches(Dice, Dice, int)>& branches) {
    rules_ += line + '\n';
    Ways after;
    for (const auto& [table, chance] : ways_) {
      const Branches all = std::apply(branches, table);
      for (const Table& each : all) after[each] += chance / static_cast<double>(all.size());
    }
    ways_ = std::move(after);
  }

  /// Gives p a new value, perhaps in only some trials.
  void change(const std::string& value,
              const std::function<std::vector<Dice>(Dice, Dice, int)>& ways) {
    const bool isSometimes = has(rules_, "p =") && pick(0, 3) == 0;
    step(isSometimes ? "if n > 1\np = " + value + "\nend" : "p = " + value,
         [&](const Dice& p, const Dice& q, int n) {
           Branches all;
           for (const Dice& way : isSometimes&& n == 1 ? std::vector{p} : ways(p, q, n))
             all.emplace_back(way, q, n);
           return all;
         });
  }

  void reroll() {
    const bool isRolled = pick(0, 1) == 0;
    change(isRolled ? "reroll(p, p where it < n)" : "reroll(p, p where it < 2)",
           [=](const Dice& p, auto, int n) {
             const auto again = [&](Lying die) { return die.number < (isRolled ? n : 2); };
             std::vector ways{p};
             std::erase_if(ways[0], again);
             for (const Lying die : p) ways = again(die) ? withRolled(ways, die.sides) : ways;
             return ways;
           });
  }

  void pickOut() {
    const int fixed = pick(0, 3);
    const std::string k = fixed == 3 ? "n" : std::to_string(fixed + 1);
    const auto valueOf = [=](int n) { return fixed == 3 ? n : fixed + 1; };
    const auto cut = [=](bool fromTop, bool keeps) {
      return [=](const Dice& p, auto, int n) {
        const auto some = std::min<std::ptrdiff_t>(valueOf(n), std::ssize(p));
        const auto middle = std::next(p.begin(), fromTop ? some : std::ssize(p) - some);
        return std::vector{fromTop == keeps ? Dice(p.begin(), middle) : Dice(middle, p.end())};
      };
    };
    switch (pick(0, 6)) {
      case 5:
        return change("turn(p, p where it > " + k + ", 1)", [=](const Dice& p, auto, int n) {
          Dice turned;
          for (const Lying die : p)
            turned.insert({die.number > valueOf(n) ? 1 : die.number, die.sides});
          return std::vector{turned};
        });
      case 0: return change("highest(p, " + k + ")", cut(true, true));
      case 1: return change("lowest(p, " + k + ")", cut(false, true));
      case 2: return change("p without lowest(p, " + k + ")", cut(false, false));
      case 3:
        return change("p where it != " + k, [=](Dice p, auto, int n) {
          std::erase_if(p, [&](Lying die) { return die.number == valueOf(n); });
          return std::vector{p};
        });
      case 4:
        return change("p without q", [](Dice p, const Dice& q, int) {
          for (const Lying die : q) {
            if (const auto equal = std::ranges::find(p, die.number, &Lying::number);
                equal != p.end())
              p.erase(equal);
          }
          return std::vector{p};
        });
      default:
        return change("draw(p, " + k + ")", [=](const Dice& p, auto, int n) {
          std::vector<Dice> hands;
          for (unsigned chosen = 0; chosen < 1U << p.size(); ++chosen) {
            if (std::popcount(chosen) != std::min<int>(valueOf(n), static_cast<int>(p.size())))
              continue;
            Dice& hand = hands.emplace_back();
            unsigned place = 0;
            for (const Lying die : p) {
              if ((chosen >> place++ & 1U) != 0) hand.insert(die);
            }
          }
          return hands;
        });
    }
  }

  std::string rules_;
  Ways ways_{{Table(), 1}};
};

TEST_CASE("pools: whatever is done to them gives the odds of listing every roll") {
  forAll(100, [] { ModelGame().check(); });
}

}  // namespace
}  // namespace oddsmith::test
