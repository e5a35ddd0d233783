#include "oddsmith/engines/policy/goal_program.hpp"

#include <numeric>
#include <set>

#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::policy {
namespace {

/// A sum of registers, each with its factor.
using Terms = std::map<Register, std::int64_t>;

/// Splits a goal into rewards, by the linearity of expectation.
class RewardSplitter {
 public:
  RewardSplitter(Program& program, std::string name) : program_(program), name_(std::move(name)) {}

  /// Walks a block backwards, and returns the terms that come from before it.
  Terms split(Block& block, Terms terms) {
    Block reversed;
    for (auto step = block.rbegin(); step != block.rend(); ++step) {
      for (const Register written : writesOf(*step)) {
        const auto term = terms.extract(written);
        if (term.empty() || term.mapped() == 0) continue;
        auto* loop = std::get_if<Loop>(&*step);
        const auto* compute = std::get_if<Compute>(&*step);
        const bool isPassedOn = loop != nullptr
                                    ? passOn(*loop, written, term.mapped(), terms)
                                    : compute != nullptr && passOn(*compute, term.mapped(), terms);
        if (!isPassedOn) reversed.emplace_back(rewardOf(written, term.mapped()));
      }
      reversed.push_back(std::move(*step));
    }
    block.assign(std::make_move_iterator(reversed.rbegin()),
                 std::make_move_iterator(reversed.rend()));
    return terms;
  }

  void addRewards(Block& block, const Terms& terms) {
    for (const auto& [value, factor] : terms) {
      const bool isZero = program_.isConstant(value) && program_.ranges[value].low == 0;
      if (factor != 0 && !isZero) block.emplace_back(rewardOf(value, factor));
    }
  }

 private:
  Measure rewardOf(Register value, std::int64_t factor) {
    program_.measures.push_back({name_, factor});
    return {program_.measures.size() - 1, value};
  }

  bool passOn(const Compute& step, std::int64_t factor, Terms& terms) const {
    const auto [a, b, unused] = step.operands;
    if (std::abs(factor) > INT32_MAX) return false;
    if (step.op == Operator::Add || step.op == Operator::Subtract) {
      terms[a] += factor;
      terms[b] += step.op == Operator::Add ? factor : -factor;
      return true;
    }
    if (step.op != Operator::Multiply || program_.isConstant(a) == program_.isConstant(b))
      return false;
    const auto [variable, constant] = program_.isConstant(a) ? std::pair(b, a) : std::pair(a, b);
    terms[variable] += factor * program_.ranges[constant].low;
    return true;
  }

  /// A loop's variable is a total if each pass keeps it and adds to it.
  bool passOn(Loop& loop, Register result, std::int64_t factor, Terms& terms) {
    const auto carried = std::ranges::find(loop.state, result, &Loop::Carried::result);
    if (carried == loop.state.end() || !hasChoice(loop.body)) return false;
    Block body = loop.body;
    Terms added = split(body, {{carried->next, factor}});
    if (std::exchange(added[carried->current], 0) != factor) return false;
    loop.body.clear();
    addRewards(loop.body, added);
    std::ranges::move(body, std::back_inserter(loop.body));
    terms[carried->initial] += factor;
    return true;
  }

  Program& program_;
  std::string name_;
};

/// Keeps the variables of each choice that follow from its state, which therefore add no states.
class VariablePicker {
 public:
  VariablePicker(const Program& program, bool keepsAllPools)
      : program_(program), keepsAllPools_(keepsAllPools) {}

  /// Notes what is alive at each choice of a pruned block, after which `live` is alive.
  void findStates(const Block& block, std::set<Register> live) {
    for (auto step = block.rbegin(); step != block.rend(); ++step) {
      for (const Register written : writesOf(*step)) live.erase(written);
      if (const auto* loop = std::get_if<Loop>(&*step); loop != nullptr && hasChoice(loop->body)) {
        std::set<Register> atEnd = live;
        for (const Register name : capturesOf(*loop)) atEnd.insert(name);
        for (const Loop::Carried& carried : loop->state) atEnd.insert(carried.next);
        atEnd.insert(loop->again);
        findStates(loop->body, std::move(atEnd));
      }
      for (const Register read : readsOf(*step)) live.insert(read);
      if (const auto* choose = std::get_if<Choose>(&*step)) states_[choose->info.get()] = live;
    }
  }

  void pick(Block& block) {
    for (Instruction& instruction : block) {
      if (auto* loop = std::get_if<Loop>(&instruction)) pick(loop->body);
      if (auto* choose = std::get_if<Choose>(&instruction)) pick(*choose);
      earlier_.push_back(&instruction);
    }
  }

 private:
  void pick(Choose& choose) {
    const std::set<Register> known = followingFromState(choose, false);
    const std::set<Register> nearlyKnown = followingFromState(choose, true);
    const auto areIn = [&](const Registers& names, const std::set<Register>& set) {
      return std::ranges::all_of(
          names, [&](Register name) { return program_.isConstant(name) || set.contains(name); });
    };
    for (Choose::Variable& each : choose.variables) {
      const bool isPartlyKnown = std::ranges::any_of(
          each.values, [&](Register name) { return nearlyKnown.contains(name); });
      const bool isWanted = keepsAllPools_ ? each.display.kind == Display::Kind::Dice
                                           : each.mayAddStates && isPartlyKnown;
      if (!isWanted && !areIn(each.values, known)) each.values.clear();
    }
    if (!areIn(choose.usual, nearlyKnown)) choose.usual.clear();
  }

  /// With `wholeRolls`, all faces of a roll count as known if the state has any count of them.
  std::set<Register> followingFromState(const Choose& choose, bool wholeRolls) const {
    std::set<Register> known = states_.at(choose.info.get());
    const auto isKnown = [&](Register name) {
      return program_.isConstant(name) || known.contains(name);
    };
    for (const Instruction* instruction : earlier_) {
      const Registers writes = writesOf(*instruction);
      const bool isOfUsual =
          !choose.usual.empty() && !writes.empty() && writes.front() >= choose.firstOfUsual;
      const bool follows = (!isRandom(*instruction) || isOfUsual) &&
                           std::ranges::all_of(readsOf(*instruction), isKnown);
      if (follows || (wholeRolls && std::holds_alternative<Roll>(*instruction) &&
                      std::ranges::any_of(writes, isKnown)))
        known.insert(writes.begin(), writes.end());
    }
    return known;
  }

  const Program& program_;
  bool keepsAllPools_;
  std::map<const ChoiceInfo*, std::set<Register>> states_;
  std::vector<const Instruction*> earlier_;
};

/// Returns whether there were any.
bool dropVariables(Block& block) {
  bool hadAny = false;
  for (Instruction& instruction : block) {
    if (auto* loop = std::get_if<Loop>(&instruction)) hadAny |= dropVariables(loop->body);
    if (auto* choose = std::get_if<Choose>(&instruction)) {
      hadAny |= !std::exchange(choose->variables, {}).empty();
      choose->usual.clear();
    }
  }
  return hadAny;
}

}  // namespace

Program goalProgramOf(Program program, bool keepsAllPools) {
  // The run that plays the policy takes the real measures, and checks the limits.
  std::erase_if(program.instructions, [](const Instruction& each) {
    return std::holds_alternative<Measure>(each) || std::holds_alternative<Limit>(each);
  });
  program.measures.clear();
  useKnownDistributions(program.instructions);
  for (std::size_t i = 0; i < program.goals.size(); ++i) {
    const auto& [goal, value] = program.goals[i];
    RewardSplitter splitter(program, rewardNames.at(i));
    const Terms constants =
        splitter.split(program.instructions, {{value, goal.isHighest ? 1 : -1}});
    splitter.addRewards(program.instructions, constants);
  }

  Program bare = program;
  if (dropVariables(bare.instructions)) {
    VariablePicker picker(program, keepsAllPools);
    picker.findStates(pruned(bare, rewardNames).instructions, {});
    picker.pick(program.instructions);
  }
  Program result = pruned(program, rewardNames);
  hoistAboveChoices(result.instructions);
  return result;
}

void hoistAboveChoices(Block& block) {
  // Era 2n lies before the nth choice, which is era 2n + 1 itself.
  std::map<Register, std::size_t> knownFrom;
  std::vector<std::size_t> eras;
  std::size_t now = 0;
  for (Instruction& instruction : block) {
    std::size_t era = now;
    if (hasChoice({&instruction, 1})) {
      if (auto* loop = std::get_if<Loop>(&instruction)) hoistAboveChoices(loop->body);
      era = now + 1;
      now += 2;
    } else if (std::holds_alternative<Compute>(instruction) ||
               std::holds_alternative<Lookup>(instruction)) {
      era = 0;
      for (const Register read : readsOf(instruction)) era = std::max(era, knownFrom[read]);
    }
    for (const Register written : writesOf(instruction)) knownFrom[written] = era + era % 2;
    eras.push_back(era);
  }
  block = sortedBy(std::move(block), eras);
}

}  // namespace oddsmith::policy
