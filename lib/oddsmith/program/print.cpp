#include "oddsmith/program/print.hpp"

#include <fmt/ranges.h>

#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

class Printer {
 public:
  explicit Printer(const Program& program) : program_(program) {}

  std::string lineOf(const Instruction& instruction) const {
    Strings results;
    for (const Register result : writesOf(instruction)) results.push_back(withRange(result));
    const std::string text =
        std::visit([&](const auto& each) { return textOf(each); }, instruction);
    return results.empty() ? text : fmt::format("{} = {}", fmt::join(results, ", "), text);
  }

  std::string listingOf(const Block& block, const std::string& indent) const {
    std::string text;
    for (const Instruction& instruction : block) {
      text += indent + lineOf(instruction) + '\n';
      const auto* loop = std::get_if<Loop>(&instruction);
      if (loop == nullptr) continue;
      for (const Loop::Carried& each : loop->state)
        text += fmt::format("{}  {} = first {}, then {}\n", indent, withRange(each.current),
                            nameOf(each.initial), nameOf(each.next));
      text += listingOf(loop->body, indent + "  ");
      text += fmt::format("{}  again if {}\n", indent, nameOf(loop->again));
    }
    return text;
  }

 private:
  /// A program that is being verified may name registers that it does not have.
  Range rangeOf(Register name) const {
    return name < program_.ranges.size() ? program_.ranges[name] : Range{0, -1};
  }

  std::string nameOf(Register name) const {
    return rangeOf(name).isSingle() ? std::to_string(rangeOf(name).low) : fmt::format("r{}", name);
  }

  std::string withRange(Register name) const {
    return fmt::format("r{}:{}..{}", name, rangeOf(name).low, rangeOf(name).high);
  }

  std::string namesOf(const Registers& names) const {
    Strings all;
    for (const Register name : names) all.push_back(nameOf(name));
    return joined(all, ", ");
  }

  std::string textOf(const Compute& step) const {
    constexpr std::array<std::string_view, operatorCount> names{
        "add", "subtract", "deduct",      "multiply", "divide", "min",
        "max", "less",     "lessOrEqual", "equal",    "select", "within"};
    const auto arity = step.op == Operator::Select || step.op == Operator::Within ? 3 : 2;
    return fmt::format("{} {}", names[static_cast<std::size_t>(step.op)],
                       namesOf({step.operands.begin(), step.operands.begin() + arity}));
  }

  std::string textOf(const Roll& roll) const {
    std::string text =
        fmt::format("roll {} of ({})", nameOf(roll.count), fmt::join(roll.weights, " "));
    for (const Roll::Counter& counter : roll.counters) {
      text += ", scoring";
      for (const auto& [side, amount] : counter.scores) text += fmt::format(" {}:{}", side, amount);
    }
    return text;
  }

  static std::string textOf(const Uniform& /*step*/) { return "uniform"; }
  static std::string textOf(const Chance& step) {
    return fmt::format("chance {}", step.probability);
  }
  std::string textOf(const Lookup& lookup) const { return "lookup " + namesOf(lookup.keys); }
  std::string textOf(const KnownDistribution& known) const {
    return "known distribution " + namesOf(readsOf(known));
  }
  std::string textOf(const Choose& choose) const {
    return fmt::format("choose {} from {}", choose.info->display.name, namesOf(readsOf(choose)));
  }
  static std::string textOf(const Loop& loop) { return fmt::format("loop, at most {}", loop.cap); }
  std::string textOf(const Limit& limit) const {
    return fmt::format("stop if {}: {}", nameOf(limit.reached), limit.reason.message);
  }
  std::string textOf(const Measure& measure) const {
    const bool isKnown = measure.index < program_.measures.size();
    return fmt::format("measure {}, {}", isKnown ? program_.measures[measure.index].name : "?",
                       nameOf(measure.value));
  }
  std::string textOf(const Narrate& line) const {
    return fmt::format("say \"{}\" if {}", line.pattern, namesOf(readsOf(line)));
  }

  const Program& program_;
};

}  // namespace

std::string printed(const Program& program) {
  return Printer(program).listingOf(program.instructions, "");
}

std::string printed(const Program& program, const Instruction& instruction) {
  return Printer(program).lineOf(instruction);
}

}  // namespace oddsmith
