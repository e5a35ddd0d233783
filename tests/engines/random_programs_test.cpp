// Programs that no game would record, to try the circuit where the games do not reach.

#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "oddsmith/engines/exact/rearrange.hpp"
#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/program/verify.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::test {
namespace {

class RandomRules {
 public:
  explicit RandomRules(Recorder& trial) : trial_(trial) {}

  void play() {
    for (int i = 0; i < 3; ++i) values_.push_back(dice());
    addSteps(pick(4, 14), 0);
    for (const std::string name : {"x", "y", "z"}) {
      trial_.measure(name, values_.back());
      values_.pop_back();
    }
  }

 private:
  static std::int64_t constant() {
    constexpr std::array<std::int64_t, 6> extremes{255,       256,        65'537,
                                                   1U << 30U, 2147483647, 1'000'000'007};
    const std::int64_t size = pick(0, 3) == 0 ? extremes.at(index(extremes.size())) : pick(0, 9);
    return pick(0, 2) == 0 ? -size : size;
  }

  static std::size_t index(std::size_t size) {
    return static_cast<std::size_t>(pick(0, static_cast<int>(size) - 1));
  }

  /// Mostly a recent one, so that steps build on each other.
  Value any() {
    const std::size_t among = pick(0, 1) == 0 ? values_.size() : 3;
    return values_[values_.size() - 1 - index(among)];
  }

  Value operand() { return pick(0, 3) == 0 ? constant() : any(); }

  static Value clamped(Value value, Range range) { return min(max(value, range.low), range.high); }

  Value dice() {
    const int low = pick(-5, 5);
    return pick(0, 4) == 0 ? trial_.chance(pick(1, 99) / 100.0)
                           : trial_.uniform(low, low + pick(1, 6));
  }

  void addSteps(int steps, int depth) {
    for (int i = 0; i < steps; ++i) {
      const int kind = pick(0, 15);
      if (kind == 0 && depth < 2) {
        addLoop(depth + 1);
      } else if (kind == 1) {
        addLookup();
      } else if (kind == 2) {
        addRolls();
      } else {
        addArithmetic();
      }
    }
  }

  void addArithmetic() {
    const auto op = static_cast<Operator>(index(operatorCount));
    std::array operands{any(), operand(), op == Operator::Select ? operand() : 0};
    if (pick(0, 1) == 0) std::swap(operands[0], operands[1]);
    if (op == Operator::Divide) operands[1] = std::max<std::int64_t>(1, std::abs(constant()));
    try {
      // A remainder keeps a promise that its range does not show.
      const Value a = operands[0];
      values_.push_back(op == Operator::Within ? within(a - a / 7 * 7, 0, 6)
                                               : Value::compute(op, a, operands[1], operands[2]));
    } catch (const InputError&) {
      values_.push_back(operands[0] / 1000);  // It would not fit in 32 bits.
    }
  }

  void addRolls() {
    static const std::vector<Die> kinds{{"d6", {"a", "a", "b", "c", "c", "c"}},
                                        {"other d6", {"c", "a", "b", "b", "a", "b"}},
                                        {"d7", {"a", "b", "c", "a", "b", "c", "a"}}};
    const Value first = clamped(any(), {pick(0, 1), 3});
    const Value second = min(clamped(any(), {0, 3}), 3 - first);
    for (const Rolled& rolled : trial_.rollHandful(
             {{&kinds[index(kinds.size())], first}, {&kinds[index(kinds.size())], second}}, 3)) {
      values_.push_back(rolled.count({"a"}));
      values_.push_back(rolled.count({"a", "b"}));
    }
  }

  void addLookup() {
    const auto table = std::make_shared<LookupTable>();
    Values keys;
    table->cells.resize(1);
    for (int i = pick(1, 3); i > 0; --i) {
      const int extent = pick(2, 12);
      table->extents.push_back(static_cast<std::uint32_t>(extent));
      table->cells.resize(table->cells.size() * table->extents.back());
      keys.push_back(clamped(any(), {pick(0, 1), extent - 1}));
    }
    for (std::uint32_t& cell : table->cells)
      cell = static_cast<std::uint32_t>(pick(0, 5)) | static_cast<std::uint32_t>(pick(0, 7)) << 29U;
    for (const Value& answer : trial_.lookUp(table, keys, {{0, 5}, {29, 7}}))
      values_.push_back(answer);
  }

  void addLoop(int depth) {
    const Range range{pick(-4, 1), pick(2, 6)};
    std::array state{clamped(any(), range), clamped(any(), range)};
    const Values outside = values_;
    const Value passes = trial_.repeat(pick(1, 5), {{state[0], range}, {state[1], range}}, [&] {
      values_.insert(values_.end(), {dice(), state[0], state[1]});
      addSteps(pick(0, 4), depth);
      for (Value& each : state) each = clamped(any(), range);
      const Value tested = any();
      return Range{0, 1}.contains(tested.range()) ? tested : tested < any();
    });
    values_ = outside;
    values_.insert(values_.end(), {passes, state[0], state[1]});
  }

  Recorder& trial_;
  Values values_;
};

TEST_CASE("random programs give the exact solver's odds however they are prepared") {
  const auto& kernels = sliced::availableKernels();
  std::size_t tried = 0;
  forAll(600, [&] {
    Recorder trial;
    RandomRules(trial).play();
    const Program recorded = trial.finish();
    const Distributions exact = solve(recorded);
    const Program program = prunedKeepingDice(recorded, recorded.measureNames());
    verify(program);
    verify(exact::rearranged(pruned(recorded, {"x"})));
    const auto simulatedFor = [&](std::uint64_t trials) {
      return simulate(
          program,
          {.trials = 30'001, .kernels = &kernels[tried++ % kernels.size()], .preparedFor = trials});
    };
    const Distributions quick = simulatedFor(1);
    const Distributions thorough = simulatedFor(Simulation::maxTrials);
    for (std::size_t i = 0; i < exact.size(); ++i) {
      checkOdds(quick[i], oddsOf(exact[i]));
      CHECK(std::ranges::includes(exact[i].values, quick[i].values));
      CHECK(oddsOf(quick[i]) == oddsOf(thorough[i]));
    }
  });
}

}  // namespace
}  // namespace oddsmith::test
