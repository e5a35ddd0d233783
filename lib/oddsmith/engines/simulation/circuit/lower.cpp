#include "oddsmith/engines/simulation/circuit/lower.hpp"

#include <set>
#include "oddsmith/engines/simulation/circuit/dice.hpp"
#include "oddsmith/engines/simulation/circuit/lookups.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::sliced {
namespace {

void countReaders(const Block& block, std::vector<unsigned>& readers) {
  for (const Instruction& instruction : block) {
    for (const Register value : readsOf(instruction)) ++readers[value];
    if (const auto* loop = std::get_if<Loop>(&instruction)) {
      countReaders(loop->body, readers);
      for (const Loop::Carried& carried : loop->state) ++readers[carried.next];
      ++readers[loop->again];
    }
  }
}

/// The outermost loop that can roll the most. Finished trials give up their lanes in it.
const Loop* mainLoopOf(const Block& block) {
  const Loop* main = nullptr;
  std::int64_t most = -1;
  for (const Instruction& instruction : block) {
    const auto* loop = std::get_if<Loop>(&instruction);
    if (loop == nullptr) continue;
    const std::int64_t rolls =
        std::int64_t{loop->cap} * std::ranges::count_if(loop->body, [](const Instruction& each) {
          return isRandom(each) && !std::holds_alternative<KnownDistribution>(each);
        });
    if (rolls > most) std::tie(main, most) = std::pair(loop, rolls);
  }
  return main;
}

class Lowering {
 public:
  Lowering(Circuit& circuit, const Program& program, std::uint64_t trials)
      : circuit_(circuit),
        program_(program),
        trials_(trials),
        values_(program.ranges.size()),
        readers_(program.ranges.size()) {
    countReaders(program.instructions, readers_);
  }

  /// Checks and counts come last, where they break up no stretch of gates.
  void lowerAll() {
    dice_.drawFor(going_.node());
    lower(program_.instructions);
    broken_ = circuit_.both(broken_, Bit(countedNode));
    checkPromises();
    for (const auto& [limit, reached] : limits_) {
      const Bit counts = circuit_.both(reached, Bit(countedNode));
      circuit_.add(Check{limit}, {&counts, 1});
    }
    for (const auto& [index, value] : measures_)
      circuit_.add(Count{index, value.offset}, value.bits);
  }

 private:
  /// A number that a loop changes, and what it is to be after this pass.
  struct Variable {
    Register result;
    Number now;
    Bits next{};
  };

  void lower(const Block& block) {
    for (const Instruction& instruction : block)
      std::visit([this](const auto& each) { this->lower(each); }, instruction);
  }

  Range rangeOf(Register value) const { return program_.ranges[value]; }

  const Number& number(Register value) {
    auto& held = values_[value];
    if (program_.isConstant(value)) held = Number::constant(rangeOf(value).low);
    if (const Sum* sum = std::get_if<Sum>(&held)) held = sum->settled(circuit_, rangeOf(value));
    return std::get<Number>(held);
  }

  /// A sum that only feeds another is never settled.
  Sum term(Register value) {
    Sum* sum = std::get_if<Sum>(&values_[value]);
    return sum != nullptr && readers_[value] == 1 ? std::move(*sum) : Sum(number(value));
  }

  void setSum(Register value, Sum sum) {
    sum.trim(rangeOf(value).high);
    values_[value] = std::move(sum);
  }

  Number promised(const Number& value, Range range) {
    broken_ = circuit_.either(broken_, arithmetic_.isOutside(value, range));
    return arithmetic_.narrowed(value, range);
  }

  void checkPromises() {
    if (broken_ != zero) circuit_.add(Check{}, {&broken_, 1});
  }

  void lower(const Compute& step) {
    const auto [a, b, c] = step.operands;
    if (step.op == Operator::Add || step.op == Operator::Subtract) {
      Sum sum = term(a);
      step.op == Operator::Add ? sum.add(circuit_, term(b)) : sum.subtract(circuit_, term(b));
      setSum(step.result, std::move(sum));
    } else {
      values_[step.result] =
          compute(step.op, number(a), number(b), number(c), rangeOf(step.result));
    }
  }

  Number compute(Operator op, const Number& a, const Number& b, const Number& c, Range range) {
    switch (op) {
      case Operator::Deduct: return arithmetic_.deduct(a, b, range);
      case Operator::Multiply: return arithmetic_.multiply(a, b, range);
      case Operator::Divide: return arithmetic_.divide(a, b.offset, range);
      case Operator::Min: return arithmetic_.min(a, b, range);
      case Operator::Max: return arithmetic_.max(a, b, range);
      case Operator::Less: return Number::truth(arithmetic_.less(a, b));
      case Operator::LessOrEqual: return Number::truth(~arithmetic_.less(b, a));
      case Operator::Equal: return Number::truth(arithmetic_.equal(a, b));
      case Operator::Select: return arithmetic_.select(arithmetic_.isTrue(a), b, c, range);
      case Operator::Within: return promised(a, range);
      case Operator::Add:
      case Operator::Subtract: break;
    }
    throw std::logic_error("a sum is not settled at once");
  }

  void lower(const Roll& roll) {
    std::vector<Sum> counts =
        roll.share ? dice_.roll(roll, number(roll.share->first), number(roll.share->end))
                   : dice_.roll(roll, Number::constant(0), number(roll.count));
    for (std::size_t i = 0; i < counts.size(); ++i)
      setSum(roll.counters[i].result, std::move(counts[i]));
  }

  void lower(const Uniform& step) { values_[step.result] = dice_.uniform(rangeOf(step.result)); }

  void lower(const Chance& step) {
    values_[step.result] = Number::truth(dice_.chance(step.probability));
  }

  void lower(const Lookup& lookup) {
    std::vector<Number> keys;
    for (const Register key : lookup.keys) keys.push_back(number(key));
    std::vector<Bits> answers = lookUp(circuit_, lookup, keys, trials_);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const Register result = lookup.answers[i].result;
      values_[result] = Number{rangeOf(result), 0, std::move(answers[i])};
    }
  }

  void lower(const KnownDistribution& known) {
    for (const KnownDistribution::Part& part : known.parts)
      values_[part.result] = number(part.value);
  }

  void lower(const Limit& limit) {
    limits_.emplace_back(&limit, arithmetic_.isTrue(number(limit.reached)));
  }

  void lower(const Measure& measure) {
    measures_.emplace_back(measure.index, number(measure.value));
  }

  static void lower(const Narrate& /*line*/) {}
  static void lower(const Choose& choose) { choose.failAsUnsolved(); }

  Node variableFor(Bit bit, bool lasts) {
    return lasts ? circuit_.lasting(bit) : circuit_.copy(bit);
  }

  Number copyOf(const Number& value, Range range, bool lasts = false) {
    Bits bits = arithmetic_.bitsOf(value, range.low, widthOf(range.high - range.low));
    for (Bit& bit : bits) bit = Bit(variableFor(bit, lasts));
    return {range, range.low, std::move(bits)};
  }

  /// A trial may still be in the main loop when the steps before it run again, for other lanes.
  void saveAllForMainLoop() {
    const auto save = [&](Bit& bit) {
      if (bit.node() != zerosNode) bit = Bit(circuit_.lasting(bit));
    };
    const Registers captures = capturesOf(*mainLoop_);
    std::set<Register> needed(captures.begin(), captures.end());
    for (auto later = program_.instructions.rbegin(); std::get_if<Loop>(&*later) != mainLoop_;
         ++later) {
      for (const Register value : writesOf(*later)) needed.erase(value);
      for (const Register value : readsOf(*later)) needed.insert(value);
    }
    for (const Loop::Carried& carried : mainLoop_->state) needed.erase(carried.result);
    needed.erase(mainLoop_->passes);
    for (const Register value : needed) {
      number(value);
      std::ranges::for_each(std::get<Number>(values_[value]).bits, save);
    }
    for (auto& [limit, reached] : limits_) save(reached);
    for (auto& [index, value] : measures_) std::ranges::for_each(value.bits, save);
    save(broken_);
  }

  /// All lanes run each pass, but a trial that has stopped keeps its state.
  void lower(const Loop& loop) {
    const bool isMain = &loop == mainLoop_;
    if (isMain) saveAllForMainLoop();
    for (const Register captured : capturesOf(loop)) number(captured);  // Once, not on each pass.
    for (const Loop::Carried& carried : loop.state) number(carried.initial);

    const Node firstVariable = circuit_.size();
    std::vector<Variable> variables;
    for (const auto& [initial, current, next, result] : loop.state) {
      variables.push_back({result, copyOf(number(initial), rangeOf(current), isMain)});
      values_[current] = variables.back().now;
    }
    const bool countsPasses = readers_[loop.passes] > 0;
    if (countsPasses)
      variables.push_back({loop.passes, copyOf(Number::constant(0), rangeOf(loop.passes), isMain)});
    Bit outerGoing = std::exchange(going_, Bit(variableFor(going_, isMain)));
    const Bit outerBroken = std::exchange(broken_, zero);

    circuit_.add(BeginLoop{});
    dice_.drawFor(going_.node());
    lower(loop.body);
    for (std::size_t i = 0; i < loop.state.size(); ++i) {
      const Number& now = variables[i].now;
      const Number next = promised(number(loop.state[i].next), now.range);
      variables[i].next = arithmetic_.bitsOf(next, now.offset, now.bits.size());
    }
    if (countsPasses) {
      const Number& passes = variables.back().now;
      variables.back().next = arithmetic_.bitsOf(passes, -1, passes.bits.size());
    }
    endPass(variables, arithmetic_.isTrue(number(loop.again)), firstVariable);
    circuit_.add(EndLoop{loop.cap, isMain}, {&going_, 1});
    if (isMain) outerGoing = Bit(circuit_.copy(~going_));
    dice_.drawFor(outerGoing.node());

    // A gate on a variable itself could be mistaken for its like in the last pass.
    for (const Variable& each : variables) values_[each.result] = copyOf(each.now, each.now.range);
    going_ = outerGoing;
    broken_ = outerBroken;
  }

  void endPass(std::vector<Variable>& variables, Bit again, Node firstVariable) {
    // The variables change one by one, so what is read from another is set aside first.
    const auto setAside = [&](Bit& bit) {
      if (bit.node() >= firstVariable && bit.node() <= going_.node()) bit = Bit(circuit_.copy(bit));
    };
    for (Variable& each : variables) std::ranges::for_each(each.next, setAside);
    setAside(again);
    broken_ = circuit_.both(broken_, going_);
    if (broken_ != zero) broken_ = Bit(circuit_.copy(broken_));

    for (const auto& [result, now, next] : variables) {
      for (std::size_t place = 0; place < next.size(); ++place)
        circuit_.assign(now.bits[place].node(), going_.node(), next[place]);
    }
    circuit_.assign(going_.node(), going_.node(), again);
    checkPromises();
  }

  Circuit& circuit_;
  const Program& program_;
  std::uint64_t trials_;
  Arithmetic arithmetic_{circuit_};
  Dice dice_{circuit_};
  std::vector<std::variant<Number, Sum>> values_;  ///< By register.
  std::vector<unsigned> readers_;                  ///< By register.
  const Loop* mainLoop_ = mainLoopOf(program_.instructions);
  Bit going_{startingNode};  ///< The trials that this pass is meant for.
  Bit broken_ = zero;        ///< Those that have broken a promise in it.
  std::vector<std::pair<const Limit*, Bit>> limits_;
  std::vector<std::pair<std::size_t, Number>> measures_;
};

}  // namespace

Circuit lower(const Program& program, std::uint64_t trials) {
  Circuit circuit;
  Lowering(circuit, program, trials).lowerAll();
  return circuit;
}

}  // namespace oddsmith::sliced
