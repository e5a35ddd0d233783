#pragma once

#include "oddsmith/program/recorder.hpp"

namespace oddsmith::dice {

enum class End : bool { Lowest, Highest };

/// Adds a value to the `size` highest or lowest so far, which stay in order.
inline void insertRanked(Values& ranked, std::size_t size, End end, Value value) {
  for (Value& holder : ranked) {
    const Value higher = max(holder, value);
    const Value lower = min(holder, value);
    holder = end == End::Highest ? higher : lower;
    value = end == End::Highest ? lower : higher;
  }
  if (ranked.size() < size) ranked.push_back(value);
}

}  // namespace oddsmith::dice
