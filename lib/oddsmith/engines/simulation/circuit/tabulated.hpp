#pragma once

#include <optional>

#include "oddsmith/engines/simulation/circuit/circuit.hpp"

namespace oddsmith::sliced {

/// What a function of some bits must give. It may give anything for the keys that are not set.
class Tabulated {
 public:
  /// Eight keys, a bit for each.
  struct Leaf {
    TruthTable ones = 0;
    TruthTable zeros = 0;
  };

  explicit Tabulated(std::size_t keyWidth) : leaves_(((std::size_t{1} << keyWidth) + 7) / 8) {}

  void set(std::size_t key, bool result) {
    Leaf& leaf = leaves_[key / 8];
    (result ? leaf.ones : leaf.zeros) |= static_cast<TruthTable>(1U << key % 8);
  }

  std::span<const Leaf> leaves() const { return leaves_; }

 private:
  std::vector<Leaf> leaves_;
};

/// Builds functions of one key as trees of selections, which share every branch that they can.
class SelectionTrees {
 public:
  static constexpr std::size_t maxGates = 3000;

  SelectionTrees(Circuit& circuit, Bits key);

  /// Nothing, once the trees have outgrown `maxGates`.
  std::optional<Bit> build(const Tabulated& function);

 private:
  using Leaves = std::span<const Tabulated::Leaf>;

  struct Branch {
    Bit bit;
    std::vector<TruthTable> gives;  ///< For every key, wanted or not.
  };

  Branch branchFor(Leaves wanted, std::size_t level);
  Branch newBranch(Leaves wanted, std::size_t level);
  Branch newLeaf(Tabulated::Leaf wanted);

  Circuit& circuit_;
  Bits key_;
  std::vector<std::vector<Branch>> built_;  ///< Those of level n have 2^n leaves.
  std::size_t gates_ = 0;
};

}  // namespace oddsmith::sliced
