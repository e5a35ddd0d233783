#pragma once

#include "oddsmith/program/recorder.hpp"

/// Keeping the highest or lowest dice, for notation and for games alike. Dice that are held one by
/// one go through an insertion network of min and max, whose size is the dice times those held.
/// Dice that are held as a count for each face are taken from one end, which costs a step for each
/// face.
namespace oddsmith::dice {

enum class End : bool { Lowest, Highest };

/// `kh3`, `dl1`
struct Keep {
  End end;
  int count;
  bool drops;
};

/// The ranks, from 0 for the highest, of what is left of so many dice.
Range ranksKept(const std::vector<Keep>& keeps, int dice);

/// Adds a value to the `size` highest or lowest so far, which stay in order.
void insertRanked(Values& ranked, std::size_t size, End end, Value value);

/// Adds up values as they come, but for those outside some ranks. It holds the fewest that it can.
class KeptTotal {
 public:
  KeptTotal(Range ranks, int count)
      : above_(static_cast<std::size_t>(ranks.low)),
        below_(static_cast<std::size_t>(count - 1 - ranks.high)),
        kept_(static_cast<std::size_t>(ranks.size())) {}

  std::size_t held() const { return holdsKept() ? kept_ : above_ + below_; }
  bool holdsKept() const { return (above_ == 0 || below_ == 0) && kept_ <= above_ + below_; }

  void add(Value value) {
    if (holdsKept())
      return insertRanked(highest_, kept_, above_ == 0 ? End::Highest : End::Lowest, value);
    insertRanked(highest_, above_, End::Highest, value);
    insertRanked(lowest_, below_, End::Lowest, value);
    all_ += value;
  }

  Value total() const { return holdsKept() ? sum(highest_) : all_ - sum(highest_) - sum(lowest_); }

 private:
  std::size_t above_, below_, kept_;
  Values highest_;  ///< Or the kept, whichever end they are at.
  Values lowest_;
  Value all_;
};

}  // namespace oddsmith::dice
