#include "oddsmith/engines/simulation/circuit/roll_loops.hpp"
#include "oddsmith/program/builder.hpp"

namespace oddsmith::sliced {
namespace {

constexpr std::int64_t diceInAPass = 8;
constexpr std::int64_t mostUnusedDice = 4 * diceInAPass;

class RollRewriter : Builder {
 public:
  using Builder::Builder;

  void rewrite(Block& block) {
    Block rewritten;
    for (Instruction& instruction : block) {
      if (auto* loop = std::get_if<Loop>(&instruction)) rewrite(loop->body);
      auto* roll = std::get_if<Roll>(&instruction);
      if (roll != nullptr && isWasteful(*roll)) {
        addLoop(std::move(*roll), rewritten);
      } else {
        rewritten.push_back(std::move(instruction));
      }
    }
    block = std::move(rewritten);
  }

 private:
  bool isWasteful(const Roll& roll) const {
    const Range dice = rangeOf(roll.count);
    return !roll.share && dice.size() > mostUnusedDice && dice.high > 4 * dice.low;
  }

  void addLoop(Roll roll, Block& block) {
    const Range dice{0, rangeOf(roll.count).high};
    const auto passes = static_cast<int>((dice.high + diceInAPass - 1) / diceInAPass);
    Loop loop{.passes = fresh({0, passes}), .cap = passes};
    const Register left = fresh(dice);
    const Register some = constant(diceInAPass);
    const Register leftAfter = compute(loop.body, Operator::Deduct, left, some);
    loop.state.push_back({roll.count, left, leftAfter, fresh(dice)});
    loop.again = compute(loop.body, Operator::Less, zero(), leftAfter);
    roll.count = roll.narrated = compute(loop.body, Operator::Min, left, some);

    Block sums;
    Block afterwards;
    for (Roll::Counter& counter : roll.counters) {
      const auto [least, most] = std::ranges::minmax(roll.amountsOf(counter));
      const Range whole = rangeOf(counter.result);
      const Register before = fresh(whole.hull({0, 0}));
      const Register after = fresh(whole.hull({0, 0}));
      afterwards.emplace_back(Compute{
          Operator::Within, counter.result, {after, constant(whole.low), constant(whole.high)}});
      counter.result = fresh(resultRange(Operator::Multiply, {0, diceInAPass}, {least, most}, {}));
      loop.state.push_back(
          {zero(), before, compute(sums, Operator::Add, before, counter.result), after});
    }
    loop.body.emplace_back(std::move(roll));
    std::ranges::move(sums, std::back_inserter(loop.body));
    block.emplace_back(std::move(loop));
    std::ranges::move(afterwards, std::back_inserter(block));
  }
};

}  // namespace

Program withLargeRollsInLoops(Program program) {
  RollRewriter(program).rewrite(program.instructions);
  return program;
}

}  // namespace oddsmith::sliced
