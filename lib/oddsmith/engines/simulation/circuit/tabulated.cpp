// Turns a truth table into gates as a reduced binary decision diagram. Keys that cannot occur are
// don't-cares, so a branch is shared with any earlier one that agrees on the keys that can.

#include "oddsmith/engines/simulation/circuit/tabulated.hpp"

#include <algorithm>

namespace oddsmith::sliced {
namespace {

using Leaf = Tabulated::Leaf;

constexpr std::size_t leafWidth = 3;

bool agree(Leaf a, Leaf b) { return ((a.ones & b.zeros) | (a.zeros & b.ones)) == 0; }

Leaf joined(Leaf a, Leaf b) {
  return {static_cast<TruthTable>(a.ones | b.ones), static_cast<TruthTable>(a.zeros | b.zeros)};
}

Leaf everywhere(TruthTable gives) { return {gives, static_cast<TruthTable>(~gives)}; }

Leaf complement(Leaf leaf) { return {leaf.zeros, leaf.ones}; }

}  // namespace

SelectionTrees::SelectionTrees(Circuit& circuit, Bits key)
    : circuit_(circuit), key_(std::move(key)) {
  if (key_.size() < leafWidth) key_.resize(leafWidth);
  for (std::size_t level = 0; level <= key_.size() - leafWidth; ++level)
    built_.push_back({{zero, std::vector<TruthTable>(std::size_t{1} << level)}});
}

std::optional<Bit> SelectionTrees::build(const Tabulated& function) {
  const Bit bit = branchFor(function.leaves(), built_.size() - 1).bit;
  return gates_ > maxGates ? std::nullopt : std::optional(bit);
}

SelectionTrees::Branch SelectionTrees::branchFor(Leaves wanted, std::size_t level) {
  if (gates_ > maxGates) return built_[level].front();
  for (const Branch& known : built_[level]) {
    if (std::ranges::equal(known.gives, wanted, agree, everywhere)) return known;
    if (std::ranges::equal(known.gives, wanted, agree, everywhere, complement)) {
      Branch inverted{~known.bit, known.gives};
      for (TruthTable& table : inverted.gives) table = static_cast<TruthTable>(~table);
      return inverted;
    }
  }
  return built_[level].emplace_back(level == 0 ? newLeaf(wanted[0]) : newBranch(wanted, level));
}

SelectionTrees::Branch SelectionTrees::newBranch(Leaves wanted, std::size_t level) {
  const Leaves lower = wanted.first(wanted.size() / 2);
  const Leaves upper = wanted.last(wanted.size() / 2);
  Branch low;
  Branch high;
  if (std::ranges::equal(lower, upper, agree)) {
    std::vector<Leaf> either(lower.size());
    std::ranges::transform(lower, upper, either.begin(), joined);
    low = high = branchFor(either, level - 1);
  } else {
    low = branchFor(lower, level - 1);
    high = branchFor(upper, level - 1);
    ++gates_;
  }
  low.bit = circuit_.select(key_[leafWidth + level - 1], high.bit, low.bit);
  low.gives.insert(low.gives.end(), high.gives.begin(), high.gives.end());
  return low;
}

SelectionTrees::Branch SelectionTrees::newLeaf(Leaf wanted) {
  // A gate with fewer inputs has room to merge with the one that reads it.
  for (std::size_t ignored = 0; ignored < leafWidth; ++ignored) {
    std::array inputs = input::all;
    inputs[ignored] = ~inputs[ignored];
    const Leaf mirrored{compose(wanted.ones, inputs), compose(wanted.zeros, inputs)};
    if (agree(wanted, mirrored)) wanted = joined(wanted, mirrored);
  }
  ++gates_;
  return {circuit_.gate(wanted.ones, key_[2], key_[1], key_[0]), {wanted.ones}};
}

}  // namespace oddsmith::sliced
