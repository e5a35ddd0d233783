#include "oddsmith/program/dataflow.hpp"

#include <numeric>
#include <set>

namespace oddsmith {

bool isRandom(const Instruction& instruction) {
  return std::holds_alternative<Roll>(instruction) ||
         std::holds_alternative<Uniform>(instruction) ||
         std::holds_alternative<Chance>(instruction) || std::holds_alternative<Loop>(instruction) ||
         std::holds_alternative<Choose>(instruction) ||
         std::holds_alternative<KnownDistribution>(instruction);
}

bool hasChoice(std::span<const Instruction> instructions) {
  return std::ranges::any_of(instructions, [](const Instruction& each) {
    const auto* loop = std::get_if<Loop>(&each);
    return loop != nullptr ? hasChoice(loop->body) : std::holds_alternative<Choose>(each);
  });
}

Block sortedBy(Block block, const std::vector<std::size_t>& ranks) {
  std::vector<std::size_t> order(block.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return ranks[i]; });
  Block sorted;
  for (const std::size_t i : order) sorted.push_back(std::move(block[i]));
  return sorted;
}

Registers capturesOf(const Loop& loop) {
  std::set<Register> captured{loop.again};
  for (const Loop::Carried& carried : loop.state) captured.insert(carried.next);
  for (auto step = loop.body.rbegin(); step != loop.body.rend(); ++step) {
    for (const Register written : writesOf(*step)) captured.erase(written);
    for (const Register read : readsOf(*step)) captured.insert(read);
  }
  for (const Loop::Carried& carried : loop.state) captured.erase(carried.current);
  return {captured.begin(), captured.end()};
}

Registers readsOf(const Instruction& instruction) {
  const Overloaded readsOfStep{
      [](const Compute& step) { return Registers(step.operands.begin(), step.operands.end()); },
      [](const Roll& roll) {
        if (!roll.share) return Registers{roll.count, roll.narrated};
        return Registers{roll.count, roll.narrated, roll.share->first, roll.share->end};
      },
      [](const Lookup& lookup) { return lookup.keys; },
      [](const KnownDistribution& known) {
        Registers reads{known.key};
        for (const KnownDistribution::Part& part : known.parts) reads.push_back(part.value);
        return reads;
      },
      [](const Choose& choose) {
        Registers reads{choose.reached, choose.fewest, choose.most};
        for (const Choose::Part& part : choose.parts)
          reads.insert(reads.end(), {part.least, part.most});
        const auto add = [&](const Registers& more) {
          reads.insert(reads.end(), more.begin(), more.end());
        };
        add(choose.allowed);
        add(choose.usual);
        for (const Choose::Variable& variable : choose.variables) add(variable.values);
        return reads;
      },
      [](const Limit& limit) { return Registers{limit.reached}; },
      [](const Measure& measure) { return Registers{measure.value}; },
      [](const Loop& loop) {
        Registers reads = capturesOf(loop);
        for (const Loop::Carried& carried : loop.state) reads.push_back(carried.initial);
        return reads;
      },
      [](const Narrate& line) {
        Registers reads{line.condition};
        for (const auto& argument : line.arguments) {
          if (const auto* value = std::get_if<Register>(&argument)) reads.push_back(*value);
          if (const auto* computed = std::get_if<Narrate::Computed>(&argument))
            reads.insert(reads.end(), computed->values.begin(), computed->values.end());
          if (const auto* list = std::get_if<Narrate::List>(&argument)) {
            for (const auto& [name, count] : *list) reads.push_back(count);
          }
        }
        return reads;
      },
      [](const auto&) { return Registers{}; }};
  return std::visit(readsOfStep, instruction);
}

Registers writesOf(const Instruction& instruction) {
  const auto resultsOf = [](const auto& parts, Registers results = {}) {
    for (const auto& part : parts) results.push_back(part.result);
    return results;
  };
  return std::visit(
      Overloaded{[&](const Roll& roll) { return resultsOf(roll.counters); },
                 [&](const Lookup& lookup) { return resultsOf(lookup.answers); },
                 [&](const Loop& loop) { return resultsOf(loop.state, {loop.passes}); },
                 [&](const KnownDistribution& known) { return resultsOf(known.parts); },
                 [&](const Choose& choose) { return resultsOf(choose.parts); },
                 [](const Limit&) { return Registers{}; },
                 [](const Measure&) { return Registers{}; },
                 [](const Narrate&) { return Registers{}; },
                 [](const auto& step) { return Registers{step.result}; }},
      instruction);
}

std::vector<Registers> lastUses(const Program& program, const Block& block, const Registers& kept) {
  std::vector<bool> neededLater(program.ranges.size());
  for (const Register value : kept) neededLater[value] = true;
  std::vector<Registers> expiring(block.size());
  for (std::size_t i = block.size(); i-- > 0;) {
    for (const Registers& touched : {writesOf(block[i]), readsOf(block[i])}) {
      for (const Register value : touched) {
        if (!neededLater[value] && !program.isConstant(value)) expiring[i].push_back(value);
        neededLater[value] = true;
      }
    }
  }
  return expiring;
}

}  // namespace oddsmith
