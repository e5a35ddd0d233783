#include "oddsmith/engines/policy/situations.hpp"
#include "oddsmith/engines/policy/decision_diagram.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::policy {

std::vector<int> Situations::Variable::valuesAt(Eigen::Index row) const {
  std::vector<int> values;
  for (const exact::Column& part : parts) values.push_back(part[row]);
  return values;
}

Situations::Situations(const SolvedGame& game, std::size_t at)
    : cut(at), choice(&game.choiceAt(at)) {
  const GameGraph::Place& place = game.graph.places[cut];
  std::vector<int> states = exact::idsFrom(0, std::ssize(place.nodes));
  const auto nodeOf = [&](int state) { return place.nodes[static_cast<std::size_t>(state)]; };
  std::erase_if(states, [&](int state) { return game.graph.node(nodeOf(state)).chooser == 0; });
  if (states.empty()) return;
  nodes = exact::columnOf(states).unaryExpr(nodeOf);
  decisions = nodes.unaryExpr(
      [&](int node) { return game.graph.option(game.play.optionAt(node)).decision; });

  const auto columnsOf = [&](const Registers& names) {
    const Registers& held = place.states.registers();
    std::vector<exact::Column> columns;
    for (const Register name : names) {
      const auto position = static_cast<std::size_t>(std::ranges::find(held, name) - held.begin());
      const auto constant = static_cast<int>(game.graph.program().ranges[name].low);
      columns.push_back(position < held.size() ? place.states.valuesOf(position, states)
                                               : exact::Column::Constant(rows(), constant).eval());
    }
    return columns;
  };
  for (const Choose::Variable& each : choice->variables) {
    if (each.values.empty()) continue;
    Variable& variable =
        variables.emplace_back(Variable{&each.display, columnsOf(each.values), {}});
    variable.codes = each.display.kind == Display::Kind::Dice
                         ? exact::rowIds(pointersTo(variable.parts))
                         : variable.parts[0];
  }
  std::ranges::stable_sort(variables, {}, [](const Variable& each) {
    return each.display->kind == Display::Kind::Dice;
  });
  usual = columnsOf(choice->usual);
}

std::shared_ptr<const SolvedGame> solvedForAdvice(const Program& program, const Strings& wanted,
                                                  const JobControl& control) {
  const auto isMissing = [&](const Choose::Variable& each) {
    return each.display.kind == Display::Kind::Dice && each.values.empty() &&
           contains(wanted, normalName(each.display.name));
  };
  std::shared_ptr<const SolvedGame> game = SolvedGame::of(program, control);
  const bool isNamed = std::ranges::all_of(game->choices(), [&](std::size_t cut) {
    const Situations all(*game, cut);
    if (std::ranges::any_of(all.choice->variables, isMissing)) return false;
    const exact::Column values = all.nodes.unaryExpr([&](int node) {
      return std::bit_cast<int>(static_cast<float>(game->play.valueOfNode(node)));
    });
    return all.rows() == 0 ||
           (determine(all.codes(), all.decisions) && determine(all.codes(), values));
  });
  const auto lacksAPool = [&](std::size_t cut) {
    return std::ranges::any_of(game->choiceAt(cut).variables, [](const Choose::Variable& each) {
      return each.display.kind == Display::Kind::Dice && each.values.empty();
    });
  };
  if (isNamed || std::ranges::none_of(game->choices(), lacksAPool)) return game;
  game.reset();  // Two at once could pass the limit on memory.
  try {
    return SolvedGame::of(program, control, /*keepsAllPools=*/true);
  } catch (const OverBudget&) {
    return SolvedGame::of(program, control);
  }
}

bool Situations::comesBefore(int row, int other) const {
  for (const Variable& each : variables) {
    for (const exact::Column& part : each.parts) {
      if (part[row] != part[other]) return part[row] < part[other];
    }
  }
  return false;
}

std::vector<const exact::Column*> Situations::codes() const {
  std::vector<const exact::Column*> all;
  for (const Variable& each : variables) all.push_back(&each.codes);
  return all;
}

}  // namespace oddsmith::policy
