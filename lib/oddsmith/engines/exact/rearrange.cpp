// A list scheduler for the exact solver.
//
// The solver's tables have a row for each combination of the values that are alive, so its cost
// depends on the order of the instructions, much as register pressure does in a compiler. This pass
// builds each block's dependency graph, keeps a list of the instructions whose inputs are ready,
// and always takes the most urgent:
//
// 1. Arithmetic within one table. It adds no rows, and may end the life of its operands.
// 2. A `KnownDistribution` that depends on earlier results, such as the next card of a draw.
// 3. A roll, or an instruction that joins two tables. These multiply the rows, so they go in the
//    order in which the rules first need their results.
//
// Before that, a roll whose faces are counted one by one is split into a binomial roll for each
// face. The scheduler can then use up the count of sixes before the fives are rolled.

#include "oddsmith/engines/exact/rearrange.hpp"

#include <limits>
#include <numeric>
#include <queue>

#include "oddsmith/program/builder.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

constexpr std::size_t noDeadline = std::numeric_limits<std::size_t>::max();

/// An instruction, and how soon it is wanted: at its place in the rules, or as late as can be.
struct Task {
  Instruction instruction;
  std::size_t neededAt = noDeadline;
};

bool isSplitByFace(const Roll& roll) {
  constexpr std::ptrdiff_t mostAtOnce = 4;
  return roll.weights.size() > mostAtOnce &&
         std::ranges::count(roll.counters, 1U, [](const Roll::Counter& each) {
           return each.scores.size();
         }) > mostAtOnce;
}

/// Turns a roll into one for each side, which takes a binomial share of the dice that are left.
class RollSplitter {
 public:
  RollSplitter(Program& program, std::vector<Task>& tasks) : program_(program), tasks_(tasks) {}

  /// `firstUse` is by register. The sides are dealt in the order in which they are needed.
  void split(const Roll& roll, const std::vector<std::size_t>& firstUse) {
    struct Side {
      double weight;
      std::size_t needed = noDeadline;
      std::vector<std::pair<std::size_t, int>> scores{};  ///< By counter.
    };
    std::vector<Side> sides;
    for (const double weight : roll.weights) sides.push_back({weight});
    for (std::size_t i = 0; i < roll.counters.size(); ++i) {
      const auto& [result, scores] = roll.counters[i];
      for (const auto& [side, amount] : scores) sides[side].scores.emplace_back(i, amount);
      std::size_t& needed = sides[scores.front().side].needed;
      if (scores.size() == 1) needed = std::min(needed, firstUse[result]);
    }
    std::ranges::stable_sort(sides, {}, &Side::needed);
    std::vector<double> remainingWeight(sides.size());
    for (std::size_t i = sides.size() - 1; i > 0; --i)
      remainingWeight[i - 1] = remainingWeight[i] + sides[i].weight;

    const Range dice{0, program_.ranges[roll.count].high};
    std::vector<Register> totals(roll.counters.size(), zero_);
    std::vector<std::size_t> added(roll.counters.size());
    Register left = roll.count;
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const Register here = i + 1 < sides.size() ? fresh(dice) : left;
      if (here != left) {
        tasks_.push_back({Roll{.weights = {sides[i].weight, remainingWeight[i]},
                               .count = left,
                               .counters = {{here, {{0, 1}}}},
                               .narrated = zero_}});
        left = compute(Operator::Subtract, left, here, fresh(dice));
      }
      for (const auto& [counter, amount] : sides[i].scores) {
        const auto& [result, scores] = roll.counters[counter];
        const Range range = program_.ranges[result].hull({0, 0});
        const Register score =
            amount == 1 ? here
                        : compute(Operator::Multiply, here, fresh({amount, amount}), fresh(range));
        const bool isLastTerm = ++added[counter] == scores.size();
        totals[counter] =
            compute(Operator::Add, totals[counter], score, isLastTerm ? result : fresh(range));
      }
    }
  }

 private:
  Register fresh(Range range) { return builder_.fresh(range); }

  Register compute(Operator op, Register a, Register b, Register result) {
    tasks_.push_back({Compute{op, result, {a, b, zero_}}});
    return result;
  }

  Program& program_;
  std::vector<Task>& tasks_;
  Builder builder_{program_};
  Register zero_ = builder_.zero();
};

/// Schedules the tasks of one block. A union-find forest predicts which results share a table.
class Scheduler {
 public:
  Scheduler(const Program& program, std::vector<Task> tasks)
      : tasks_(std::move(tasks)), links_(tasks_.size()), tables_(tasks_.size() + 1) {
    const std::size_t outside = tasks_.size();
    std::vector<std::size_t> writers(program.ranges.size(), outside);
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      for (const Register read : readsOf(tasks_[i].instruction)) {
        if (program.isConstant(read)) continue;
        links_[i].inputs.push_back(writers[read]);
        if (writers[read] == outside) continue;
        links_[writers[read]].readers.push_back(i);
        ++links_[i].waitingFor;
      }
      for (const Register written : writesOf(tasks_[i].instruction)) writers[written] = i;
    }
    std::iota(tables_.begin(), tables_.end(), 0);
    // A task with no deadline inherits the earliest of its readers'. A running total does not, or
    // every face would be rolled before any count is used.
    for (std::size_t i = tasks_.size(); i-- > 0;) {
      if (tasks_[i].neededAt != noDeadline || extendsRunningTotal(program, i)) continue;
      for (const std::size_t reader : links_[i].readers)
        tasks_[i].neededAt = std::min(tasks_[i].neededAt, tasks_[reader].neededAt);
    }
  }

  Block schedule() {
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      if (links_[i].waitingFor == 0) markReady(i);
    }
    Block block;
    while (!ready_.empty()) {
      const std::size_t i = std::get<2>(ready_.top());
      ready_.pop();
      for (const std::size_t input : links_[i].inputs) tables_[tableOf(i)] = tableOf(input);
      for (const std::size_t reader : links_[i].readers) {
        if (--links_[reader].waitingFor == 0) markReady(reader);
      }
      block.push_back(std::move(tasks_[i].instruction));
    }
    return block;
  }

 private:
  struct Links {
    std::vector<std::size_t> inputs;
    std::vector<std::size_t> readers;
    std::size_t waitingFor = 0;
  };

  enum class Priority : std::uint8_t { AtOnce, BeforeOtherDice, InTurn };
  using ReadyTask = std::tuple<Priority, std::size_t, std::size_t>;

  bool extendsRunningTotal(const Program& program, std::size_t i) const {
    const auto* compute = std::get_if<Compute>(&tasks_[i].instruction);
    return compute != nullptr && compute->op == Operator::Add &&
           !program.isConstant(compute->operands[0]);
  }

  /// The solver keeps results in one table if they have met, however indirectly.
  std::size_t tableOf(std::size_t i) {
    while (tables_[i] != i) i = tables_[i] = tables_[tables_[i]];
    return i;
  }

  void markReady(std::size_t i) {
    const Instruction& instruction = tasks_[i].instruction;
    const std::vector<std::size_t>& inputs = links_[i].inputs;
    const bool joinsTables = std::ranges::any_of(
        inputs, [&](std::size_t input) { return tableOf(input) != tableOf(inputs.front()); });
    if (std::holds_alternative<KnownDistribution>(instruction) && !inputs.empty()) {
      // The latest instruction goes first: a second draw from a deck must keep up with the first.
      ready_.emplace(Priority::BeforeOtherDice, noDeadline - i, i);
    } else if (joinsTables || isRandom(instruction)) {
      ready_.emplace(Priority::InTurn, tasks_[i].neededAt, i);
    } else {
      ready_.emplace(Priority::AtOnce, 0, i);
    }
  }

  std::vector<Task> tasks_;
  std::vector<Links> links_;
  std::vector<std::size_t> tables_;  ///< A forest, by task. The last is what comes from outside.
  std::priority_queue<ReadyTask, std::vector<ReadyTask>, std::greater<>> ready_;
};

}  // namespace

void rearrange(Program& program, Block& block) {
  std::vector<std::size_t> firstUse(program.ranges.size(), noDeadline);
  for (std::size_t i = block.size(); i-- > 0;) {
    for (const Register read : readsOf(block[i])) firstUse[read] = i;
  }
  std::vector<Task> tasks;
  for (std::size_t i = 0; i < block.size(); ++i) {
    auto* loop = std::get_if<Loop>(&block[i]);
    if (loop != nullptr) rearrange(program, loop->body);
    if (const auto* roll = std::get_if<Roll>(&block[i]); roll != nullptr && isSplitByFace(*roll)) {
      RollSplitter(program, tasks).split(*roll, firstUse);
    } else {
      const bool waits = loop == nullptr && isRandom(block[i]);
      tasks.push_back({std::move(block[i]), waits ? noDeadline : i});
    }
  }
  block = Scheduler(program, std::move(tasks)).schedule();
}

Program rearranged(Program program) {
  rearrange(program, program.instructions);
  return program;
}

}  // namespace oddsmith::exact
