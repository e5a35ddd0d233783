#pragma once

#include <map>

#include "oddsmith/engines/exact/sparse_column.hpp"
#include "oddsmith/engines/exact/state_space.hpp"

namespace oddsmith::exact {

/// Where a stretch of a program leads from each of some starting states.
struct Expansion {
  SparseColumn from(Eigen::Index start) const {
    const int own = classOf.size() > 0 ? classOf[start] : 0;
    return {entries.data() + first[own], entries.data() + first[own + 1]};
  }

  std::vector<Transition> entries;
  Column classOf;  ///< By start. Those that behave alike share their entries.
  Column first;    ///< By class.
  std::map<std::string, Eigen::ArrayXd> means;  ///< Of the measures on the way, by start.
};

/// A stretch of a program, ready to be run from many states at once.
class Expander {
 public:
  /// `outputs` are the registers whose values make up a state after it, in order.
  Expander(const Program& program, Block block, Registers outputs);

  /// `starts` has a column for each of the `inputs`. New states are added to `to`.
  Expansion expand(const Registers& inputs, std::vector<Column> starts, Eigen::Index count,
                   StateSpace& to, MemoryReservation& reservation);

  /// How many starts to give it. More at once share more work, and fewer stay in the cache.
  std::size_t slice() const { return slice_; }

 private:
  static constexpr std::size_t leastSlice = 128;

  const Program* program_;
  Block block_;
  Registers outputs_;
  std::vector<Registers> expiring_;
  std::size_t slice_ = leastSlice;
};

}  // namespace oddsmith::exact
