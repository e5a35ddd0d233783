#include "oddsmith/program/verify.hpp"

#include <algorithm>

#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/program/print.hpp"

namespace oddsmith {
namespace {

class Verifier {
 public:
  explicit Verifier(const Program& program)
      : program_(program), states_(program.ranges.size()), isMeasured_(program.measures.size()) {}

  void verifyAll() {
    verifyBlock(program_.instructions);
    if (std::ranges::count(isMeasured_, false) > 0)
      throw std::logic_error("a measure is never taken");
  }

 private:
  enum class State : std::uint8_t { Unwritten, Visible, OutOfScope };

  void require(bool holds, const char* fault) const {
    if (!holds) throw std::logic_error(fmt::format("{}, in: {}", fault, printed(program_, *at_)));
  }

  Range read(Register name) const {
    require(name < states_.size(), "there is no such register");
    require(program_.isConstant(name) || states_[name] == State::Visible,
            "a register is read before it is written, or outside its loop");
    return program_.ranges[name];
  }

  void write(Register name) {
    require(name < states_.size(), "there is no such register");
    require(states_[name] == State::Unwritten, "a register is written twice");
    const auto [low, high] = program_.ranges[name];
    require(INT32_MIN <= low && low <= high && high <= INT32_MAX, "a range is empty or too wide");
    states_[name] = State::Visible;
    written_.push_back(name);
  }

  void verifyBlock(const Block& block) {
    for (const Instruction& instruction : block) {
      at_ = &instruction;
      if (!std::holds_alternative<Loop>(instruction)) {
        for (const Register name : readsOf(instruction)) read(name);
      }
      std::visit([&](const auto& each) { check(each); }, instruction);
      for (const Register name : writesOf(instruction)) write(name);
    }
  }

  void check(const Compute& step) const {
    const auto [a, b, c] = step.operands;
    if (step.op == Operator::Divide)
      require(read(b).isSingle() && read(b).low > 0, "a divisor is no positive constant");
    if (step.op == Operator::Within)
      require(read(b).isSingle() && read(c).isSingle(), "a promised range is not constant");
  }

  void check(const Roll& roll) const {
    require(Range{0, Roll::maxCount}.contains(read(roll.count)), "a count of dice is out of range");
    require(roll.totalWeight() > 0 && std::ranges::min(roll.weights) >= 0, "a die has no odds");
    for (const auto& [result, scores] : roll.counters) {
      require(!scores.empty() && scores.back().side < roll.weights.size() &&
                  std::ranges::is_sorted(scores, {}, &Roll::Score::side),
              "scores are not those of the die's sides, in order");
    }
  }

  void check(const Chance& step) const {
    require(step.probability > 0 && step.probability < 1, "a chance is a certainty");
  }

  void check(const Lookup& lookup) const {
    const std::vector<std::uint32_t>& extents = lookup.table->extents;
    require(lookup.keys.size() == extents.size(), "a table has another number of keys");
    std::size_t cells = 1;
    for (std::size_t i = 0; i < extents.size(); cells *= extents[i++])
      require(Range{0, extents[i] - 1}.contains(read(lookup.keys[i])), "a key is out of range");
    require(cells == lookup.table->cells.size(), "a table has another number of cells");
  }

  void check(const Loop& loop) {
    const Instruction* own = at_;
    const std::size_t outside = written_.size();
    require(loop.cap > 0, "a loop has no pass");
    for (const Loop::Carried& each : loop.state) read(each.initial);
    for (const Loop::Carried& each : loop.state) {
      write(each.current);
      require(read(each.current).contains(read(each.initial)), "a loop starts out of its range");
    }
    ++openLoops_;
    verifyBlock(loop.body);
    --openLoops_;
    at_ = own;
    for (const Loop::Carried& each : loop.state) read(each.next);
    require(Range{0, 1}.contains(read(loop.again)), "a loop's test is no truth");
    for (; written_.size() > outside; written_.pop_back())
      states_[written_.back()] = State::OutOfScope;
  }

  void check(const Choose& choose) const {
    require(Range{0, 1}.contains(read(choose.reached)), "whether a choice is made is no truth");
    require(choose.allowed.empty() ||
                (choose.parts.size() == 1 && read(choose.parts[0].least).low >= 0 &&
                 read(choose.parts[0].most).high < std::ssize(choose.allowed)),
            "an option has no test");
  }

  void check(const Limit& /*limit*/) const { require(openLoops_ == 0, "a limit is in a loop"); }

  void check(const Measure& measure) {
    require(openLoops_ == 0, "a measure is in a loop");
    require(measure.index < isMeasured_.size() && !isMeasured_[measure.index],
            "a measure is unknown, or is taken twice");
    isMeasured_[measure.index] = true;
  }

  static void check(const Uniform& /*step*/) {}
  static void check(const KnownDistribution& /*known*/) {}
  static void check(const Narrate& /*line*/) {}

  const Program& program_;
  const Instruction* at_ = nullptr;
  std::vector<State> states_;  ///< By register.
  Registers written_;          ///< In the blocks that are open.
  std::vector<bool> isMeasured_;
  int openLoops_ = 0;
};

}  // namespace

void verify(const Program& program) { Verifier(program).verifyAll(); }

}  // namespace oddsmith
