#include "oddsmith/engines/policy/solved_game.hpp"

#include "oddsmith/engines/policy/goal_program.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::policy {

std::shared_ptr<SolvedGame> SolvedGame::of(const Program& program, const JobControl& control,
                                           bool keepsAllPools) try {
  return std::make_shared<SolvedGame>(program, control, keepsAllPools);
} catch (const OverBudget&) {
  throw OverBudget(
      "this game has too many situations to find its best play",
      program.origins
          ? Phrase{"make it smaller, or give each choice a 'usually' and use ", "play", " simple"}
          : Phrase("ask about a smaller one, or fix the choice"));
}

SolvedGame::SolvedGame(const Program& program, const JobControl& control, bool keepsAllPools)
    : goal(program.goals.at(0).info),
      budget(control),
      graph(goalProgramOf(program, keepsAllPools), program.goals.size(), budget),
      play(graph, budget) {}

double SolvedGame::inGoalsSign(double value) const {
  constexpr double rounding = 1e-14;
  const double own = (goal.isHighest ? value : -value) + 0;
  return goal.isProbability && own > 1 - rounding ? 1 : own;
}

std::vector<std::size_t> SolvedGame::choices() const {
  std::vector<std::size_t> found;
  for (std::size_t cut = 0; cut < graph.cuts().size(); ++cut) {
    if (graph.cuts()[cut].choice) found.push_back(cut);
  }
  std::ranges::reverse(found);  // They were made backwards.
  return found;
}

std::string SolvedGame::textOf(std::size_t cut, int decision) const {
  std::vector<int> parts;
  for (const exact::Column& part : graph.places[cut].decisions.valuesOf(std::span(&decision, 1)))
    parts.push_back(part[0]);
  return choiceAt(cut).info->display.textOf(parts);
}

std::vector<RatedOption> SolvedGame::optionsAt(int node) const {
  const GameGraph::Node& own = graph.node(node);
  std::vector<std::pair<int, double>> order;
  for (const int option : exact::idsFrom(own.firstOption, own.firstOption + own.options))
    order.emplace_back(option, play.valueOfOption(option));
  std::ranges::stable_sort(order, {}, [&](const auto& each) {
    return std::pair(each.first != play.optionAt(node), -own.chooser * each.second);
  });
  std::vector<RatedOption> options;
  options.reserve(order.size());
  for (const auto& [option, value] : order) {
    options.push_back({textOf(static_cast<std::size_t>(own.cut), graph.option(option).decision),
                       inGoalsSign(value),
                       std::max(0.0, own.chooser * (play.valueOfNode(node) - value))});
  }
  return options;
}

bool SolvedGame::valuesLeaveOutThePast() const {
  const Block& block = graph.program().instructions;
  const auto hasReward = [&](const auto& self, std::span<const Instruction> steps) -> bool {
    return std::ranges::any_of(steps, [&](const Instruction& step) {
      if (const auto* loop = std::get_if<Loop>(&step)) return self(self, loop->body);
      const auto* reward = std::get_if<Measure>(&step);
      return reward != nullptr && graph.program().measures[reward->index].name == rewardNames[0];
    });
  };
  std::span<const Instruction> early = block;
  while (!hasChoice(early.last(1))) early = early.first(early.size() - 1);
  return hasReward(hasReward, early);
}

}  // namespace oddsmith::policy
