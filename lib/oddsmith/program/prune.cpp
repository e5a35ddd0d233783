#include "oddsmith/program/dataflow.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace oddsmith {
namespace {

/// Makes one side of those that no counter tells apart. A d6 that counts on two sides then rolls as
/// a d3 that counts on one, which takes fewer random bits.
void shrinkDie(Roll& roll) {
  // Each counter splits the groups of sides by what it scores.
  std::vector<std::size_t> groupOf(roll.weights.size());
  std::size_t groups = 1;
  for (const Roll::Counter& counter : roll.counters) {
    std::map<std::pair<std::size_t, int>, std::size_t> parts;
    for (const auto& [side, amount] : counter.scores)
      groupOf[side] =
          parts.try_emplace({groupOf[side], amount}, groups + parts.size()).first->second;
    groups += parts.size();
  }
  std::vector<std::optional<std::uint32_t>> sideOf(groups);
  std::vector<bool> isFirst(groupOf.size());
  std::vector<double> weights;
  for (std::size_t side = 0; side < groupOf.size(); ++side) {
    std::optional<std::uint32_t>& merged = sideOf[groupOf[side]];
    isFirst[side] = !merged;
    if (!merged) {
      merged = static_cast<std::uint32_t>(weights.size());
      weights.push_back(0);
    }
    weights[*merged] += roll.weights[side];
  }
  roll.weights = std::move(weights);
  for (Roll::Counter& counter : roll.counters) {
    std::erase_if(counter.scores, [&](const Roll::Score& score) { return !isFirst[score.side]; });
    for (Roll::Score& score : counter.scores) score.side = *sideOf[groupOf[score.side]];
  }
  if (!roll.hasWholeWeights()) return;
  int common = 0;
  for (const double weight : roll.weights) common = std::gcd(common, static_cast<int>(weight));
  for (double& weight : roll.weights) weight /= common;
}

enum class Dice : std::uint8_t { TrimAndSeparate, Trim, Keep };

/// Walks a program backwards, keeping what a later instruction needs.
class Pruner {
 public:
  Pruner(const Program& program, std::vector<std::optional<std::size_t>> newMeasureIndex, Dice dice)
      : needed_(program.ranges.size()),
        newMeasureIndex_(std::move(newMeasureIndex)),
        keepsDice_(dice == Dice::Keep),
        keepsHandfuls_(dice != Dice::TrimAndSeparate) {}

  Block keepNeeded(const Block& block) {
    Block kept;
    for (auto step = block.rbegin(); step != block.rend(); ++step) {
      Instruction instruction = *step;
      if (!std::visit([&](auto& each) { return trim(each); }, instruction)) continue;
      for (const Register read : readsOf(instruction)) needed_[read] = true;
      kept.push_back(std::move(instruction));
    }
    std::reverse(kept.begin(), kept.end());
    return kept;
  }

 private:
  // Each `trim` cuts away an instruction's unread results, and tells whether any is left.

  bool trim(const Compute& step) const { return needed_[step.result]; }
  bool trim(const Uniform& step) const { return keepsDice_ || needed_[step.result]; }
  bool trim(const Chance& step) const { return keepsDice_ || needed_[step.result]; }

  static bool trim(const Limit& /*limit*/) { return true; }
  static bool trim(const Choose& /*choose*/) { return true; }
  static bool trim(const Narrate& /*line*/) { return false; }

  bool trim(Measure& measure) const {
    const auto index = newMeasureIndex_[measure.index];
    measure.index = index.value_or(0);
    return index.has_value();
  }

  bool trim(Roll& roll) const {
    roll.die = nullptr;
    roll.narrated = roll.count;  // Any register that the roll reads anyway.
    if (!keepsHandfuls_) roll.share.reset();
    const bool isRead = trimParts(roll.counters);
    if (isRead && !keepsDice_) shrinkDie(roll);
    return isRead || keepsDice_;
  }

  bool trim(Lookup& lookup) const { return trimParts(lookup.answers); }

  bool trim(KnownDistribution& known) const { return trimParts(known.parts); }

  bool trim(Loop& loop) {
    if (!keepsDice_ && !hasChoice(loop.body) &&
        std::ranges::none_of(writesOf(loop), [&](Register value) { return needed_[value]; })) {
      return false;
    }
    const auto isNeeded = [&](const Loop::Carried& carried) {
      return needed_[carried.result] || needed_[carried.current];
    };
    needed_[loop.again] = true;
    // Needing one part of the state may make another needed, on the pass before.
    Block body;
    for (std::ptrdiff_t known = -1; known != std::ranges::count_if(loop.state, isNeeded);) {
      known = std::ranges::count_if(loop.state, isNeeded);
      for (const Loop::Carried& carried : loop.state) {
        if (isNeeded(carried)) needed_[carried.next] = true;
      }
      body = keepNeeded(loop.body);
    }
    loop.body = std::move(body);
    std::erase_if(loop.state, std::not_fn(isNeeded));
    return true;
  }

  bool trimParts(auto& parts) const {
    std::erase_if(parts, [&](const auto& part) { return !needed_[part.result]; });
    return !parts.empty();
  }

  std::vector<bool> needed_;
  std::vector<std::optional<std::size_t>> newMeasureIndex_;
  bool keepsDice_;
  bool keepsHandfuls_;
};

Program prune(const Program& program, const std::vector<std::string>& measures, Dice dice) {
  Program result{.ranges = program.ranges,
                 .origins = program.origins,
                 .isEngineSpecific = program.isEngineSpecific,
                 .needsScheduling = program.needsScheduling};
  std::vector<std::optional<std::size_t>> newIndex(program.measures.size());
  for (std::size_t i = 0; i < program.measures.size(); ++i) {
    if (std::ranges::find(measures, program.measures[i].name) == measures.end()) continue;
    newIndex[i] = result.measures.size();
    result.measures.push_back(program.measures[i]);
  }
  result.instructions = Pruner(program, std::move(newIndex), dice).keepNeeded(program.instructions);
  return result;
}

}  // namespace

Program pruned(const Program& program, const std::vector<std::string>& measures) {
  return prune(program, measures, Dice::TrimAndSeparate);
}

Program prunedKeepingDice(const Program& program, const std::vector<std::string>& measures) {
  return prune(prune(program, program.measureNames(), Dice::Trim), measures, Dice::Keep);
}

}  // namespace oddsmith
