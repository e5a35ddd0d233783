// Pearce's form of Tarjan's algorithm, with a stack of its own in place of recursion.

#include "oddsmith/engines/exact/components.hpp"

#include <algorithm>
#include <cstdint>

namespace oddsmith::exact {

Components::Components(std::size_t nodes, std::span<const int> roots, const ColumnOf& columnOf) {
  std::vector<int> lowestReached(nodes);  // 0 until a node is visited.
  for (const int root : roots) {
    if (lowestReached[static_cast<std::size_t>(root)] == 0) search(root, columnOf, lowestReached);
  }
}

void Components::search(int root, const ColumnOf& columnOf, std::vector<int>& lowestReached) {
  struct Visit {
    int node;
    int index;  ///< In the order of the search.
    int columns = 0;
    SparseColumn left{};
  };
  constexpr int finished = INT32_MAX;
  const auto lowestOf = [&](int node) -> int& {
    return lowestReached[static_cast<std::size_t>(node)];
  };
  int visited = 0;
  std::vector<Visit> path{{root, lowestOf(root) = ++visited}};
  std::vector<int> waiting;  // For the root of their component.
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.left.empty()) visit.left = columnOf(visit.node, visit.columns++);
    if (!visit.left.empty()) {
      const int target = visit.left.front().target;
      if (lowestOf(target) == 0) {
        path.push_back({target, lowestOf(target) = ++visited});
      } else {
        lowestOf(visit.node) = std::min(lowestOf(visit.node), lowestOf(target));
        visit.left = visit.left.subspan(1);
      }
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

}  // namespace oddsmith::exact
