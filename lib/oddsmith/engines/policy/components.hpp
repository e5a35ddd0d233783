#pragma once

#include "oddsmith/engines/policy/game_graph.hpp"

namespace oddsmith::policy {

/// The strongly connected components of a game. Each comes after all that it leads to, and within
/// one, a node comes after its successors as far as its cycles allow.
class Components {
 public:
  explicit Components(const GameGraph& game);

  std::size_t size() const { return ends_.size() - 1; }
  std::span<const int> operator[](std::size_t i) const {
    return std::span(nodes_).subspan(ends_[i], ends_[i + 1] - ends_[i]);
  }

 private:
  std::vector<int> nodes_;
  std::vector<std::size_t> ends_{0};
};

}  // namespace oddsmith::policy
