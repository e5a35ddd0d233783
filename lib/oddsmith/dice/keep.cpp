#include "oddsmith/dice/keep.hpp"

namespace oddsmith::dice {

Range ranksKept(const std::vector<Keep>& keeps, int dice) {
  Range ranks{0, dice - 1};
  for (const auto& [end, count, drops] : keeps) {
    const std::int64_t named = std::min<std::int64_t>(count, ranks.size());
    const std::int64_t gone = drops ? named : ranks.size() - named;
    (end == End::Highest) == drops ? ranks.low += gone : ranks.high -= gone;
  }
  return ranks;
}

void insertRanked(Values& ranked, std::size_t size, End end, Value value) {
  for (Value& holder : ranked) {
    const Value higher = max(holder, value);
    const Value lower = min(holder, value);
    holder = end == End::Highest ? higher : lower;
    value = end == End::Highest ? lower : higher;
  }
  if (ranked.size() < size) ranked.push_back(value);
}

}  // namespace oddsmith::dice
