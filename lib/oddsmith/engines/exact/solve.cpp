#include "oddsmith/engines/exact/solve.hpp"

#include <bitset>

#include "oddsmith/engines/exact/rearrange.hpp"
#include "oddsmith/engines/exact/solver.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

using MeasureSet = std::bitset<Program::maxMeasures>;

/// For each instruction, the measures that depend on it.
std::vector<MeasureSet> dependents(const Program& program) {
  std::vector<MeasureSet> ofRegister(program.ranges.size());
  std::vector<MeasureSet> ofInstruction(program.instructions.size());
  for (std::size_t i = ofInstruction.size(); i-- > 0;) {
    const Instruction& instruction = program.instructions[i];
    if (const auto* measure = std::get_if<Measure>(&instruction))
      ofInstruction[i] = MeasureSet{1} << measure->index;
    for (const Register written : writesOf(instruction)) ofInstruction[i] |= ofRegister[written];
    for (const Register read : readsOf(instruction)) ofRegister[read] |= ofInstruction[i];
  }
  return ofInstruction;
}

/// Measures that lie along one chain of work are solved together. Running totals that are kept
/// side by side are not: their joint distribution can be vast, and nobody asked for it.
std::vector<MeasureSet> solvedTogether(const Program& program) {
  constexpr std::ptrdiff_t shortDetour = 4;
  const std::vector<MeasureSet> needs = dependents(program);
  const auto extraWork = [&](MeasureSet measure, MeasureSet group) {
    return std::ranges::count_if(
        needs, [&](MeasureSet set) { return (set & measure) != 0 && (set & group) == 0; });
  };
  std::vector<MeasureSet> measures;
  for (std::size_t i = 0; i < program.measures.size(); ++i) measures.push_back(MeasureSet{1} << i);
  std::ranges::stable_sort(measures, std::greater{},
                           [&](MeasureSet measure) { return extraWork(measure, 0); });

  std::vector<MeasureSet> groups;
  for (const MeasureSet measure : measures) {
    const auto group = std::ranges::find_if(
        groups, [&](MeasureSet each) { return extraWork(measure, each) <= shortDetour; });
    (group == groups.end() ? groups.emplace_back() : *group) |= measure;
  }
  return groups;
}

void solveMeasures(const Program& program, const Strings& wanted, exact::Budget& budget,
                   Distributions& result) {
  Program part = pruned(program, wanted);
  if (program.needsScheduling) part = exact::rearranged(std::move(part));
  exact::TableSolver solver(part, budget, exact::TableSolver::Scope::Trial);
  solver.run(part.instructions, lastUses(part, part.instructions, {}));
  for (Distribution& solved : solver.takeMeasures()) {
    const auto place =
        std::ranges::find(program.measures, solved.measure, &Program::MeasureInfo::name);
    result[static_cast<std::size_t>(place - program.measures.begin())] = std::move(solved);
  }
}

}  // namespace

void useKnownDistributions(Block& block) {
  for (Instruction& instruction : block) {
    if (auto* loop = std::get_if<Loop>(&instruction)) useKnownDistributions(loop->body);
    auto* known = std::get_if<KnownDistribution>(&instruction);
    if (known == nullptr) continue;
    for (KnownDistribution::Part& part : known->parts) part.value = known->key;
  }
}

Distributions solve(Program program, const JobControl& control, double share) {
  useKnownDistributions(program.instructions);
  Distributions result(program.measures.size());
  exact::Budget budget(control, share);
  for (const MeasureSet group : solvedTogether(program)) {
    Strings wanted;
    for (std::size_t i = 0; i < result.size(); ++i) {
      if (group.test(i)) wanted.push_back(program.measures[i].name);
    }
    try {
      solveMeasures(program, wanted, budget, result);
    } catch (const OverBudget&) {
      if (wanted.size() == 1 || budget.isSpent()) throw;
      for (const std::string& name : wanted) solveMeasures(program, {name}, budget, result);
    }
    requireFewValues(result);
  }
  return result;
}

}  // namespace oddsmith
