#include <hwy/highway.h>

#include <set>

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/kernels/digit_codes-inl.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith::test {
namespace {

using namespace sliced;

std::vector<Plane> drawn(const Kernels& kernels, const Draw& what, std::size_t planes) {
  std::vector<Plane> rows(planes);
  Nodes all(planes);
  std::iota(all.begin(), all.end(), 0);
  DiceSource source(42);
  kernels.draw(rows.data(), all, what, Plane(), source);
  return rows;
}

std::uint64_t numberAt(std::span<const Plane> planes, std::size_t trial) {
  std::uint64_t number = 0;
  for (std::size_t place = 0; place < planes.size(); ++place)
    number |= (planes[place].words[trial / 64] >> trial % 64 & 1U) << place;
  return number;
}

TEST_CASE("the generators match pcg-cpp bit for bit on every instruction set") {
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    const std::vector<Plane> planes = drawn(kernels, {}, 500);
    for (std::size_t i = 0; i < Plane::size; ++i) {
      pcg64_oneseq_once_insecure reference(deriveSeed(42, i));
      CHECK(std::ranges::all_of(planes,
                                [&](const Plane& each) { return each.words[i] == reference(); }));
    }
  }
}

template <typename Code>
void checkEveryCode(unsigned base, std::size_t rows) {
  std::multiset<std::vector<unsigned>> seen;
  const auto width = static_cast<std::size_t>(std::bit_width(base));
  for (unsigned number = 0; number < 1U << Code::width; ++number) {
    std::array<unsigned, Code::width> code{};
    for (std::size_t place = 0; place < code.size(); ++place) code[place] = number >> place & 1U;
    if (Code::isBad(code) != 0) continue;
    std::vector<unsigned> digits(Code::digitBits / width);
    for (std::size_t i = 0; i < Code::digitBits; ++i)
      digits[i / width] |= Code::digitsOf(code)[i] << i % width;
    CHECK(std::ranges::max(digits) < base);
    seen.insert(digits);
  }
  CHECK(seen.size() == rows);
  CHECK(std::set(seen.begin(), seen.end()).size() == rows);
}

TEST_CASE("the good codes give each row of digits exactly once") {
  checkEveryCode<sliced::HWY_NAMESPACE::TritCode>(3, 243);
  checkEveryCode<sliced::HWY_NAMESPACE::QuintCode>(5, 125);
}

TEST_CASE("a good code is kept and a bad one gets a spare of its own") {
  // Codes this wide tell every draw from every other, so a spare that was used twice would show.
  constexpr unsigned width = 36;
  constexpr std::uint64_t bound = std::uint64_t{7} << 33U;
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    const std::vector<Plane> raw = drawn(kernels, {}, width);
    const std::vector<Plane> fair = drawn(kernels, {Draw::Kind::Below, width, bound}, width);
    std::set<std::uint64_t> seen;
    for (std::size_t trial = 0; trial < batchSize; ++trial) {
      const std::uint64_t first = numberAt(raw, trial);
      REQUIRE((numberAt(fair, trial) == first) == (first < bound));
      seen.insert(numberAt(fair, trial));
    }
    CHECK(seen.size() == batchSize);
    CHECK(*seen.rbegin() < bound);
  }
}

TEST_CASE("dice of every size are uniform") {
  for (const int sides : {2, 3, 5, 6, 7, 8, 9, 11, 15, 20, 33, 100, 105, 128, 257, 1000, 4099}) {
    INFO(sides);
    Odds even;
    for (int face = 1; face <= sides; ++face) even[face] = 1.0 / sides;
    const Program program = programOf([&](Recorder& trial) { return trial.uniform(1, sides); });
    checkOdds(simulate(program, {.trials = 4'000'000}).front(), even);
  }
}

TEST_CASE("digits that share a code are independent") {
  for (const auto& [base, digits] : {std::pair(3, 6), std::pair(5, 4)}) {
    const Program program = programOf([&, base = base, digits = digits](Recorder& trial) {
      Value row;
      for (int i = 0; i < digits; ++i) row = row * base + trial.uniform(0, base - 1);
      return row;
    });
    Odds even;
    const double rows = std::pow(base, digits);
    for (int row = 0; row < rows; ++row) even[row] = 1 / rows;
    checkOdds(simulate(program, {.trials = 20'000'000}).front(), even);
  }
}

TEST_CASE("a chance keeps its probability however fine") {
  for (const double p : {1e-300, 0.0001, 0.13, 0.5, 0.75, 0.9999}) {
    const Program program = programOf([&](Recorder& trial) { return trial.chance(p); });
    checkOdds(simulate(program, {.trials = 20'000'000}).front(), {{0, 1 - p}, {1, p}});
  }
}

TEST_CASE("rolls that share a handful get dice of their own from it") {
  static const Die coin{"coin", {"heads", "tails"}};
  const auto twoCoins = [](std::int64_t others) {
    return programOf([=](Recorder& trial) {
      const Value mine = trial.uniform(0, 2);
      const auto rolled = trial.rollHandful({{&coin, mine}, {&coin, others - mine}}, 2);
      const Value first = rolled[0].count({"heads"});
      return first + rolled[1].count({"heads"});
    });
  };
  checkOdds(simulate(twoCoins(2), {.trials = 500'000}).front(), {{0, 0.25}, {1, 0.5}, {2, 0.25}});
  CHECK_THROWS_AS(simulate(twoCoins(3), {.trials = 1000}), RangeViolation);
}

}  // namespace
}  // namespace oddsmith::test
