// Pearce's form of Tarjan's algorithm, with a stack of its own in place of recursion.

#include "oddsmith/engines/policy/components.hpp"

namespace oddsmith::policy {

Components::Components(const GameGraph& game) {
  struct Visit {
    int node;
    int index;       ///< In the order of the search.
    int nextOption;  ///< After the one in hand.
    int endOption;
    exact::SparseColumn left{};
  };
  constexpr int finished = INT32_MAX;
  std::vector<int> lowestReached(game.nodes.size());  // 0 until a node is visited.
  const auto lowestOf = [&](int node) -> int& {
    return lowestReached[static_cast<std::size_t>(node)];
  };
  std::vector<Visit> path;
  std::vector<int> waiting;  // For the root of their component.
  int visited = 0;
  const auto enter = [&](int node) {
    const GameGraph::Node& own = game.node(node);
    path.push_back(
        {node, lowestOf(node) = ++visited, own.firstOption, own.firstOption + own.options});
  };

  nodes_.reserve(game.nodes.size());
  for (enter(GameGraph::start); !path.empty();) {
    Visit& visit = path.back();
    if (!visit.left.empty()) {
      const int target = visit.left.front().target;
      if (lowestOf(target) == 0) {
        enter(target);
      } else {
        lowestOf(visit.node) = std::min(lowestOf(visit.node), lowestOf(target));
        visit.left = visit.left.subspan(1);
      }
      continue;
    }
    if (visit.nextOption < visit.endOption) {
      visit.left = game.option(visit.nextOption++).transitions();
      continue;
    }

    waiting.push_back(visit.node);
    if (lowestOf(visit.node) == visit.index) {
      auto first = waiting.end();
      while (first != waiting.begin() && lowestOf(first[-1]) >= visit.index) --first;
      for (auto each = first; each != waiting.end(); ++each)
        lowestOf(nodes_.emplace_back(*each)) = finished;
      waiting.erase(first, waiting.end());
      ends_.push_back(nodes_.size());
    }
    path.pop_back();
  }
}

}  // namespace oddsmith::policy
