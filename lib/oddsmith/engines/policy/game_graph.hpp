#pragma once

#include "oddsmith/engines/exact/expansion.hpp"
#include "oddsmith/engines/policy/control_flow.hpp"

namespace oddsmith::policy {

/// Every state that any play can reach, as a turn-based stochastic game. No state is dropped as
/// unlikely, since how likely it is depends on the play.
class GameGraph {
 public:
  static constexpr int start = 0;

  struct Node {
    int firstOption = 0;
    int options = 0;  ///< None at the end of the game.
    int cut = 0;
    std::int8_t chooser = 0;  ///< 1 wants high values and -1 low ones; 0 if nobody chooses.
  };

  struct Option {
    const exact::Transition* first;  ///< Their targets are nodes.
    int count;
    int decision;  ///< Its number in its cut's `decisions`.

    exact::SparseColumn transitions() const { return {first, static_cast<std::size_t>(count)}; }
  };

  /// What has been found at one cut.
  struct Place {
    exact::StateSpace states;
    exact::StateSpace decisions;  ///< The results of its choice.
    std::vector<int> nodes{};     ///< By state.
    std::size_t expanded = 0;
    std::vector<exact::Expander> routes{};  ///< Onward, and then any exit.
  };

  GameGraph(Program goalProgram, std::size_t goals, exact::Budget& budget);

  const Program& program() const { return program_; }
  const std::deque<Cut>& cuts() const { return flow_.cuts; }

  const Node& node(int id) const { return nodes[static_cast<std::size_t>(id)]; }
  const Option& option(int id) const { return options[static_cast<std::size_t>(id)]; }

  std::deque<Place> places;  ///< By cut.
  std::vector<Node> nodes;
  std::vector<Option> options;
  std::vector<std::vector<double>> rewards;  ///< For each goal, by option.

 private:
  /// Where nobody chooses, nothing is rolled and nothing is earned, transitions go straight on.
  void skipPassages();

  void addNodes(std::size_t cut);
  void expandSome(std::size_t cut);
  void expandChoices(std::size_t cut, std::vector<exact::Column> columns, int count);
  void expandPasses(std::size_t cut, const std::vector<exact::Column>& columns, int count);

  /// Adds an option for each row, to the node that owns it. A node's rows are neighbours.
  void addOptions(std::size_t cut, bool exits, std::vector<exact::Column> rows,
                  const std::vector<int>& owners);

  Program program_;
  ControlFlow flow_;
  exact::MemoryReservation reservation_;
  std::vector<std::vector<exact::Transition>> transitions_;
};

}  // namespace oddsmith::policy
