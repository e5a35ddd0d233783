#pragma once

#include <functional>
#include <vector>

#include "oddsmith/engines/exact/sparse_column.hpp"

namespace oddsmith::exact {

/// The strongly connected components of a graph. Each comes after all that it leads to, and within
/// one, a node comes after its successors as far as its cycles allow.
class Components {
 public:
  /// A node has any number of columns of transitions. It is asked for them by number from 0, until
  /// one is empty.
  using ColumnOf = std::function<SparseColumn(int node, int number)>;

  /// Of what can be reached from the `roots`.
  Components(std::size_t nodes, std::span<const int> roots, const ColumnOf& columnOf);

  std::size_t size() const { return ends_.size() - 1; }
  std::span<const int> operator[](std::size_t i) const {
    return std::span(nodes_).subspan(ends_[i], ends_[i + 1] - ends_[i]);
  }

 private:
  void search(int root, const ColumnOf& columnOf, std::vector<int>& lowestReached);

  std::vector<int> nodes_;
  std::vector<std::size_t> ends_{0};
};

}  // namespace oddsmith::exact
