// Random games, written as text for oddsmith and as continuations for a brute-force expectimax.

#include "harness/games.hpp"
#include "harness/properties.hpp"

namespace oddsmith::test {
namespace {

using Variables = std::array<int, 4>;
using Rest = std::function<double(Variables)>;

/// Some lines of a game, and the value of playing them and then the rest.
struct Lines {
  std::string text;
  std::function<double(Variables, const Rest&)> play;
};

class RandomGame {
 public:
  /// `branchings` bounds the rolls and choices on any path, so that brute force stays quick.
  Lines block(int branchings, int depth) {
    Lines all{"", [](Variables now, const Rest& rest) { return rest(now); }};
    while (branchings > 0) {
      const int share = depth < 2 ? pick(1, branchings) : 1;
      branchings -= share;
      for (const Lines& next :
           {share > 1 ? compound(share, depth + 1) : branching(), arithmetic()}) {
        all = {all.text + next.text,
               [first = all.play, second = next.play](Variables now, const Rest& rest) {
                 return first(now, [&](Variables then) { return second(then, rest); });
               }};
      }
    }
    return all;
  }

  std::string functions =
      "kind box\nn: 0..0 = 0\nend\n"
      "function drained(boxes, does)\nif not does\nreturn boxes[1].n\nend\n"
      "for one in boxes where it.n > 0\none.n -= 1\nbreak\nend\nreturn sum(boxes.n)\nend\n";

 private:
  static std::size_t any() { return static_cast<std::size_t>(pick(0, 3)); }

  static Lines arithmetic() {
    const std::size_t to = any();
    const std::size_t a = any();
    const std::size_t b = any();
    const auto kind = static_cast<std::size_t>(pick(0, 8));
    const std::array forms{"v{0} += v{1} = v{2}\n",
                           "v{0} += 2 * (v{1} > v{2}) - 1\n",
                           "v{0} = max(v{1} - v{2}, 0)\n",
                           "v{0} -= min(v{1}, 2)\n",
                           "v{0} = if v{1} == v{2} then 3 else abs(v{1} - 1)\n",
                           "v{0} = [v0, v1, v2, v3][v{1} mod 4 + 1]\n",
                           "v{0} = floor(v{1} * 1.5 / clamp(v{2}, 1, 3))\n",
                           "v{0} = pick([v{1}, v{2}] where it > 0, lowest it)\n",
                           "v{0} = drained([box(n = v{1}), box(n = v{2})], v{0})\n"};
    return {fmt::format(fmt::runtime(forms.at(kind)), to, a, b),
            [=](Variables v, const Rest& rest) {
              const int weakest =
                  v[b] > 0 && (v[a] <= 0 || v[b] < v[a]) ? 2 : static_cast<int>(v[a] > 0);
              v[to] = std::array{
                  v[to] + (v[a] == v[b] ? 1 : 0),
                  v[to] + (v[a] > v[b] ? 1 : -1),
                  std::max(v[a] - v[b], 0),
                  v[to] - std::min(v[a], 2),
                  v[a] == v[b] ? 3 : std::abs(v[a] - 1),
                  v[static_cast<std::size_t>(v[a] & 3)],
                  static_cast<int>(std::floor(v[a] * 1.5 / std::clamp(v[b], 1, 3))),
                  weakest,
                  v[to] == 0 ? v[a] : v[a] + v[b] - static_cast<int>(v[a] > 0 || v[b] > 0)}[kind];
              return rest(v);
            }};
  }

  Lines branching() {
    const std::size_t to = any();
    const std::size_t other = any();
    const std::string name = fmt::format("n{}", names_++);
    const int sign = pick(0, 2) == 0 ? -1 : 1;
    const std::string chooses = sign > 0 ? "choose" : "opponent chooses";
    const auto best = [=](double a, double b) { return sign * std::max(sign * a, sign * b); };
    const auto with = [=](Variables v, int value) {
      v[to] = value;
      return v;
    };
    switch (pick(0, 8)) {
      case 5:
        return {fmt::format("v{} = chance(clamp(v{} * 25% + 0.1, 0, 1))\n", to, other),
                [=](Variables v, const Rest& rest) {
                  const double chance = std::clamp(v[other] * 0.25 + 0.1, 0.0, 1.0);
                  return chance * rest(with(v, 1)) + (1 - chance) * rest(with(v, 0));
                }};
      case 6:
      case 7:
        return {
            fmt::format(fmt::runtime(pick(
                            {"v{0} = d(1 + (v{1} > 0))\n", "v{0} = pick([1, v{1}] where it > 0)\n",
                             "{2} = if v{1} > 0 then dice(d2) else dice(1)\nv{0} = {2}\n"})),
                        to, other, name),
            [=](Variables v, const Rest& rest) {
              return v[other] > 0 ? (rest(with(v, 1)) + rest(with(v, 2))) / 2 : rest(with(v, 1));
            }};
      case 8:
        return {fmt::format("{} v{}: position in [v{}, 1, 0] where it > 0\n", chooses, to, other),
                [=](Variables v, const Rest& rest) {
                  return v[other] > 0 ? best(rest(with(v, 1)), rest(with(v, 2))) : rest(with(v, 2));
                }};
      case 0:
        return {fmt::format("v{} = d3\n", to), [=](Variables v, const Rest& rest) {
                  return (rest(with(v, 1)) + rest(with(v, 2)) + rest(with(v, 3))) / 3;
                }};
      case 1:
        return {fmt::format("{} v{}: 0..1 + (v{} > 1)\n", chooses, to, other),
                [=](Variables v, const Rest& rest) {
                  const double two = best(rest(with(v, 0)), rest(with(v, 1)));
                  return v[other] > 1 ? best(two, rest(with(v, 2))) : two;
                }};
      case 2:  // A guess at a roll that is below it, inside a function.
        functions += fmt::format(
            "function {}(a)\n{} guess: 1..2\nreturn a + 2 * (guess = d2)\nend\n", name, chooses);
        return {fmt::format("v{0} = {1}(v{0})\n", to, name), [=](Variables v, const Rest& rest) {
                  return (rest(v) + rest(with(v, v[to] + 2))) / 2;
                }};
      case 3:  // A roll above the choice that is read only below it.
        return {fmt::format("{0} = d2\n{1} {0}w: low, high if v{3} != 1\nv{2} = count({0} where it "
                            "= 1 + ({0}w = high))\n",
                            name, chooses, to, other),
                [=](Variables v, const Rest& rest) {
                  const double right = rest(with(v, 1));
                  const double wrong = rest(with(v, 0));
                  return v[other] != 1 ? best(right, wrong) : (right + wrong) / 2;
                }};
      default:
        return {fmt::format("{0} = 2d2\n{1} {0}s: 0..1 from {0}\nv{2} = reroll({0}, {0}s) - 2\n",
                            name, chooses, to),
                [=](Variables v, const Rest& rest) {
                  const std::array twos{rest(with(v, 0)), rest(with(v, 1)), rest(with(v, 2))};
                  const double keepingOne = (twos[0] + twos[1]) / 2;
                  const double keepingTwo = (twos[1] + twos[2]) / 2;
                  return (best(twos[0], keepingOne) +
                          2 * best(twos[1], best(keepingOne, keepingTwo)) +
                          best(twos[2], keepingTwo)) /
                         4;
                }};
    }
  }

  Lines compound(int branchings, int depth) {
    const std::size_t a = any();
    const std::size_t b = any();
    if (pick(0, 1) == 0) {
      const Lines yes = block(branchings, depth);
      const Lines no = block(branchings - 1, depth);
      return {
          fmt::format("if v{} >= v{}\n{}else\n{}end\n", a, b, yes.text, no.text),
          [=](Variables v, const Rest& rest) { return (v[a] >= v[b] ? yes : no).play(v, rest); }};
    }
    const Lines body = block(branchings / 2, depth);
    const bool isUnrolled = pick(0, 2) == 0;
    const std::string head = isUnrolled ? fmt::format("for n{} from 1 to 2", names_++)
                                        : fmt::format("repeat two times while v{} < 3", a);
    return {fmt::format("{}\n{}end\n", head, body.text), [=](Variables first, const Rest& rest) {
              const auto pass = [&](Variables v, const Rest& then) {
                return isUnrolled || v[a] < 3 ? body.play(v, then) : rest(v);
              };
              return pass(first, [&](Variables second) { return pass(second, rest); });
            }};
  }

  int names_ = 0;
};

TEST_CASE("choices: random games agree with a brute-force expectimax") {
  forAll(300, [] {
    RandomGame random;
    const Lines lines = random.block(pick(2, 7), 0);
    const bool isMean = pick(0, 1) == 0;
    const std::string text = fmt::format(
        "game \"Random\"\ninput two: 2..2 = 2\nmeasure v0\nmeasure v1\nmeasure v2\nmeasure "
        "v3\ngoal highest {}\n{}{}",
        isMean ? "mean(v0 + 2 * v1 - v2)" : "P(v0 + v3 > v1)", random.functions, lines.text);
    INFO(text);
    const double expected = lines.play({}, [&](Variables v) -> double {
      return isMean ? v[0] + 2 * v[1] - v[2] : static_cast<int>(v[0] + v[3] > v[1]);
    });
    const Scenario scenario = scenarioOfGame(text);
    CHECK(std::abs(solved(scenario).figures.front().estimate.value - expected) < 1e-9);
    const Estimate sampled = simulated(scenario, 20'000).figures.front().estimate;
    CHECK(std::abs(sampled.value - expected) <= 3 * sampled.margin());
    CHECK(answer(scenario, {.method = Method::Explain}).story.has_value());
    if (!record(*rulesOf(scenario)).bestValue) return;
    CHECK(std::abs(answer(scenario, {.wantsStrategy = true}).figures.front().estimate.value -
                   expected) < 1e-9);
  });
}

}  // namespace
}  // namespace oddsmith::test
